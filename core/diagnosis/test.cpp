#include "core/diagnosis/test.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/base/strings.hpp"

namespace bayeside {
namespace {

std::optional<Accuracy> accuracyFromWeights(const Outcomes& weights) {
  const auto sensitivity = Probability::share(weights.tp, weights.fn);
  const auto specificity = Probability::share(weights.tn, weights.fp);
  if (!sensitivity || !specificity) return std::nullopt;
  return Accuracy{*sensitivity, *specificity};
}

// Solves LR+ = Se / (1 − Sp) and LR− = (1 − Se) / Sp, for LR+ > 1 > LR−. Written so that LR+ may be infinite.
Outcomes weightsFromRatios(double above, double below) {
  const double shareAbove = std::isinf(above) ? 1 : (above - 1) / above;
  return {.tp = 1 - below,
          .fp = nonVanishingProduct(1 - below, 1 / above),
          .fn = nonVanishingProduct(below, shareAbove),
          .tn = shareAbove};
}

std::optional<Accuracy> accuracyFromRatios(const RatioPair& ratios) {
  if (ratios.positive.value >= 1)
    return accuracyFromWeights(weightsFromRatios(ratios.positive.value, ratios.negative.value));
  // A test that is worse than chance is a good one with its results swapped.
  const Outcomes swapped = weightsFromRatios(ratios.negative.value, ratios.positive.value);
  return accuracyFromWeights({.tp = swapped.fn, .fp = swapped.tn, .fn = swapped.tp, .tn = swapped.fp});
}

} // namespace

Probability Accuracy::rateOf(Groups group) const {
  const Probability right = overlap(group, Groups::sick) ? sensitivity : specificity;
  return group == Groups::tp || group == Groups::tn ? right : right.complement();
}

Expected<void> checkConsistent(const Performance& performance) {
  if (const auto* ratios = std::get_if<RatioPair>(&performance)) {
    const auto [low, high] = std::minmax(ratios->positive.value, ratios->negative.value);
    const bool straddleOne = low < 1 && high > 1;
    if (!straddleOne && (low != 1 || high != 1)) return invalid(say(Str::ratiosOnOneSide));
  }
  if (const auto* study = std::get_if<StudyCounts>(&performance)) {
    if (study->counts.of(Groups::sick) == 0) return invalid(say(Str::studyWithoutSick));
    if (study->counts.of(Groups::well) == 0) return invalid(say(Str::studyWithoutWell));
  }
  return {};
}

std::optional<Accuracy> accuracyOf(const Performance& performance) {
  if (const auto* accuracy = std::get_if<Accuracy>(&performance)) return *accuracy;
  if (const auto* rates = std::get_if<ErrorRates>(&performance))
    return Accuracy{rates->falseNegative.complement(), rates->falsePositive.complement()};
  if (const auto* ratios = std::get_if<RatioPair>(&performance)) return accuracyFromRatios(*ratios);
  if (const auto* study = std::get_if<StudyCounts>(&performance)) return accuracyFromWeights(study->counts);
  return std::nullopt;
}

std::optional<LikelihoodRatio> likelihoodRatio(const Performance& performance, Result result) {
  if (const auto* ratios = std::get_if<RatioPair>(&performance))
    return result == Result::positive ? ratios->positive : ratios->negative;
  const auto accuracy = accuracyOf(performance);
  if (!accuracy) return std::nullopt;
  const double amongSick = accuracy->rateOf(groupsWith(result) & Groups::sick).value();
  const double amongWell = accuracy->rateOf(groupsWith(result) & Groups::well).value();
  if (amongWell > 0) return LikelihoodRatio{std::min(amongSick / amongWell, std::numeric_limits<double>::max())};
  if (amongSick > 0) return LikelihoodRatio{std::numeric_limits<double>::infinity()};
  return std::nullopt;
}

} // namespace bayeside
