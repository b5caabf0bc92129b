#pragma once

#include <functional>

#include "core/diagnosis/battery.hpp"

namespace bayeside {

// Which test to do on people with these results. Nothing means stop.
using Plan = std::function<std::optional<std::size_t>(const Position&)>;

// Every test in the order of the list, whatever the results.
Plan everyTest(const Battery& battery);
// The same order, but only while the probability is between the thresholds.
Plan ownOrder(const Battery& battery);

// What is done where testing stops. Under typed thresholds, `test` means that the case is left undecided.
std::optional<Decision> finalDecision(const Scenario& scenario, Probability probability);

// For each patient.
struct PlanOutcome {
  // The tests' costs under typed thresholds. With stakes, the harm of the tests and of both kinds of error.
  double expectedCost = 0;
  double expectedTests = 0;
  Errors errors{};
  // Those left undecided.
  ByStatus unresolved{};
};

PlanOutcome outcomeOf(const Battery& battery, const Position& start, const Plan& plan);

// What a plan pays for one test.
double costOf(const Battery& battery, std::size_t test);

} // namespace bayeside
