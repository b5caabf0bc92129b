#include "core/document/fields.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/unicode.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

using enum FieldKind;

constexpr auto specs = std::to_array<FieldSpec>({
    {probability, "prior", "prior", Str::prior, Str::priorGloss},
    {population, "population", "n", Str::population, Str::populationGloss},
    {probability, "sensitivity", "sens", Str::sensitivity, Str::sensitivityGloss, Groups::tp},
    {probability, "specificity", "spec", Str::specificity, Str::specificityGloss, Groups::tn},
    {probability, "falseNegativeRate", "fnr", Str::falseNegativeRate, Str::falseNegativeRateGloss, Groups::fn},
    {probability, "falsePositiveRate", "fpr", Str::falsePositiveRate, Str::falsePositiveRateGloss, Groups::fp},
    {ratio, "lrPositive", "lrpos", Str::lrPositive, Str::lrPositiveGloss},
    {ratio, "lrNegative", "lrneg", Str::lrNegative, Str::lrNegativeGloss},
    {ratio, "lr", "lr", Str::likelihoodRatio, Str::likelihoodRatioGloss},
    {count, "tp", "tp", Str::truePositives, Str::truePositiveGloss, Groups::tp},
    {count, "fn", "fn", Str::falseNegatives, Str::falseNegativeGloss, Groups::fn},
    {count, "fp", "fp", Str::falsePositives, Str::falsePositiveGloss, Groups::fp},
    {count, "tn", "tn", Str::trueNegatives, Str::trueNegativeGloss, Groups::tn},
    {name, "condition", "condition", Str::condition, Str::conditionGloss},
    {name, "name", "test", Str::testName, Str::testNameGloss},
});

Expected<double> checkWhole(double value, double lowest, double highest) {
  if (value >= lowest && value <= highest && value == std::floor(value)) return value;
  return invalid(say(Str::wholeNumberExpected, {countText(lowest), countText(highest)}));
}

std::optional<LikelihoodRatio> ratioFor(const Test& test, Field field) {
  const Result result = field == Field::lr ? test.result.value_or(Result::positive)
                                           : (field == Field::lrPositive ? Result::positive : Result::negative);
  const auto* finding = std::get_if<SingleRatio>(&test.performance);
  if (!finding) return likelihoodRatio(test.performance, result);
  if (field == Field::lr || result == resultImpliedBy(finding->ratio)) return finding->ratio;
  return std::nullopt;
}

} // namespace

const FieldSpec& specOf(Field field) { return specs[std::to_underlying(field)]; }

Form formOf(const Performance& performance) { return static_cast<Form>(performance.index()); }

std::span<const Field> fieldsOf(Form form) {
  static constexpr std::array accuracy{Field::sensitivity, Field::specificity};
  static constexpr std::array errorRates{Field::falseNegativeRate, Field::falsePositiveRate};
  static constexpr std::array ratios{Field::lrPositive, Field::lrNegative};
  static constexpr std::array singleRatio{Field::lr};
  static constexpr std::array counts{Field::tp, Field::fn, Field::fp, Field::tn};
  static constexpr auto byForm =
      std::to_array<std::span<const Field>>({accuracy, errorRates, ratios, singleRatio, counts});
  return byForm[std::to_underlying(form)];
}

std::optional<Form> formWith(Field field) {
  for (const Form form : allForms)
    if (std::ranges::contains(fieldsOf(form), field)) return form;
  return std::nullopt;
}

Expected<double> checkNumber(Field field, double value) {
  switch (specOf(field).kind) {
  case probability: return checkProportion(value).transform(&Probability::value);
  case population: return checkWhole(value, smallestPopulation, largestPopulation);
  case count: return checkWhole(value + 0.0, 0, largestStudyCount);
  default: break;
  }
  if (value >= 0) return value + 0.0;
  return invalid(say(Str::ratioBelowZero));
}

Expected<double> readNumber(Field field, std::string_view typed, BareNumber bare) {
  const FieldKind kind = specOf(field).kind;
  if (kind == probability) return readProbability(typed, bare).transform(&Probability::value);
  const auto number = kind == ratio ? readRatio(typed) : readCount(typed);
  return number ? checkNumber(field, *number) : number;
}

Expected<std::string> readName(std::string_view typed) {
  if (typed.size() <= longestName * longestCharacter) {
    const std::string text = printable(typed);
    if (characterCount(text) <= longestName) return std::string(trimmed(text));
  }
  return failure(ErrorCode::tooLarge, say(Str::nameTooLong, {countText(longestName)}));
}

Expected<Performance> makePerformance(Form form, std::span<const double> values) {
  const auto performance = [&] -> Performance {
    switch (form) {
    case Form::accuracy: return Accuracy{Probability(values[0]), Probability(values[1])};
    case Form::errorRates: return ErrorRates{Probability(values[0]), Probability(values[1])};
    case Form::ratios: return RatioPair{{values[0]}, {values[1]}};
    case Form::singleRatio: return SingleRatio{{values[0]}};
    case Form::counts: return StudyCounts{{.tp = values[0], .fp = values[2], .fn = values[1], .tn = values[3]}};
    }
    std::unreachable();
  }();
  if (const auto consistent = checkConsistent(performance); !consistent) return std::unexpected(consistent.error());
  return performance;
}

std::optional<double> valueOf(const Test& test, Field field) {
  const FieldSpec& spec = specOf(field);
  if (spec.kind == ratio) return ratioFor(test, field).transform([](LikelihoodRatio found) { return found.value; });
  if (spec.kind == count) {
    const auto* study = std::get_if<StudyCounts>(&test.performance);
    return study ? std::optional(study->counts.of(spec.group)) : std::nullopt;
  }
  return accuracyOf(test.performance).transform([&](const Accuracy& accuracy) {
    return accuracy.rateOf(spec.group).value();
  });
}

Result resultImpliedBy(LikelihoodRatio ratio) { return ratio.value >= 1 ? Result::positive : Result::negative; }

std::string fieldText(Field field, double value) {
  switch (specOf(field).kind) {
  case probability: return fieldPercent(Probability(value));
  case ratio: return fieldNumber(value);
  default: return countText(value);
  }
}

} // namespace bayeside
