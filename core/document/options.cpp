#include "core/document/options.hpp"

#include "core/diagnosis/ranking.hpp"
#include "core/diagnosis/ties.hpp"
#include "core/probability/ladder.hpp"
#include <cmath>

namespace bayeside {
namespace {

// The same test as far as it can be, so that the answer holds until a band is changed.
void makeBands(Test& test, bool byRatio) {
  if (formOf(test.performance) == (byRatio ? Form::bandRatios : Form::bands)) return;
  const auto* before = std::get_if<Bands>(&test.performance);
  const auto* finding = std::get_if<SingleRatio>(&test.performance);
  const std::vector<ByStatus> rates = ratesOf(test.performance);
  const auto study = studySize(test.performance);
  Bands after{std::vector<Band>(before ? before->bands.size() : 2), byRatio};
  for (std::size_t index = 0; index < after.bands.size(); ++index) {
    Band& band = after.bands[index];
    if (before) band.name = before->bands[index].name;
    if (byRatio) {
      band.ratio = finding && index == 0
                       ? finding->ratio
                       : likelihoodRatio(test.performance, static_cast<Result>(index)).value_or(LikelihoodRatio{1});
    } else if (!rates.empty()) {
      band.sick = study ? std::round(rates[index].sick * study->sick) : rates[index].sick;
      band.well = study ? std::round(rates[index].well * study->well) : rates[index].well;
    }
  }
  test.result = resultOf(test);
  test.performance = std::move(after);
}

void chooseForTest(Scenario& scenario, Option option, std::size_t row, std::size_t index) {
  Test& test = scenario.tests[row];
  if (option == Option::result)
    test.result = index < resultCount(test.performance) ? std::optional(static_cast<Result>(index)) : std::nullopt;
  if (option == Option::bands) makeBands(test, index == 1);
  if (option == Option::optimistic) test.optimistic = index == 1;
  if (option == Option::standIn) makeStandIn(scenario, row);
  if (option == Option::tie)
    setTie(scenario, row,
           index == 0 ? std::nullopt : std::optional(Tie{static_cast<Tie::Kind>((index - 1) % 2), (index - 1) / 2}));
}

// The figures are a teaching example's, for the user to replace.
void chooseThresholds(Scenario& scenario, std::size_t index) {
  if (index == scenario.thresholds.index()) return;
  scenario.thresholds = {};
  if (index == 1) scenario.thresholds = Thresholds{0.1, 0.9};
  if (index == 2) scenario.thresholds = Stakes{4, 1, 0};
}

// To begin with, from half the odds to twice the odds.
Interval rangeAround(Probability prior) {
  if (prior.isCertain()) return {prior, prior};
  const auto limit = [&](double decades) { return roundedProbability(prior.log10Odds() + decades).value(); };
  return {Probability(std::min(prior.value(), limit(-0.3))), Probability(std::max(prior.value(), limit(0.3)))};
}

void usePretest(Document& document) {
  const auto pretest = pretestOf(document.workbench);
  if (!pretest) return;
  document.scenario.prior = Probability(pretest->prior.value());
  if (std::holds_alternative<PriorCounts>(document.scenario.priorSpread)) document.scenario.priorSpread = {};
  if (pretest->counts) document.scenario.priorSpread = *pretest->counts;
}

template <typename Enum> void set(Enum& value, std::size_t index) { value = static_cast<Enum>(index); }

} // namespace

std::optional<Lock> lockOf(Option option) {
  if (option == Option::view) return std::nullopt;
  if (option == Option::result || option == Option::presence) return Lock::result;
  if (option == Option::thresholds) return Lock::thresholds;
  return option >= Option::range && option <= Option::usePretest ? Lock::prior : Lock::test;
}

std::size_t tieIndex(Tie::Kind kind, std::size_t other) { return 1 + (2 * other) + std::to_underlying(kind); }

void choose(Document& document, Option option, std::size_t row, std::size_t index) {
  Scenario& scenario = document.scenario;
  Workbench& workbench = document.workbench;
  Differential& differential = document.differential;
  switch (option) {
  case Option::view: set(document.view, index); break;
  case Option::thresholds: chooseThresholds(scenario, index); break;
  case Option::range:
    scenario.priorSpread = {};
    if (index == 1) scenario.priorSpread = rangeAround(scenario.prior);
    break;
  case Option::reading: set(workbench.reading, index); break;
  case Option::source: set(workbench.source, index); break;
  case Option::age: set(workbench.patient.age, index); break;
  case Option::sex: set(workbench.patient.sex, index); break;
  case Option::symptom: set(workbench.patient.symptom, index); break;
  case Option::usePretest: usePretest(document); break;
  case Option::presence:
    if (row < differential.findings.size())
      differential.findings[row].result = index < 2 ? std::optional(static_cast<Result>(index)) : std::nullopt;
    break;
  case Option::coexist:
    if (index == 1 && !differential.coexist) deriveRatios(differential);
    if (index == 0 && differential.coexist) forgetDerivedRatios(differential);
    differential.coexist = index == 1;
    break;
  case Option::clearDifferential:
    differential = {.diseases = {{.prior = 0.5}, {.prior = 0.5}}, .findings = {{}}, .coexist = differential.coexist};
    break;
  default:
    if (row < scenario.tests.size()) chooseForTest(scenario, option, row, index);
  }
}

} // namespace bayeside
