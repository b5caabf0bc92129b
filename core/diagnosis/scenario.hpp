#pragma once

#include <vector>

#include "core/base/strings.hpp"
#include "core/diagnosis/thresholds.hpp"

namespace bayeside {

inline constexpr double smallestPopulation = 100;
inline constexpr double defaultPopulation = 10'000;
inline constexpr double largestPopulation = 100'000'000;
inline constexpr std::size_t mostTests = 50;

// Names are cut to this many characters in sentences.
inline constexpr std::size_t longestNameShown = 48;

// So many of so many in a reference class had the disease.
struct PriorCounts {
  double sick = 0;
  double total = 1;

  bool operator==(const PriorCounts&) const = default;
};

struct Scenario {
  Probability prior;
  std::vector<Test> tests;
  double population = defaultPopulation;
  std::string condition{};
  std::variant<std::monostate, Thresholds, Stakes> thresholds{};
  // How well the prior is known.
  std::variant<std::monostate, PriorCounts, Interval> priorSpread{};

  bool operator==(const Scenario&) const = default;
};

// The first test alone, with nothing that concerns the others.
Scenario firstTestOf(const Scenario& scenario);

// The test with which this one covaries, whichever of them holds the tie.
std::optional<std::size_t> partnerOf(const Scenario& scenario, std::size_t test);

// The user's name for a test, or "Test 2". Either is short enough for a sentence.
std::string testName(const Scenario& scenario, std::size_t test);
// "positive", "negative", "seen", or a band's name.
std::string resultName(const Test& test, Result result);
// "Exercise ECG: positive".
std::string findingName(const Scenario& scenario, std::size_t test, Result result);
// `unnamed` takes the place in its list, counted from 1.
std::string nameOrNumber(const std::string& name, Str unnamed, std::size_t index);

// A scenario is kept as it was typed, so its parts may not fit together. These say which do not.
Expected<void> checkTests(const Scenario& scenario);
Expected<void> checkThresholds(const Scenario& scenario);
Expected<void> checkPriorSpread(const Scenario& scenario);

} // namespace bayeside
