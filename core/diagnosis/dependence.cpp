#include "core/diagnosis/dependence.hpp"

#include <algorithm>
#include <cmath>

#include "core/probability/ladder.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

// At a bound one combination cannot occur, and rounding must leave it neither possible nor negative.
double shifted(double product, double covariance) {
  const double joint = product + covariance;
  return joint <= tolerance * product ? 0 : std::min(joint, 1.0);
}

} // namespace

CovarianceBounds covarianceBounds(double first, double second) {
  const double notFirst = Probability(first).complement().value();
  const double notSecond = Probability(second).complement().value();
  return {0 - std::min(first * second, notFirst * notSecond), std::min(first * notSecond, second * notFirst)};
}

std::optional<Pair> Pair::of(const Scenario& scenario, std::size_t holder) {
  const auto& tie = scenario.tests[holder].tie;
  if (!tie || tie->kind != Tie::Kind::covaries) return std::nullopt;
  Pair pair;
  pair.tests_ = {std::min(holder, tie->other), std::max(holder, tie->other)};
  pair.covariance_ = tie->covariance;
  for (std::size_t side = 0; side < 2; ++side) {
    const Performance& performance = scenario.tests[pair.tests_[side]].performance;
    if (!accuracyOf(performance)) return std::nullopt;
    pair.rates_[side] = ratesOf(performance);
  }
  return pair;
}

CovarianceBounds Pair::bounds(double ByStatus::* status) const {
  return covarianceBounds(rates_[0].front().*status, rates_[1].front().*status);
}

ByStatus Pair::independent(Result first, Result second) const {
  return rates_[0][std::to_underlying(first)] * rates_[1][std::to_underlying(second)];
}

ByStatus Pair::joint(Result first, Result second) const {
  const ByStatus product = independent(first, second);
  const double sign = first == second ? 1 : -1;
  return {shifted(product.sick, sign * covariance_.sick), shifted(product.well, sign * covariance_.well)};
}

Accuracy Pair::whenBothPositive() const {
  const ByStatus both = joint(Result::positive, Result::positive);
  return {Probability(both.sick), Probability(both.well).complement()};
}

Accuracy Pair::whenEitherPositive() const {
  const ByStatus neither = joint(Result::negative, Result::negative);
  return {Probability(neither.sick).complement(), Probability(neither.well)};
}

Expected<void> checkPair(const Scenario& scenario, std::size_t holder) {
  const Tie tie = scenario.tests[holder].tie.value_or(Tie{});
  const std::string names =
      listText({testName(scenario, std::min(holder, tie.other)), testName(scenario, std::max(holder, tie.other))});
  const auto pair = Pair::of(scenario, holder);
  if (!pair) return invalid(say(Str::pairNeedsAccuracy, {names}));
  for (const auto status : {&ByStatus::sick, &ByStatus::well}) {
    const auto [lowest, highest] = pair->bounds(status);
    const double covariance = tie.covariance.*status;
    // A covariance from counts is a difference of two products, and has their rounding.
    constexpr double slack = 1e-15;
    if (covariance >= (lowest * (1 + tolerance)) - slack && covariance <= (highest * (1 + tolerance)) + slack) continue;
    return invalid(
        say(Str::covarianceOutOfBounds, {names, say(status == &ByStatus::sick ? Str::amongSick : Str::amongWell),
                                         fieldNumber(towardsZero(lowest)), fieldNumber(towardsZero(highest))}));
  }
  return {};
}

std::optional<JointCounts> jointCountsOf(const Scenario& scenario, std::size_t holder) {
  const auto pair = Pair::of(scenario, holder);
  if (!pair) return std::nullopt;
  const auto size = studySize(scenario.tests[pair->tests()[0]].performance);
  if (!size || size != studySize(scenario.tests[pair->tests()[1]].performance)) return std::nullopt;
  JointCounts counts;
  for (std::size_t cell = 0; cell < counts.size(); ++cell) {
    const ByStatus people = *size * pair->joint(bothResults[cell / 2], bothResults[cell % 2]);
    counts[cell] = {std::round(people.sick), std::round(people.well)};
    // A covariance that was set by hand splits nobody into whole people.
    if (std::abs(people.sick - counts[cell].sick) + std::abs(people.well - counts[cell].well) > 1e-3)
      return std::nullopt;
  }
  return counts;
}

Expected<void> setJointCounts(Scenario& scenario, std::size_t holder, const JointCounts& counts) {
  const auto [both, onlyFirst, onlySecond, neither] = counts;
  const auto study = [&](ByStatus own, ByStatus other) {
    return StudyCounts{{.tp = both.sick + own.sick,
                        .fp = both.well + own.well,
                        .fn = neither.sick + other.sick,
                        .tn = neither.well + other.well}};
  };
  if (auto sound = checkConsistent(study(onlyFirst, onlySecond)); !sound) return invalid(say(Str::jointCountsEmpty));
  const auto covariance = [&](double ByStatus::* status) {
    const double total = both.*status + onlyFirst.*status + onlySecond.*status + neither.*status;
    return ((both.*status * neither.*status) - (onlyFirst.*status * onlySecond.*status)) / (total * total);
  };
  const std::size_t other = scenario.tests[holder].tie.value_or(Tie{}).other;
  scenario.tests[holder].tie = {Tie::Kind::covaries, other, {covariance(&ByStatus::sick), covariance(&ByStatus::well)}};
  setPerformance(scenario.tests[std::min(holder, other)], study(onlyFirst, onlySecond));
  setPerformance(scenario.tests[std::max(holder, other)], study(onlySecond, onlyFirst));
  return {};
}

} // namespace bayeside
