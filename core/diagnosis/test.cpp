#include "core/diagnosis/test.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/base/strings.hpp"
#include "core/probability/wording.hpp"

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

ByStatus totalOf(const Bands& test) {
  ByStatus total;
  for (const Band& band : test.bands) total = {total.sick + band.sick, total.well + band.well};
  return total;
}

bool holdsCounts(const Bands& test, double Band::* column) {
  return std::ranges::all_of(test.bands, [&](const Band& band) { return band.*column == std::floor(band.*column); });
}

// Shares that fall short mean that a band is missing, and scaling them up would hide that.
Expected<void> checkColumn(const Bands& test, double Band::* column, double total, Str name) {
  const bool addsUp = std::abs(total - 1) <= 0.02 || std::abs(total - 100) <= 2;
  if (total > 0 && std::isfinite(total) && (addsUp || holdsCounts(test, column))) return {};
  return invalid(say(Str::bandsDoNotAddUp, {say(name), numberText(total, 4)}));
}

Expected<void> checkBands(const Bands& test) {
  if (test.byRatio) {
    const auto [low, high] =
        std::ranges::minmax_element(test.bands, {}, [](const Band& band) { return band.ratio.value; });
    if ((low->ratio.value < 1) != (high->ratio.value > 1)) return invalid(say(Str::ratiosOnOneSide));
    return {};
  }
  const ByStatus total = totalOf(test);
  if (auto sick = checkColumn(test, &Band::sick, total.sick, Str::bandSick); !sick) return sick;
  return checkColumn(test, &Band::well, total.well, Str::bandWell);
}

ByStatus ratesOf(const Accuracy& accuracy, Result result) {
  return {accuracy.rateOf(groupsWith(result) & Groups::sick).value(),
          accuracy.rateOf(groupsWith(result) & Groups::well).value()};
}

} // namespace

Probability Accuracy::rateOf(Groups group) const {
  const Probability right = overlap(group, Groups::sick) ? sensitivity : specificity;
  return group == Groups::tp || group == Groups::tn ? right : right.complement();
}

Expected<void> checkConsistent(const Performance& performance) {
  if (const auto* banded = std::get_if<Bands>(&performance)) return checkBands(*banded);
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
  if (const auto accuracy = accuracyOf(performance)) return ratioOf(ratesOf(*accuracy, result));
  const auto* banded = std::get_if<Bands>(&performance);
  if (!banded) return std::nullopt;
  const std::size_t band = std::to_underlying(result);
  return banded->byRatio ? banded->bands[band].ratio : ratioOf(ratesOf(performance)[band]);
}

std::optional<LikelihoodRatio> ratioOf(ByStatus rates) {
  if (rates.well > 0) return LikelihoodRatio{std::min(rates.sick / rates.well, std::numeric_limits<double>::max())};
  if (rates.sick > 0) return LikelihoodRatio{std::numeric_limits<double>::infinity()};
  return std::nullopt;
}

Result resultImpliedBy(LikelihoodRatio ratio) { return ratio.value >= 1 ? Result::positive : Result::negative; }

void setPerformance(Test& test, Performance performance) {
  // The finding that was seen stays the result that was seen.
  const auto* finding = std::get_if<SingleRatio>(&test.performance);
  if (finding && std::holds_alternative<RatioPair>(performance)) test.result = resultImpliedBy(finding->ratio);
  if (std::holds_alternative<Bands>(test.performance) && !std::holds_alternative<Bands>(performance))
    test.result.reset();
  test.performance = std::move(performance);
  test.source.clear();
}

std::size_t resultCount(const Performance& performance) {
  if (const auto* banded = std::get_if<Bands>(&performance)) return banded->bands.size();
  return std::holds_alternative<SingleRatio>(performance) ? 1 : 2;
}

std::optional<Result> resultOf(const Test& test) {
  return std::holds_alternative<SingleRatio>(test.performance) ? Result{} : test.result;
}

std::vector<ByStatus> ratesOf(const Performance& performance) {
  if (const auto accuracy = accuracyOf(performance))
    return {ratesOf(*accuracy, Result::positive), ratesOf(*accuracy, Result::negative)};
  std::vector<ByStatus> rates;
  if (const auto* banded = std::get_if<Bands>(&performance); banded && !banded->byRatio) {
    const ByStatus total = totalOf(*banded);
    // A table that is still being filled in gives no result at all.
    const bool isFilled = total.sick > 0 && total.well > 0;
    for (const Band& band : banded->bands)
      rates.push_back(isFilled ? ByStatus{band.sick / total.sick, band.well / total.well} : ByStatus{});
  }
  return rates;
}

std::optional<ByStatus> studySize(const Performance& performance) {
  if (const auto* study = std::get_if<StudyCounts>(&performance))
    return ByStatus{study->counts.of(Groups::sick), study->counts.of(Groups::well)};
  const auto* banded = std::get_if<Bands>(&performance);
  if (!banded || banded->byRatio || !holdsCounts(*banded, &Band::sick) || !holdsCounts(*banded, &Band::well))
    return std::nullopt;
  // Ones and zeros alone are the shares of a perfect test.
  const ByStatus total = totalOf(*banded);
  return total == ByStatus{1, 1} ? std::nullopt : std::optional(total);
}

} // namespace bayeside
