#pragma once

#include <memory>

#include "core/diagnosis/plan.hpp"

namespace bayeside {

inline constexpr std::size_t mostStrategyTests = 12;
// Combinations of results, with "not done" as one of each test's. Twelve tests of two results have a third of this.
inline constexpr std::size_t mostStrategyStates = 1'594'323;

// The best order for the tests that are not done yet: the cheapest under typed thresholds, or the least harmful where
// the stakes are given. It is found by dynamic programming over every combination of results, and the work can be done
// a little at a time.
class Strategy {
public:
  static Expected<std::unique_ptr<Strategy>> begin(const Scenario& scenario);
  // Begins, and works to the end.
  static Expected<std::unique_ptr<Strategy>> find(const Scenario& scenario);

  Strategy(const Strategy&) = delete;
  Strategy& operator=(const Strategy&) = delete;
  ~Strategy() = default;

  // Settles up to this many more combinations.
  void advance(std::size_t states);
  std::size_t states() const { return states_; }
  bool isDone() const { return outcomes_.has_value(); }

  const Battery& battery() const { return battery_; }
  // Everyone with the results so far.
  const Position& start() const { return start_; }

  // These need isDone(). The plan is valid while this is.
  Plan plan() const;
  PlanOutcome outcome() const { return outcomes_.value_or(Outcomes{})[0]; }
  PlanOutcome ownOrderOutcome() const { return outcomes_.value_or(Outcomes{})[1]; }

private:
  // A combination is a number with a digit for each test: its result, or `results` if it is not done. Doing a test
  // lowers the number, so counting upwards meets every combination after all those that can follow it.
  struct Digit {
    std::size_t test = 0;
    std::size_t results = 0;
    std::size_t stride = 0;
    double cost = 0;
    std::size_t value = 0;
    // Of the people with this digit's result and those of all higher digits.
    ByStatus share{};
  };

  // Weighted by the share of people who get there, so that no step divides.
  struct Value {
    double cost = 0;
    // Decides between equal costs: the share left undecided, or with stakes the number of tests.
    double tieBreak = 0;
  };

  using Outcomes = std::array<PlanOutcome, 2>;
  static constexpr std::uint8_t stop = 0xFF;

  Strategy(Scenario scenario, Probability probability);
  void reweigh(std::size_t highestChanged);
  void settle(ByStatus share);

  Scenario scenario_;
  Battery battery_;
  Position start_;
  std::vector<Digit> digits_;
  // The results of the combination in hand.
  Results known_;
  std::size_t states_ = 1;
  std::vector<Value> values_;
  // For each combination, the digit of the test to do.
  std::vector<std::uint8_t> choices_;
  std::optional<Outcomes> outcomes_;
};

} // namespace bayeside
