#include "core/study/roc.hpp"

#include <algorithm>
#include <cmath>

#include "core/probability/ladder.hpp"

namespace bayeside {
namespace {

// One group's scores, from the most disease-like on. `sign` turns them so that this is from the highest down.
class Descent {
public:
  Descent(const std::vector<double>& scores, double sign) : scores_(scores), sign_(sign) { look(); }

  double next() const { return next_; }
  double passed() const { return static_cast<double>(passed_); }
  void pass(double score) {
    for (; next_ == score; look()) ++passed_;
  }

private:
  void look() {
    const std::size_t size = scores_.size();
    next_ = passed_ == size ? -HUGE_VAL : sign_ * scores_[sign_ > 0 ? size - 1 - passed_ : passed_];
  }

  const std::vector<double>& scores_;
  double sign_;
  std::size_t passed_ = 0;
  double next_ = 0;
};

void forEachCutPoint(const Scores& scores, Direction direction, const auto& visit) {
  const double sign = direction == Direction::higher ? 1 : -1;
  Descent sick(scores.sick, sign);
  Descent well(scores.well, sign);
  for (double reached = HUGE_VAL;;) {
    const double next = std::max(sick.next(), well.next());
    visit(CutPoint{sign * reached, sign * next, {sick.passed(), well.passed()}});
    if (std::isinf(next)) return;
    sick.pass(next);
    well.pass(next);
    reached = next;
  }
}

bool bulges(ByStatus from, ByStatus corner, ByStatus to) {
  return (corner.sick - from.sick) * (to.well - from.well) > (to.sick - from.sick) * (corner.well - from.well);
}

} // namespace

double CutPoint::midpoint() const {
  const double middle = (reached / 2) + (next / 2);
  // Neighbouring doubles have nothing between them.
  return middle == next && std::isfinite(next) ? reached : middle;
}

double CutPoint::roundest() const {
  if (std::isinf(next)) return reached;
  if (std::isinf(reached))
    return roundestBetween(next + std::copysign(std::max(std::abs(next) / 10, 1e-6), reached), next);
  return roundestBetween(reached, next);
}

void Roc::add(const CutPoint& point) {
  const ByStatus now = point.positives;
  const ByStatus before = hull_.empty() ? now : hull_.back().positives;
  const double sickPart = (2 * total_.well) - before.well - now.well;
  const double wellPart = before.sick + now.sick;
  pairs_ += (now.sick - before.sick) * sickPart;
  squares_.sick += (now.sick - before.sick) * sickPart * sickPart;
  squares_.well += (now.well - before.well) * wellPart * wellPart;
  ++pointCount_;

  while (hull_.size() > 1 && !bulges(hull_[hull_.size() - 2].positives, hull_.back().positives, now)) hull_.pop_back();
  hull_.push_back(point);

  constexpr double stepsAcross = 150;
  const auto isFarFrom = [&](ByStatus last) {
    return stepsAcross * (((now.sick - last.sick) * total_.well) + ((now.well - last.well) * total_.sick)) >=
           total_.sick * total_.well;
  };
  if (outline_.empty() || isFarFrom(outline_.back()) || std::isinf(point.next)) outline_.push_back(now);
}

Estimate Roc::area(double confidence) const {
  const auto [sick, well] = total_;
  const double value = pairs_ / (2 * sick * well);
  if (sick < 2 || well < 2) return {value, std::nullopt, IntervalMethod::delong};
  const auto variance = [&](double squares, double own, double others) {
    return std::max(0.0, (squares / (4 * others * others * own)) - (value * value)) / (own - 1);
  };
  const double reach =
      reachFor(confidence) * std::sqrt(variance(squares_.sick, sick, well) + variance(squares_.well, well, sick));
  return {value, Limits{std::max(0.0, value - reach), std::min(1.0, value + reach)}, IntervalMethod::delong};
}

const CutPoint& Roc::best(ByStatus worth) const {
  return *std::ranges::max_element(hull_, {}, [&](const CutPoint& point) {
    return (point.positives.sick * total_.well * worth.sick) - (point.positives.well * total_.sick * worth.well);
  });
}

Roc rocOf(const Scores& scores, Direction direction) {
  Roc roc(scores.total());
  forEachCutPoint(scores, direction, [&](const CutPoint& point) { roc.add(point); });
  return roc;
}

void forEachRocPoint(const Scores& scores, Direction direction, const std::function<void(const RocPoints&)>& take) {
  constexpr std::size_t atATime = 8192;
  const auto [sick, well] = scores.total();
  RocPoints points;
  forEachCutPoint(scores, direction, [&](const CutPoint& point) {
    points.cutoffs.push_back(point.midpoint());
    points.sensitivities.push_back(point.positives.sick / sick);
    points.specificities.push_back((well - point.positives.well) / well);
    if (points.cutoffs.size() < atATime && !std::isinf(point.next)) return;
    take(points);
    for (auto* list : {&points.cutoffs, &points.sensitivities, &points.specificities}) list->clear();
  });
}

} // namespace bayeside
