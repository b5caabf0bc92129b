#pragma once

#include <optional>

namespace bayeside {

// Values this close (relatively) to a half or a threshold count as equal to it: 50 × 0.57 people are 28.5.
inline constexpr double tolerance = 1e-12;

bool nearlyEqual(double a, double b);
bool reaches(double value, double threshold);
double roundHalfUp(double value);

// A product that is zero only if a factor is, so that "very rare" never turns into "impossible".
double nonVanishingProduct(double a, double b);

// Carries its complement, so that a value next to 1 keeps as many digits as one next to 0.
class Probability {
public:
  Probability() = default;
  explicit Probability(double proportion);

  // The share of `part` in part + rest; nothing when both are zero.
  static std::optional<Probability> share(double part, double rest);

  static Probability fromLogOdds(double naturalLog);

  double value() const { return value_; }
  Probability complement() const { return {complement_, value_}; }
  bool isCertain() const { return value_ == 0 || complement_ == 0; }
  double log10Odds() const;

  bool operator==(const Probability&) const = default;

private:
  Probability(double value, double complement) : value_(value), complement_(complement) {}

  double value_ = 0;
  double complement_ = 1;
};

// The limits of a 95% interval, or of a plausible range.
struct Interval {
  Probability low;
  Probability high;

  bool operator==(const Interval&) const = default;
};

// From 0 to infinity, both included.
struct LikelihoodRatio {
  double value = 1;

  bool operator==(const LikelihoodRatio&) const = default;
};

// Log odds to base 2, split into a whole exponent and the factor that remains. No run of evidence overflows it,
// and unlike a floating-point logarithm it loses no digits.
class Odds {
public:
  explicit Odds(Probability probability);

  // Bayes' theorem. Nothing when the evidence contradicts a certainty.
  std::optional<Odds> times(LikelihoodRatio ratio) const;

  Probability probability() const;
  // Whether no finite ratio can move them.
  bool isCertain() const;
  // Infinite for a certainty, and finite otherwise however far the evidence has run.
  double naturalLog() const;

private:
  double factor_;
  int exponent_ = 0;
};

std::optional<Probability> update(Probability prior, LikelihoodRatio ratio);

} // namespace bayeside
