#include "core/study/measures.hpp"

#include <algorithm>
#include <cmath>

namespace bayeside {
namespace {

bool hasEmptyCell(const Outcomes& counts) { return std::min({counts.tp, counts.fp, counts.fn, counts.tn}) == 0; }

// Why a measure that divides by these margins is undefined, if it is.
std::optional<Str> emptyAmong(const Outcomes& counts, std::initializer_list<Groups> margins) {
  for (const Groups margin : margins) {
    if (counts.of(margin) > 0) continue;
    switch (margin) {
    case Groups::sick: return Str::nobodySick;
    case Groups::well: return Str::nobodyWell;
    case Groups::positive: return Str::nobodyPositive;
    case Groups::negative: return Str::nobodyNegative;
    default: return Str::nobodyCounted;
    }
  }
  return std::nullopt;
}

Share within(const Outcomes& counts, Groups part, Groups whole) { return {counts.of(part & whole), counts.of(whole)}; }

Estimate estimateOf(Share share, const Methods& methods) {
  if (methods.shares == ShareMethod::wilson)
    return {share.value(), wilsonLimits(share, methods.confidence), IntervalMethod::wilson};
  return {share.value(), exactLimits(share, methods.confidence), IntervalMethod::exact};
}

} // namespace

Measure shareOf(const Outcomes& counts, Groups part, Groups whole, const Methods& methods) {
  if (const auto reason = emptyAmong(counts, {whole})) return std::unexpected(*reason);
  return estimateOf(within(counts, part, whole), methods);
}

Measure shareRight(const Outcomes& counts, const Methods& methods) {
  if (const auto reason = emptyAmong(counts, {Groups::everyone})) return std::unexpected(*reason);
  return estimateOf({counts.tp + counts.tn, counts.of(Groups::everyone)}, methods);
}

Measure ratioOf(const Outcomes& counts, Result result, const Methods& methods) {
  if (const auto reason = emptyAmong(counts, {Groups::sick, Groups::well, groupsWith(result)}))
    return std::unexpected(*reason);
  const Share sick = within(counts, groupsWith(result), Groups::sick);
  const Share well = within(counts, groupsWith(result), Groups::well);
  const double ratio = sick.value() / well.value();
  if (methods.ratios == RatioMethod::score || (methods.ratios == RatioMethod::automatic && hasEmptyCell(counts)))
    return Estimate{ratio, koopmanLimits(sick, well, methods.confidence), IntervalMethod::koopman};
  return Estimate{ratio, simelLimits(sick, well, methods.confidence), IntervalMethod::simel};
}

Measure oddsRatioOf(const Outcomes& counts, const Methods& methods) {
  if (const auto reason = emptyAmong(counts, {Groups::sick, Groups::well, Groups::positive, Groups::negative}))
    return std::unexpected(*reason);
  const double ratio = counts.tp * counts.tn / (counts.fp * counts.fn);
  if (hasEmptyCell(counts))
    return Estimate{ratio, cornfieldLimits(counts, methods.confidence), IntervalMethod::cornfield};
  return Estimate{ratio, woolfLimits(counts, methods.confidence), IntervalMethod::woolf};
}

Measure youdenOf(const Outcomes& counts, const Methods& methods) {
  if (const auto reason = emptyAmong(counts, {Groups::sick, Groups::well})) return std::unexpected(*reason);
  const Share sick = within(counts, Groups::positive, Groups::sick);
  const Share well = within(counts, Groups::positive, Groups::well);
  return Estimate{sick.value() - well.value(), newcombeLimits(sick, well, methods.confidence),
                  IntervalMethod::newcombe};
}

// Mercaldo's logit interval is the log interval of the ratio, moved by the prior's log odds. An empty cell has none.
Measure posteriorOf(const Outcomes& counts, Result result, Probability prior, const Methods& methods) {
  const Measure ratio = ratioOf(counts, result, {.confidence = methods.confidence});
  if (!ratio) return ratio;
  const auto posterior = update(prior, {ratio->value});
  if (!posterior) return std::unexpected(Str::cannotOccurAtPrior);
  const auto after = [&](double limit) { return update(prior, {limit}).value_or(prior).value(); };
  const auto [low, high] = ratio->limits.value_or(Limits{0, HUGE_VAL});
  return Estimate{posterior->value(), Limits{after(low), after(high)},
                  ratio->method == IntervalMethod::simel ? IntervalMethod::mercaldo : ratio->method};
}

Measure predictiveValueOf(const Outcomes& counts, Result result, Probability prior, const Methods& methods) {
  Measure chance = posteriorOf(counts, result, prior, methods);
  if (!chance || result == Result::positive) return chance;
  const auto [low, high] = chance->limits.value_or(Limits{0, 1});
  return Estimate{1 - chance->value, Limits{1 - high, 1 - low}, chance->method};
}

} // namespace bayeside
