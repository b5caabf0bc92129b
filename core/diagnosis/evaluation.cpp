#include "core/diagnosis/evaluation.hpp"

#include "core/diagnosis/uncertainty.hpp"

namespace bayeside {
namespace {

Step stepAt(const Battery& battery, std::size_t test, const Results& known, Probability pre) {
  const Performance& performance = battery.scenario().tests[test].performance;
  Step step{.pre = pre, .post = pre, .ratio = {}, .lrPositive = {}, .lrNegative = {}, .frequencies = {}};
  if (resultCount(performance) != 2 || std::holds_alternative<Bands>(performance)) return step;
  step.lrPositive = battery.ratio(test, Result::positive, known);
  step.lrNegative = battery.ratio(test, Result::negative, known);
  auto accuracy = accuracyOf(performance);
  if (const auto partner = battery.partnerOf(test); partner && known[*partner]) {
    const auto& rates = battery.rates(test, known);
    accuracy = {Probability(rates[0].sick), Probability(rates[1].well)};
  }
  if (accuracy) step.frequencies.emplace(battery.scenario().population, pre, *accuracy);
  return step;
}

// `settledBy` is the test whose result made the matter certain, if the prior had not.
std::string contradiction(const Battery& battery, std::size_t test, const Results& known,
                          std::optional<std::size_t> settledBy, const Step& step) {
  const Scenario& scenario = battery.scenario();
  const auto named = [&](std::size_t each) {
    return findingName(scenario, each, resultOf(scenario.tests[each]).value_or(Result{}));
  };
  const Result result = resultOf(scenario.tests[test]).value_or(Result{});
  const auto partner = battery.partnerOf(test);
  if (partner && known[*partner] && step.ratio != battery.ratio(test, result, Results(known.size())) &&
      (!step.ratio || !settledBy || settledBy == partner))
    return say(Str::pairExcludes, {named(*partner), named(test)});
  if (!step.ratio || !settledBy) return say(Str::spokenAnswer, {named(test), whyImpossible(step.pre, step.ratio)});
  const bool ruledOut = step.pre.value() == 0;
  return say(Str::resultsContradict, {named(ruledOut ? test : *settledBy), named(ruledOut ? *settledBy : test)});
}

} // namespace

std::string whyImpossible(Probability prior, std::optional<LikelihoodRatio> ratio) {
  if (!ratio) return say(Str::impossibleForAll);
  return say(prior.value() == 0 ? Str::impossibleWithoutSick : Str::impossibleWithoutWell);
}

Expected<Evaluation> evaluate(const Scenario& scenario) {
  for (const auto check : {checkTests, checkThresholds, checkPriorSpread})
    if (const auto sound = check(scenario); !sound) return std::unexpected(sound.error());
  const Battery battery(scenario);
  Evaluation evaluation{.posterior = scenario.prior, .steps = {}};
  evaluation.steps.reserve(battery.size());
  Odds odds(scenario.prior);
  Results known(battery.size());
  std::optional<std::size_t> settledBy;
  for (std::size_t test = 0; test < battery.size(); ++test) {
    Step& step = evaluation.steps.emplace_back(stepAt(battery, test, known, evaluation.posterior));
    const auto result = resultOf(scenario.tests[test]);
    if (!result || !battery.counts(test)) continue;
    step.ratio = battery.ratio(test, *result, known);
    const auto updated = step.ratio ? odds.times(*step.ratio) : std::nullopt;
    if (!updated)
      return at(placeIn("tests", test),
                {ErrorCode::impossibleEvidence, contradiction(battery, test, known, settledBy, step)});
    if (updated->isCertain() && !odds.isCertain()) settledBy = test;
    odds = *updated;
    known[test] = result;
    if (step.ratio != LikelihoodRatio{1}) step.post = evaluation.posterior = odds.probability();
  }
  evaluation.thresholds = battery.thresholds(known);
  evaluation.interval = posteriorInterval(battery, known);
  return evaluation;
}

} // namespace bayeside
