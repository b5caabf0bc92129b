#pragma once

#include <span>

#include "core/probability/probability.hpp"
#include <vector>

namespace bayeside {

// The round values that a slider or an arrow key moves through, evenly spaced along the track. A log scale would
// squeeze 50% to 90% into a finger's width; a linear one could not reach 1 in 100,000.
class Ladder {
public:
  // From 1 in 100,000 to 99.99%.
  static Ladder ofProbabilities();
  // From 0.0001 to 10,000, and the parts of that on either side of 1.
  static Ladder ofRatios();
  static Ladder ofRatiosAboveOne();
  static Ladder ofRatiosBelowOne();
  // Even steps from one bound through 0 to the other.
  static Ladder throughZero(double lowest, double highest);

  double lowest() const { return rungs_.front(); }
  double highest() const { return rungs_.back(); }

  // Places run from 0 to 1.
  double placeOf(double value) const;
  double valueAt(double place) const;

  // A value beyond an end never moves against the direction asked for.
  double step(double value, int steps) const;

private:
  explicit Ladder(std::span<const double> rungs) : rungs_(rungs.begin(), rungs.end()) {}

  std::vector<double> rungs_;
};

// Four significant digits, so that a bound as shown is within the bound.
double towardsZero(double value);

// Two significant digits: what a drag on a log scale can mean.
double roundedRatio(double log10Ratio);
Probability roundedProbability(double log10Odds);

} // namespace bayeside
