#pragma once

#include <cstdint>
#include <optional>

#include "core/document/fields.hpp"

namespace bayeside {

inline constexpr int formatVersion = 1;

// What divides people first, in the tree and among the icons.
enum class Split : std::uint8_t { byDisease, byResult };
enum class TreeNumbers : std::uint8_t { counts, probabilities };

struct Display {
  // The form whose fields are on screen. The test keeps its own until one of them is edited.
  Form form = Form::accuracy;
  Split tree = Split::byDisease;
  TreeNumbers treeNumbers = TreeNumbers::counts;
  Split icons = Split::byResult;
  bool working = false;

  bool operator==(const Display&) const = default;
};

// All that a link holds and that undo restores. Both scenarios have exactly one test, with a result.
struct Document {
  Scenario scenario;
  std::optional<Scenario> pinned;
  Display display;

  const Test& test() const { return scenario.tests.front(); }
  Test& test() { return scenario.tests.front(); }

  bool operator==(const Document&) const = default;
};

Document openingDocument();

// The number in a field, as valueOf() gives it for those of the test.
std::optional<double> storedValue(const Document& document, Field field);

Expected<void> checkOneTest(const Scenario& scenario);

// Refuses a version that a later release wrote.
Expected<void> checkVersion(double version);

} // namespace bayeside
