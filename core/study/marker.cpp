#include "core/study/marker.hpp"

#include <algorithm>
#include <cmath>

namespace bayeside {
namespace {

// Up to Tukey's outer fences, which are three interquartile ranges from the quartiles.
Limits withoutOutliers(const std::vector<double>& scores) {
  const double lower = scores[scores.size() / 4];
  const double upper = scores[scores.size() * 3 / 4];
  if (lower == upper) return {scores.front(), scores.back()};
  return {std::max(scores.front(), lower - (3 * (upper - lower))),
          std::min(scores.back(), upper + (3 * (upper - lower)))};
}

ScoreRange rangeOf(const Scores& scores, bool hasFractions) {
  // Far enough from the largest double for an axis to be worked out.
  constexpr double farthest = 1e150;
  const Limits sick = withoutOutliers(scores.sick);
  const Limits well = withoutOutliers(scores.well);
  const double low = std::clamp(std::min(sick.low, well.low), -farthest, farthest);
  const double high = std::clamp(std::max(sick.high, well.high), -farthest, farthest);
  const double least = std::max(1e-9 * std::abs(low), 1 / farthest);
  return {low, high - low < least ? low + std::max(least, 1.0) : high, hasFractions};
}

} // namespace

RoundStep ScoreRange::step(double count) const {
  return RoundStep::atLeast(std::max((high - low) / count, hasFractions ? 0.0 : 1.0));
}

Marker::Marker(const Bells& bells)
    : bells_(bells), direction_(bells.direction()), roc_(rocOf(bells)),
      // The axis holds still while a curve moves within it.
      range_{std::min(0.0, bells.reach(3).low), std::max(100.0, bells.reach(3).high)} {}

Marker::Marker(std::shared_ptr<const Scores> scores, Direction direction, bool hasFractions)
    : scores_(std::move(scores)), direction_(direction), roc_(rocOf(*scores_, direction)),
      range_(rangeOf(*scores_, hasFractions)) {}

Outcomes Marker::outcomes(double cutoff) const {
  if (bells_) return bells_->outcomes(cutoff);
  const auto [tp, fp] = scores_->positives(cutoff, direction_);
  return {tp, fp, roc_.total().sick - tp, roc_.total().well - fp};
}

ByStatus Marker::between(double stricter, double looser) const {
  const Outcomes from = outcomes(stricter);
  const Outcomes to = outcomes(looser);
  // From the smaller side, where a curve's tail keeps its digits.
  return {to.tp < from.fn ? to.tp - from.tp : from.fn - to.fn, to.fp < from.tn ? to.fp - from.fp : from.tn - to.tn};
}

double Marker::beyondAll() const { return direction_ == Direction::higher ? HUGE_VAL : -HUGE_VAL; }

Direction likelierDirection(const Scores& scores) {
  const std::size_t stride = 1 + (scores.sick.size() / 4000);
  double lead = 0;
  for (std::size_t patient = stride / 2; patient < scores.sick.size(); patient += stride)
    lead += scores.positives(scores.sick[patient], Direction::lower).well -
            scores.positives(scores.sick[patient], Direction::higher).well;
  return lead >= 0 ? Direction::higher : Direction::lower;
}

} // namespace bayeside
