#include "core/document/fields.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/unicode.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

using enum FieldKind;

constexpr FieldSpec ofTest(FieldKind kind, std::string_view jsonKey, std::string_view linkKey, Str label, Str gloss,
                           Groups group = Groups::none) {
  return {kind, jsonKey, linkKey, label, gloss, Lock::test, List::tests, List::none, group};
}

constexpr FieldSpec studyCount(std::string_view jsonKey, std::string_view linkKey, Str label, Str gloss, Groups group) {
  return {count, jsonKey, linkKey, label, gloss, Lock::test, List::none, List::none, group};
}

constexpr FieldSpec within(Bounds bounds, std::string_view jsonKey, std::string_view linkKey, Str label, Str gloss,
                           Lock lock = Lock::test) {
  return {setting, jsonKey, linkKey, label, gloss, lock, List::none, List::none, Groups::none, bounds};
}

constexpr auto fieldSpecs = std::to_array<FieldSpec>({
    {probability, "prior", "prior", Str::prior, Str::priorGloss, Lock::prior},
    {population, "population", "n", Str::population, Str::populationGloss, Lock::population},
    ofTest(probability, "sensitivity", "sens", Str::sensitivity, Str::sensitivityGloss, Groups::tp),
    ofTest(probability, "specificity", "spec", Str::specificity, Str::specificityGloss, Groups::tn),
    ofTest(probability, "falseNegativeRate", "fnr", Str::falseNegativeRate, Str::falseNegativeRateGloss, Groups::fn),
    ofTest(probability, "falsePositiveRate", "fpr", Str::falsePositiveRate, Str::falsePositiveRateGloss, Groups::fp),
    ofTest(ratio, "lrPositive", "lrpos", Str::lrPositive, Str::lrPositiveGloss),
    ofTest(ratio, "lrNegative", "lrneg", Str::lrNegative, Str::lrNegativeGloss),
    ofTest(ratio, "lr", "lr", Str::likelihoodRatio, Str::likelihoodRatioGloss),
    ofTest(count, "tp", "tp", Str::truePositives, Str::truePositiveGloss, Groups::tp),
    ofTest(count, "fn", "fn", Str::falseNegatives, Str::falseNegativeGloss, Groups::fn),
    ofTest(count, "fp", "fp", Str::falsePositives, Str::falsePositiveGloss, Groups::fp),
    ofTest(count, "tn", "tn", Str::trueNegatives, Str::trueNegativeGloss, Groups::tn),
    {name, "condition", "condition", Str::condition, Str::conditionGloss, Lock::names},
    {name, "name", "test", Str::testName, Str::testNameGloss, Lock::names, List::tests},

    ofTest(amount, "cost", "cost", Str::cost, Str::costGloss),
    {name, "name", "band", Str::bandName, Str::bandNameGloss, Lock::names, List::tests, List::bands},
    {amount, "sick", "band-sick", Str::bandSick, Str::bandSickGloss, Lock::test, List::tests, List::bands},
    {amount, "well", "band-well", Str::bandWell, Str::bandWellGloss, Lock::test, List::tests, List::bands},
    {ratio, "lr", "band-lr", Str::likelihoodRatioShort, Str::likelihoodRatioGloss, Lock::test, List::tests,
     List::bands},
    ofTest(covariance, "sick", "covariance-sick", Str::covarianceSick, Str::covarianceGloss),
    ofTest(covariance, "well", "covariance-well", Str::covarianceWell, Str::covarianceGloss),
    ofTest(count, "", "joint-sick", Str::bandSick, Str::jointGloss),
    ofTest(count, "", "joint-well", Str::bandWell, Str::jointGloss),
    {probability, "test", "test-threshold", Str::testThreshold, Str::testThresholdGloss, Lock::thresholds},
    {probability, "treat", "treat-threshold", Str::treatThreshold, Str::treatThresholdGloss, Lock::thresholds},
    {amount, "benefit", "benefit", Str::benefit, Str::benefitGloss, Lock::thresholds},
    {amount, "harm", "harm", Str::harm, Str::harmGloss, Lock::thresholds},
    {amount, "testHarm", "test-harm", Str::testHarm, Str::testHarmGloss, Lock::thresholds},

    {probability, "low", "range-low", Str::rangeLow, Str::rangeGloss, Lock::prior},
    {probability, "high", "range-high", Str::rangeHigh, Str::rangeGloss, Lock::prior},
    {groupSize, "alternatives", "alternatives", Str::alternatives, Str::alternativesGloss, Lock::prior},
    {count, "sick", "class-sick", Str::classSick, Str::classSickGloss, Lock::prior},
    {groupSize, "total", "class-total", Str::classTotal, Str::classTotalGloss, Lock::prior},
    {name, "reason", "reason", Str::reason, Str::reasonGloss, Lock::prior, List::adjustments},
    {ratio, "lr", "adjustment", Str::adjustment, Str::adjustmentGloss, Lock::prior, List::adjustments},
    {amount, "stake", "stake", Str::stake, Str::stakeGloss, Lock::prior},
    {amount, "against", "against", Str::against, Str::againstGloss, Lock::prior},
    {lines, "estimates", "estimates", Str::estimates, Str::estimatesGloss, Lock::prior},
    {probability, "agreed", "agreed", Str::agreed, Str::agreedGloss, Lock::prior},

    studyCount("tp", "study-tp", Str::truePositives, Str::truePositiveGloss, Groups::tp),
    studyCount("fp", "study-fp", Str::falsePositives, Str::falsePositiveGloss, Groups::fp),
    studyCount("fn", "study-fn", Str::falseNegatives, Str::falseNegativeGloss, Groups::fn),
    studyCount("tn", "study-tn", Str::trueNegatives, Str::trueNegativeGloss, Groups::tn),
    {name, "name", "study-name", Str::testName, Str::testNameGloss, Lock::names},
    within({0, 100}, "sickMean", "sick-mean", Str::sickMean, Str::meanGloss),
    within({1, 30}, "sickSpread", "sick-spread", Str::sickSpread, Str::spreadGloss),
    within({0, 100}, "wellMean", "well-mean", Str::wellMean, Str::meanGloss),
    within({1, 30}, "wellSpread", "well-spread", Str::wellSpread, Str::spreadGloss),
    within({5, 5000, true}, "patients", "simulated-patients", Str::simulatedPatients, Str::simulatedPatientsGloss),
    within({0, 1e9, true}, "seed", "simulation-seed", Str::seed, Str::seedGloss),
    {score, "cutoffs", "cutoff", Str::cutoff, Str::cutoffGloss, Lock::thresholds, List::cutoffs},
    {score, "cutoffs", "second-cutoff", Str::secondCutoff, Str::cutoffGloss, Lock::thresholds},
    {probability, "lowRisk", "risk-limit", Str::lowRisk, Str::lowRiskGloss, Lock::thresholds},
    {name, "", "cut-points", Str::cutPoints, Str::cutPointsGloss, Lock::test},
    within({0.01, 1000}, "missCost", "miss-cost", Str::missCost, Str::missCostGloss, Lock::thresholds),
    within({1, 1000, true}, "scale", "scale", Str::scale, Str::scaleGloss, Lock::population),
    within({0, mostBands - 1, true}, "result", "study-result", Str::theResult, Str::bandSeenGloss, Lock::result),

    {name, "", "node-name", Str::nodeName, Str::nodeNameGloss, Lock::names},
    {name, "", "state-name", Str::stateName, Str::stateNameGloss, Lock::names},
    {probability, "", "root-chance", Str::chance, Str::chanceGloss, Lock::prior},
    {probability, "", "chance", Str::chance, Str::chanceGloss, Lock::test},
    {probability, "", "strength", Str::strength, Str::strengthGloss, Lock::test},
    {name, "name", "disease", Str::diseaseName, Str::diseaseNameGloss, Lock::names, List::diseases},
    {probability, "prior", "disease-prior", Str::prior, Str::diseasePriorGloss, Lock::prior, List::diseases},
    {probability, "threshold", "disease-threshold", Str::treatThreshold, Str::diseaseThresholdGloss, Lock::thresholds,
     List::diseases},
    {name, "name", "finding", Str::findingName, Str::findingNameGloss, Lock::names, List::findings},
    {probability, "given", "given", Str::given, Str::givenGloss, Lock::test, List::findings, List::diseases},
    {probability, "other", "other", Str::given, Str::otherGivenGloss, Lock::test, List::findings},
    {ratio, "lrPositive", "cell-lrpos", Str::lrPositive, Str::cellPositiveGloss, Lock::test, List::findings,
     List::diseases},
    {ratio, "lrNegative", "cell-lrneg", Str::lrNegative, Str::cellNegativeGloss, Lock::test, List::findings,
     List::diseases},
});
static_assert(fieldSpecs.size() == std::to_underlying(Field::cellNegative) + 1);

