#pragma once

#include <cstdint>
#include <optional>

#include "core/diagnosis/differential.hpp"
#include "core/diagnosis/pretest.hpp"
#include "core/document/fields.hpp"
#include "core/network/consultation.hpp"
#include "core/study/study.hpp"

namespace bayeside {

inline constexpr int formatVersion = 1;

enum class View : std::uint8_t { test, workup, differential, data, network };

// What divides people first, in the tree and among the icons.
enum class Split : std::uint8_t { byDisease, byResult };
enum class TreeNumbers : std::uint8_t { counts, probabilities };

struct Display {
  // The form whose fields One test shows. The test keeps its own until one of them is edited.
  Form form = Form::accuracy;
  Split tree = Split::byDisease;
  TreeNumbers treeNumbers = TreeNumbers::counts;
  Split icons = Split::byResult;
  bool working = false;

  bool operator==(const Display&) const = default;
};

Differential openingDifferential();

// All that a link holds and that undo restores.
struct Document {
  // It has at least one test. One test shows the first.
  Scenario scenario;
  std::optional<Scenario> pinned;
  Display display;
  View view = View::test;
  Workbench workbench{};
  Differential differential = openingDifferential();
  Study study{};
  Consultation consultation = openingConsultation();

  const Test& test() const { return scenario.tests.front(); }
  Test& test() { return scenario.tests.front(); }
  bool operator==(const Document&) const = default;
};

Document openingDocument();

Display defaultDisplay(const Scenario& scenario);

// Links and files leave out a differential, a study or a network that was never looked at.
bool holdsDifferential(const Document& document);
bool holdsStudy(const Document& document);
bool holdsNetwork(const Document& document);
// Those that it holds work for, and the one that it shows.
std::vector<View> viewsHeldIn(const Document& document);

// Whether One test would leave some of it out.
bool needsWorkup(const Scenario& scenario);

// Refuses a version that a later release wrote.
Expected<void> checkVersion(double version);

} // namespace bayeside
