#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/diagnosis/evaluation.hpp"
#include "core/diagnosis/planner.hpp"
#include "core/explain/case.hpp"

namespace bayeside {

// A scenario of any number of tests, worked out, with the words that its answer and its figures share.
class Workup {
public:
  static Expected<Workup> of(const Scenario& scenario);

  const Scenario& scenario() const { return *scenario_; }
  const Battery& battery() const { return battery_; }
  const Evaluation& evaluation() const { return evaluation_; }
  const Results& known() const { return known_; }
  std::optional<std::size_t> nextTest() const { return battery_.nextTest(known_); }
  // The tests whose results have moved the probability, in order.
  std::vector<std::size_t> counted() const;
  // "Exercise ECG: positive", for one of those.
  std::string findingName(std::size_t test) const;
  // Where the same results lead from another pre-test probability. Nothing if they cannot occur there.
  std::optional<Probability> posteriorFrom(Probability prior) const;

  // Whoever shows the strategy sets this, and has it follow scenario().
  const Planner* planner = nullptr;

private:
  Workup(const Scenario& scenario, Evaluation evaluation);

  // The battery points into it, wherever this is moved.
  std::shared_ptr<const Scenario> scenario_;
  Battery battery_;
  Evaluation evaluation_;
  Results known_;
};

// A 0% or 100% that rests on an empty cell of a study is marked as approximate.
std::string chanceText(const Scenario& scenario, Probability chance);
// "990", "≈100", "≈1.25M" or "fewer than 1".
std::string peopleText(double whole, double expected);
// Between the thresholds with no test to do, a case is undecided.
std::string decisionName(Decision decision, bool hasTest);

} // namespace bayeside
