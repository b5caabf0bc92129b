#include "core/probability/ladder.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace bayeside {
namespace {

// Dividing two whole numbers gives the double nearest to the decimal, which multiplying by 0.001 does not.
double decimal(double digits, int power) {
  return power < 0 ? digits / std::pow(10.0, -power) : digits * std::pow(10.0, power);
}

std::vector<double> probabilityRungs() {
  std::vector<double> rungs;
  for (const int power : {-5, -4})
    for (const int digit : {1, 2, 3, 5, 7}) rungs.push_back(decimal(digit, power));
  for (int perMille = 1; perMille < 1000; ++perMille) {
    const int rarer = std::min(perMille, 1000 - perMille);
    const int spacing = rarer < 10 ? 1 : (rarer < 50 ? 5 : 10);
    if (perMille % spacing == 0) rungs.push_back(decimal(perMille, -3));
  }
  for (const int digits : {9993, 9995, 9997, 9998, 9999}) rungs.push_back(decimal(digits, -4));
  return rungs;
}

std::span<const double> ratioRungs() {
  static const auto rungs = [] {
    std::vector<double> values;
    for (int power = -5; power < 3; ++power)
      for (const int digits : {10, 12, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90})
        values.push_back(decimal(digits, power));
    values.push_back(10'000);
    return values;
  }();
  return rungs;
}

} // namespace

RoundStep RoundStep::atLeast(double size) {
  const int power = static_cast<int>(std::floor(std::log10(size)));
  for (const double digit : {1.0, 2.0, 5.0})
    if (reaches(decimal(digit, power), size)) return {digit, power};
  return {1, power + 1};
}

double RoundStep::times(double count) const { return decimal(count * digit, power) + 0.0; }

Ladder Ladder::ofProbabilities() {
  static const auto rungs = probabilityRungs();
  return Ladder(rungs);
}

Ladder Ladder::ofRatios() { return Ladder(ratioRungs()); }
Ladder Ladder::ofRatiosAboveOne() { return Ladder(ratioRungs().last(ratioRungs().size() / 2)); }
Ladder Ladder::ofRatiosBelowOne() { return Ladder(ratioRungs().first(ratioRungs().size() / 2)); }

Ladder Ladder::ofRatios(double lowest, double highest, bool wholeOnly) {
  Ladder ladder = ofRatios();
  std::erase_if(ladder.rungs_, [&](double rung) {
    return rung < lowest || rung > highest || (wholeOnly && rung != std::floor(rung));
  });
  return ladder;
}

Ladder Ladder::across(double lowest, double highest, RoundStep step) {
  std::vector<double> rungs;
  const double first = std::floor(lowest / step.size());
  while (rungs.size() < 2 || rungs.back() < highest)
    rungs.push_back(step.times(first + static_cast<double>(rungs.size())));
  return Ladder(rungs);
}

Ladder Ladder::throughZero(double lowest, double highest) {
  std::vector<double> rungs{towardsZero(lowest)};
  if (const double span = highest - lowest; span > 1e-300) {
    const int power = static_cast<int>(std::floor(std::log10(span / 12)));
    for (auto step = std::lround(lowest / decimal(1, power));
         decimal(static_cast<double>(step), power) < towardsZero(highest); ++step)
      if (const double rung = decimal(static_cast<double>(step), power); rung > rungs.back()) rungs.push_back(rung);
  }
  rungs.push_back(towardsZero(highest));
  return Ladder(rungs);
}

double towardsZero(double value) {
  if (std::abs(value) < 1e-300) return 0;
  const int power = static_cast<int>(std::floor(std::log10(std::abs(value)))) - 3;
  return decimal(std::trunc(value / decimal(1, power) * (1 + (tolerance / 2))), power);
}

double Ladder::placeOf(double value) const {
  if (value <= lowest()) return 0;
  if (value >= highest()) return 1;
  const auto above = std::ranges::upper_bound(rungs_, value);
  const auto below = std::prev(above);
  const double rung = static_cast<double>(below - rungs_.begin()) + ((value - *below) / (*above - *below));
  return rung / static_cast<double>(rungs_.size() - 1);
}

double Ladder::valueAt(double place) const {
  const double rung = std::round(std::clamp(place, 0.0, 1.0) * static_cast<double>(rungs_.size() - 1));
  return rungs_[static_cast<std::size_t>(rung)];
}

double Ladder::step(double value, int steps) const {
  const auto last = std::ssize(rungs_) - 1;
  const auto rungAt = [&](std::ptrdiff_t index) {
    return rungs_[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, last))];
  };
  const double slack = std::abs(value) * tolerance;
  if (steps > 0) {
    const auto above = std::ranges::upper_bound(rungs_, value + slack) - rungs_.begin();
    return std::max(value, rungAt(above + steps - 1));
  }
  const auto notBelow = std::ranges::lower_bound(rungs_, value - slack) - rungs_.begin();
  return std::min(value, rungAt(notBelow + steps));
}

double roundestBetween(double included, double excluded) {
  constexpr int mostDigits = 15;
  const bool rises = excluded > included;
  const int coarsest = static_cast<int>(std::floor(std::log10(std::max(std::abs(included), std::abs(excluded))))) + 1;
  for (int power = coarsest; power > coarsest - mostDigits; --power) {
    // Division can land on either side of a whole number of steps.
    const double steps = std::round(included / decimal(1, power));
    for (const double count : {steps, steps + (rises ? 1 : -1)}) {
      const double value = decimal(count, power) + 0.0;
      if (rises ? value >= included && value < excluded : value <= included && value > excluded) return value;
    }
  }
  return included;
}

double roundedRatio(double log10Ratio) {
  const int power = static_cast<int>(std::floor(log10Ratio)) - 1;
  return decimal(std::round(std::pow(10.0, log10Ratio - power)), power);
}

Probability roundedProbability(double log10Odds) {
  // Beyond these, two digits of the rarer side no longer fit into a double.
  const double odds = std::pow(10.0, std::clamp(log10Odds, -300.0, 12.0));
  const Probability rarer(roundedRatio(std::log10(std::min(odds, 1.0) / (1 + odds))));
  return odds < 1 ? rarer : Probability(rarer.complement().value());
}

} // namespace bayeside