Expected<double> checkWithin(double value, double lowest, double highest) {
  if (value >= lowest && value <= highest) return value + 0.0;
  return invalid(say(Str::numberWithin, {fieldNumber(lowest), fieldNumber(highest)}));
}

Expected<double> checkWhole(double value, double lowest, double highest) {
  if (value >= lowest && value <= highest && value == std::floor(value)) return value;
  return invalid(say(Str::wholeNumberExpected, {countText(lowest), countText(highest)}));
}

std::optional<LikelihoodRatio> ratioFor(const Test& test, Field field) {
  const Result result = field == Field::lr ? test.result.value_or(Result::positive)
                                           : (field == Field::lrPositive ? Result::positive : Result::negative);
  if (std::holds_alternative<Bands>(test.performance)) return std::nullopt;
  const auto* finding = std::get_if<SingleRatio>(&test.performance);
  if (!finding) return likelihoodRatio(test.performance, result);
  if (field == Field::lr || result == resultImpliedBy(finding->ratio)) return finding->ratio;
  return std::nullopt;
}

} // namespace

const FieldSpec& specOf(Field field) { return fieldSpecs[std::to_underlying(field)]; }

bool holdsText(Field field) { return specOf(field).kind == name || specOf(field).kind == lines; }

Form formOf(const Performance& performance) {
  const auto* banded = std::get_if<Bands>(&performance);
  return banded && banded->byRatio ? Form::bandRatios : static_cast<Form>(performance.index());
}

