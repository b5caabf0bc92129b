#pragma once

#include "core/diagnosis/scenario.hpp"

namespace bayeside {

// Two tests with two results each, which share more than the disease.

struct CovarianceBounds {
  double lowest = 0;
  double highest = 0;
};

// From the chance that each is positive, among the sick or among the well.
CovarianceBounds covarianceBounds(double first, double second);

class Pair {
public:
  // For the test that holds the tie. Nothing unless both have a sensitivity and a specificity.
  static std::optional<Pair> of(const Scenario& scenario, std::size_t holder);

  // The earlier test, then the later.
  std::array<std::size_t, 2> tests() const { return tests_; }
  CovarianceBounds bounds(double ByStatus::* status) const;

  // P(both results | disease status), and what independence would make it.
  ByStatus joint(Result first, Result second) const;
  ByStatus independent(Result first, Result second) const;

  // The two read as one test, which is positive when both are, or when either is.
  Accuracy whenBothPositive() const;
  Accuracy whenEitherPositive() const;

private:
  std::array<std::size_t, 2> tests_{};
  std::array<std::vector<ByStatus>, 2> rates_;
  ByStatus covariance_;
};

Expected<void> checkPair(const Scenario& scenario, std::size_t holder);

// Both positive, only the first, only the second, neither.
using JointCounts = std::array<ByStatus, 4>;

// Nothing unless both tests are counts of the same people.
std::optional<JointCounts> jointCountsOf(const Scenario& scenario, std::size_t holder);
// Sets both tests and their covariances.
Expected<void> setJointCounts(Scenario& scenario, std::size_t holder, const JointCounts& counts);

} // namespace bayeside
