#include "core/probability/probability.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>
#include <numbers>

namespace bayeside {
namespace {

constexpr double smallest = std::numeric_limits<double>::denorm_min();

// People mean the decimal that they wrote: 1 − 0.9 is 0.1, not 0.09999999999999998.
double decimalComplement(double proportion) {
  constexpr double scale = 1e15;
  const double digits = std::round(proportion * scale);
  return digits / scale == proportion ? (scale - digits) / scale : 1 - proportion;
}

double nonVanishingQuotient(double a, double b) { return a == 0 ? 0 : std::max(a / b, smallest); }

// std::frexp leaves the exponent of infinity unspecified.
double splitOffExponent(double value, int& exponent) {
  exponent = 0;
  return std::isinf(value) ? value : std::frexp(value, &exponent);
}

} // namespace

bool nearlyEqual(double a, double b) {
  return a == b || std::abs(a - b) <= tolerance * std::min(std::abs(a), std::abs(b));
}

bool reaches(double value, double threshold) { return value >= threshold * (1 - tolerance); }

double roundHalfUp(double value) {
  const double below = std::floor(value);
  const bool reachesHalf = value - below >= 0.5 || (value != below && nearlyEqual(value, below + 0.5));
  return reachesHalf ? below + 1 : below;
}

double nonVanishingProduct(double a, double b) { return a == 0 || b == 0 ? 0 : std::max(a * b, smallest); }

// Adding zero turns −0 into 0, whose reciprocal has the right sign.
Probability::Probability(double proportion) : value_(proportion + 0.0), complement_(decimalComplement(proportion)) {
  assert(proportion >= 0 && proportion <= 1 && "Check a proportion before making it a Probability");
}

std::optional<Probability> Probability::share(double part, double rest) {
  const double whole = part + rest;
  if (whole == 0) return std::nullopt;
  return Probability(nonVanishingQuotient(part, whole), nonVanishingQuotient(rest, whole));
}

Probability Probability::fromLogOdds(double naturalLog) {
  const double odds = std::max(std::exp(-std::abs(naturalLog)), std::isinf(naturalLog) ? 0 : smallest);
  const Probability rarer(odds / (1 + odds), 1 / (1 + odds));
  return naturalLog < 0 ? rarer : rarer.complement();
}

double Probability::log10Odds() const { return std::log10(value_) - std::log10(complement_); }

Odds::Odds(Probability probability) {
  int forExponent = 0;
  int againstExponent = 0;
  factor_ =
      std::frexp(probability.value(), &forExponent) / std::frexp(probability.complement().value(), &againstExponent);
  exponent_ = forExponent - againstExponent;
}

std::optional<Odds> Odds::times(LikelihoodRatio ratio) const {
  int ratioExponent = 0;
  const double product = factor_ * splitOffExponent(ratio.value, ratioExponent);
  if (std::isnan(product)) return std::nullopt;
  int carried = 0;
  Odds result = *this;
  result.factor_ = splitOffExponent(product, carried);
  result.exponent_ += ratioExponent + carried;
  return result;
}

bool Odds::isCertain() const { return factor_ == 0 || std::isinf(factor_); }

double Odds::naturalLog() const { return std::log(factor_) + (exponent_ * std::numbers::ln2); }

Probability Odds::probability() const {
  if (factor_ == 0) return Probability(0);
  if (std::isinf(factor_)) return Probability(1);
  // Scaling only the smaller side down cannot overflow.
  const double part = std::max(std::ldexp(factor_, std::min(exponent_, 0)), smallest);
  const double rest = std::max(std::ldexp(1.0, std::min(-exponent_, 0)), smallest);
  return Probability::share(part, rest).value_or(Probability());
}

std::optional<Probability> update(Probability prior, LikelihoodRatio ratio) {
  return Odds(prior).times(ratio).transform(&Odds::probability);
}

} // namespace bayeside