std::span<const Field> fieldsOf(Form form) {
  static constexpr std::array accuracy{Field::sensitivity, Field::specificity};
  static constexpr std::array errorRates{Field::falseNegativeRate, Field::falsePositiveRate};
  static constexpr std::array ratios{Field::lrPositive, Field::lrNegative};
  static constexpr std::array singleRatio{Field::lr};
  static constexpr std::array counts{Field::tp, Field::fn, Field::fp, Field::tn};
  static constexpr auto byForm =
      std::to_array<std::span<const Field>>({accuracy, errorRates, ratios, singleRatio, counts, {}, {}});
  return byForm[std::to_underlying(form)];
}

std::optional<Form> formWith(Field field) {
  for (const Form form : allForms)
    if (std::ranges::contains(fieldsOf(form), field)) return form;
  return std::nullopt;
}

Expected<double> checkBounds(double value, Bounds bounds) {
  return (bounds.isWhole ? checkWhole : checkWithin)(value, bounds.lowest, bounds.highest);
}

Expected<double> checkNumber(Field field, double value) {
  switch (specOf(field).kind) {
  case probability: return checkProportion(value).transform(&Probability::value);
  case population: return checkWhole(value, smallestPopulation, largestPopulation);
  case count: return checkWhole(value + 0.0, 0, largestStudyCount);
  case groupSize: return checkWhole(value, 1, largestStudyCount);
  case amount: return checkWithin(value, 0, largestAmount);
  case covariance: return checkWithin(value, -1, 1);
  case score: return std::isfinite(value) ? Expected<double>(value + 0.0) : invalid(say(Str::numberExpected));
  case setting: return checkBounds(value, specOf(field).bounds);
  default: break;
  }
  if (value >= 0) return value + 0.0;
  return invalid(say(Str::ratioBelowZero));
}

Expected<double> readNumber(Field field, std::string_view typed, BareNumber bare) {
  const FieldKind kind = specOf(field).kind;
  if (kind == probability) return readProbability(typed, bare).transform(&Probability::value);
  const bool isWhole = kind == count || kind == groupSize || kind == population || specOf(field).bounds.isWhole;
  const auto number = isWhole ? readCount(typed) : (kind == ratio ? readRatio(typed) : readAmount(typed));
  return number ? checkNumber(field, *number) : number;
}

Expected<std::string> readName(std::string_view typed, Field field) {
  const bool isLines = specOf(field).kind == lines;
  const std::size_t longest = isLines ? longestLines : (field <= Field::testName ? longestName : longestListedName);
  if (typed.size() <= longest * longestCharacter) {
    std::string text = isLines ? printableTable(typed) : std::string(trimmed(printable(typed)));
    if (characterCount(text) <= longest) return text;
  }
  return failure(ErrorCode::tooLarge, say(isLines ? Str::textTooLong : Str::nameTooLong, {countText(longest)}));
}

Expected<Performance> makePerformance(Form form, std::span<const double> values) {
  auto performance = [&] -> Performance {
    switch (form) {
    case Form::accuracy: return Accuracy{Probability(values[0]), Probability(values[1])};
    case Form::errorRates: return ErrorRates{Probability(values[0]), Probability(values[1])};
    case Form::ratios: return RatioPair{{values[0]}, {values[1]}};
    case Form::singleRatio: return SingleRatio{{values[0]}};
    default: return StudyCounts{{.tp = values[0], .fp = values[2], .fn = values[1], .tn = values[3]}};
    }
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

std::string fieldText(Field field, double value) {
  switch (specOf(field).kind) {
  case probability: return fieldPercent(Probability(value));
  case ratio:
  case amount:
  case setting:
  case covariance: return fieldNumber(value);
  case score: return scoreText(value);
  default: return countText(value);
  }
}

} // namespace bayeside
