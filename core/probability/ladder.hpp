#pragma once

#include <span>
#include <vector>

#include "core/probability/probability.hpp"

namespace bayeside {

// 1, 2 or 5 times a power of ten.
struct RoundStep {
  double digit = 1;
  int power = 0;

  static RoundStep atLeast(double size);
  // The double nearest to that many steps, which multiplying by 0.1 does not give.
  double times(double count) const;
  double size() const { return times(1); }
};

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
  // Those from `lowest` to `highest`.
  static Ladder ofRatios(double lowest, double highest, bool wholeOnly);
  // The multiples of a step that take in both bounds.
  static Ladder across(double lowest, double highest, RoundStep step);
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

// The number with the fewest digits, from `included` to just short of `excluded`, which may be the lower.
double roundestBetween(double included, double excluded);

// Two significant digits: what a drag on a log scale can mean.
double roundedRatio(double log10Ratio);
Probability roundedProbability(double log10Odds);

} // namespace bayeside
