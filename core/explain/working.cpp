#include "core/explain/working.hpp"

#include <cmath>

#include "core/diagnosis/evaluation.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr int workingDigits = 4;

Span expectedPeople(const Frequencies& table, Groups groups) {
  const double expected = table.expected().of(groups);
  // 9,490.5 must not read as 9,491 beside a table in which it became 9,490.
  const bool needsTenths = expected >= 1000 && roundHalfUp(expected) != table.people().of(groups);
  return strong(numberText(expected, needsTenths ? static_cast<int>(std::log10(expected)) + 2 : workingDigits), groups);
}

// More digits next to 1, which must not read as 1.
std::string decimalText(Probability probability) {
  const double rest = probability.complement().value();
  if (rest == 0 || rest >= 0.01) return numberText(probability.value(), workingDigits);
  return rest < 1e-9 ? "(1 − " + numberText(rest, 2) + ")" : numberText(probability.value(), rest < 1e-5 ? 11 : 7);
}

Span answerSpan(const Case& subject) { return strong(subject.chanceText(subject.observed().posterior)); }

std::vector<RichText> byCounts(const Case& subject, const Frequencies& table) {
  const Groups withResult = subject.observed().groups;
  const auto sorted = [&](Str phrase, Groups status) {
    const Groups group = withResult & status;
    return compose(phrase, {subject.chanceText(table.accuracy().rateOf(group), fieldPercent),
                            expectedPeople(table, status).text, resultWord(withResult), expectedPeople(table, group),
                            subject.nameOf(group)});
  };
  return {compose(Str::countSick, {countText(table.population()), fieldPercent(subject.prior()), subject.condition(),
                                   expectedPeople(table, Groups::sick)}),
          sorted(Str::countSickWithResult, Groups::sick), sorted(Str::countWellWithResult, Groups::well),
          compose(Str::countShare, {resultWord(withResult), subject.condition()}), answerFraction(subject)};
}

std::vector<RichText> byFormula(const Case& subject, const Frequencies& table) {
  const Groups withResult = subject.observed().groups;
  const std::string sign = withResult == Groups::positive ? "+" : "−";
  const auto rate = [&](Groups status) {
    return strong(decimalText(table.accuracy().rateOf(withResult & status)), withResult & status);
  };
  const std::string prior = decimalText(subject.prior());
  const Span total = strong(decimalText(table.chance(withResult).value_or(Probability())), withResult);
  return {compose(Str::formulaKey, {subject.condition(), sign, resultWord(withResult)}), compose(Str::formula, {sign}),
          compose(Str::formulaTotal, {sign, rate(Groups::sick), prior, rate(Groups::well),
                                      decimalText(subject.prior().complement()), total}),
          compose(Str::formulaFilled, {sign, rate(Groups::sick), prior, total, answerSpan(subject)})};
}

std::vector<RichText> byOdds(const Case& subject, LikelihoodRatio ratio, Probability posterior) {
  const Probability prior = subject.prior();
  const Branch& observed = subject.observed();
  const std::string multiplier = numberText(ratio.value, workingDigits);
  RichText ratioStep = compose(Str::ratioGiven, {ratioName(observed), strong(multiplier)});
  if (const auto& table = subject.frequencies()) {
    const auto rate = [&](Groups status) {
      const Groups group = observed.groups & status;
      return strong(subject.chanceText(table->accuracy().rateOf(group), fieldPercent), group);
    };
    ratioStep =
        compose(Str::ratioFromRates, {ratioName(observed), rate(Groups::sick), rate(Groups::well), strong(multiplier)});
  }
  const auto [inFavour, against] = oddsSides(posterior);
  return {compose(Str::oddsFromPrior, {fieldPercent(prior), fieldPercent(prior.complement()), strong(oddsText(prior))}),
          ratioStep, compose(Str::oddsUpdated, {oddsText(prior), multiplier, strong(oddsText(posterior))}),
          compose(Str::oddsToProbability, {inFavour, against, answerSpan(subject)})};
}

} // namespace

std::vector<Method> workingOf(const Case& subject) {
  const Branch& observed = subject.observed();
  const auto& table = subject.frequencies();
  const auto methods = [](std::vector<RichText> counts, std::vector<RichText> formula, std::vector<RichText> odds) {
    return std::vector{Method{Str::byCounts, std::move(counts)}, Method{Str::byFormula, std::move(formula)},
                       Method{Str::byOdds, std::move(odds)}};
  };
  if (!observed.ratio || !observed.posterior) {
    const std::vector<RichText> reason{RichText{whyImpossible(subject.prior(), observed.ratio)}};
    return methods(reason, reason, reason);
  }
  const std::vector<RichText> reason{RichText{subject.whyNoFrequencies()}};
  return methods(table ? byCounts(subject, *table) : reason, table ? byFormula(subject, *table) : reason,
                 byOdds(subject, *observed.ratio, *observed.posterior));
}

RichText answerFraction(const Case& subject, TreeNumbers numbers) {
  const auto& table = subject.frequencies();
  if (!table || !subject.observed().posterior) return {};
  const auto amount = [&](Groups status) {
    const Groups group = subject.observed().groups & status;
    if (numbers == TreeNumbers::counts) return expectedPeople(*table, group);
    return strong(subject.chanceText(table->chance(group)), group);
  };
  return compose(Str::fraction, {amount(Groups::sick), amount(Groups::well), answerSpan(subject)});
}

} // namespace bayeside
