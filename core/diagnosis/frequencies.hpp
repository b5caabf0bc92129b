#pragma once

#include <optional>

#include "core/diagnosis/test.hpp"

namespace bayeside {

// The 2×2 table of a test in a population.
class Frequencies {
public:
  Frequencies(double population, Probability prior, const Accuracy& accuracy);

  Frequencies among(double population) const { return {population, prior_, accuracy_}; }

  double population() const { return population_; }
  const Accuracy& accuracy() const { return accuracy_; }
  // The four joint probabilities, the same times the population, and those in whole people.
  const Outcomes& shares() const { return shares_; }
  const Outcomes& expected() const { return expected_; }
  const Outcomes& people() const { return people_; }

  // P(part | whole), never from rounded people. Nothing when `whole` cannot occur.
  std::optional<Probability> chance(Groups part, Groups whole = Groups::everyone) const;

  bool isRounded(Groups groups) const;
  bool isEmptiedByRounding(Groups groups) const;

private:
  double population_;
  Probability prior_;
  Accuracy accuracy_;
  Outcomes shares_;
  Outcomes expected_;
  Outcomes people_;
};

} // namespace bayeside
