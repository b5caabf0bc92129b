#include "core/explain/workup_answer.hpp"

#include <algorithm>

#include "core/diagnosis/ties.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

Span thresholdSpan(double threshold) { return strong(percentText(Probability(threshold))); }

RichText sentenceOf(const Workup& workup) {
  const Evaluation& evaluation = workup.evaluation();
  const auto& thresholds = evaluation.thresholds;
  if (!thresholds)
    return compose(workup.counted().empty() ? Str::priorAsFrequency : Str::resultsAsFrequency,
                   {strong(frequencyText(evaluation.posterior), Groups::sick), conditionOf(workup.scenario())});
  const Decision decision = thresholds->at(evaluation.posterior.value());
  const auto next = workup.nextTest();
  const Span verdict = strong(decisionName(decision, next.has_value()));
  if (decision == Decision::treat) return compose(Str::becauseAbove, {verdict, thresholdSpan(thresholds->treat)});
  if (decision == Decision::ruleOut)
    return compose(thresholds->test < thresholds->treat ? Str::becauseBelow : Str::becauseBelowOnly,
                   {verdict, thresholdSpan(thresholds->test)});
  return compose(next ? Str::becauseBetween : Str::becauseNoTestLeft,
                 {verdict, thresholdSpan(thresholds->test), thresholdSpan(thresholds->treat),
                  next ? testName(workup.scenario(), *next) : ""});
}

bool couldChangeDecision(const Workup& workup, std::size_t test) {
  const Scenario& scenario = workup.scenario();
  const Probability now = workup.evaluation().posterior;
  for (std::size_t result = 0; result < resultCount(scenario.tests[test].performance); ++result) {
    const auto ratio = workup.battery().ratio(test, static_cast<Result>(result), workup.known());
    const auto after = ratio ? update(now, *ratio) : std::nullopt;
    if (after && finalDecision(scenario, *after) != finalDecision(scenario, now)) return true;
  }
  return false;
}

bool saysNothing(const Performance& performance) {
  for (std::size_t result = 0; result < resultCount(performance); ++result)
    if (!nearlyEqual(likelihoodRatio(performance, static_cast<Result>(result)).value_or(LikelihoodRatio{}).value, 1))
      return false;
  return resultCount(performance) > 1;
}

std::vector<std::string> uncountedResults(const Scenario& scenario) {
  std::vector<std::string> names;
  for (std::size_t index = 0; index < scenario.tests.size(); ++index) {
    const Test& test = scenario.tests[index];
    if (test.tie && test.tie->kind == Tie::Kind::countsAsOne && resultOf(test) &&
        !resultOf(scenario.tests[test.tie->other]))
      names.push_back(testName(scenario, index));
  }
  return names;
}

std::vector<std::string> cautionsOf(const Workup& workup) {
  const Scenario& scenario = workup.scenario();
  std::vector<std::string> useless;
  std::vector<std::string> reversed;
  std::vector<std::string> idle;
  for (std::size_t test = 0; test < scenario.tests.size(); ++test) {
    if (!workup.battery().counts(test)) continue;
    const Performance& performance = scenario.tests[test].performance;
    if (saysNothing(performance)) useless.push_back(testName(scenario, test));
    else if (accuracyOf(performance) &&
             likelihoodRatio(performance, Result::positive).value_or(LikelihoodRatio{}).value < 1)
      reversed.push_back(testName(scenario, test));
    if (workup.evaluation().thresholds && !workup.known()[test] && !couldChangeDecision(workup, test))
      idle.push_back(testName(scenario, test));
  }
  std::vector<std::string> cautions;
  if (const auto names = uncountedResults(scenario); !names.empty())
    cautions.push_back(say(Str::standInNotDone, {listText(names)}));
  if (const std::string caution = optimismIn(scenario); !caution.empty()) cautions.push_back(caution);
  if (!useless.empty()) cautions.push_back(say(Str::noBetterThanChance, {listText(useless)}));
  if (!reversed.empty()) cautions.push_back(say(Str::reversedTests, {listText(reversed)}));
  if (!idle.empty()) cautions.push_back(say(Str::cannotChangeDecision, {listText(idle)}));
  if (workup.evaluation().posterior.isCertain() && restsOnEmptyCell(scenario))
    cautions.push_back(say(Str::noneSeenInStudy));
  return cautions;
}

// What the answer would be if every tie were ignored, where that is another number.
std::optional<RichText> independenceNote(const Workup& workup) {
  if (std::ranges::none_of(workup.scenario().tests, [](const Test& test) { return test.tie.has_value(); }))
    return std::nullopt;
  Scenario independent = workup.scenario();
  for (Test& test : independent.tests) test.tie.reset();
  const auto evaluation = evaluate(independent);
  if (!evaluation || percentText(evaluation->posterior) == percentText(workup.evaluation().posterior))
    return std::nullopt;
  return compose(Str::ifIndependentNote, {strong(chanceText(independent, evaluation->posterior))});
}

// Rounded onto a threshold that it has not reached, or has passed, the chance would seem to contradict the decision.
std::optional<RichText> roundingNote(Probability chance, const Thresholds& thresholds) {
  for (const double threshold : {thresholds.test, thresholds.treat})
    if (percentText(chance) == percentText(Probability(threshold)) && fieldPercent(chance) != percentText(chance))
      return compose(Str::beforeRounding, {strong(fieldPercent(chance))});
  return std::nullopt;
}

std::vector<RichText> byOdds(const Workup& workup) {
  const Probability prior = workup.scenario().prior;
  std::vector<RichText> steps{
      compose(Str::oddsFromPrior, {fieldPercent(prior), fieldPercent(prior.complement()), strong(oddsText(prior))})};
  for (const std::size_t test : workup.counted()) {
    const Step& step = workup.evaluation().steps[test];
    steps.push_back(compose(Str::oddsStep, {workup.findingName(test), oddsText(step.pre),
                                            numberText(step.ratio.value_or(LikelihoodRatio{}).value, 4),
                                            strong(oddsText(step.post))}));
  }
  const auto [inFavour, against] = oddsSides(workup.evaluation().posterior);
  steps.push_back(compose(Str::oddsToProbability,
                          {inFavour, against, strong(chanceText(workup.scenario(), workup.evaluation().posterior))}));
  return steps;
}

std::vector<RichText> byStakes(const Workup& workup, const Stakes& stakes, const Thresholds& thresholds) {
  const auto number = [](double value) { return numberText(value, 4); };
  const std::string benefit = number(stakes.benefit);
  const std::string harm = number(stakes.harm);
  std::vector<RichText> steps{compose(Str::pivotStep, {harm, benefit, thresholdSpan(stakes.pivot())})};
  const auto next = workup.nextTest();
  if (!next) return steps;
  const std::string name = testName(workup.scenario(), *next);
  const auto rules = treatmentRules(workup.battery().rates(*next, workup.known()));
  if (thresholds.test == thresholds.treat || rules.size() > 1) {
    steps.push_back(compose(thresholds.test == thresholds.treat ? Str::neverWorthIt : Str::comparedDirectly, {name}));
    return steps;
  }
  const auto [caught, alarmed] = rules.front();
  const std::string testHarm = number(workup.battery().stakesFor(stakes, *next).testHarm);
  steps.push_back(compose(Str::ruleStep, {name, number(caught), number(alarmed)}));
  steps.push_back(compose(Str::testThresholdStep,
                          {number(alarmed), harm, testHarm, number(caught), benefit, thresholdSpan(thresholds.test)}));
  steps.push_back(compose(Str::treatThresholdStep, {number(Probability(alarmed).complement().value()), harm, testHarm,
                                                    number(Probability(caught).complement().value()), benefit,
                                                    thresholdSpan(thresholds.treat)}));
  return steps;
}

} // namespace

Answer answerOf(const Workup& workup) {
  const Scenario& scenario = workup.scenario();
  const Evaluation& evaluation = workup.evaluation();
  const std::size_t results = workup.counted().size();
  Answer answer{.number = chanceText(scenario, evaluation.posterior),
                .caption = say(results == 0 ? Str::chanceBeforeResults
                                            : (results == 1 ? Str::chanceAfterOne : Str::chanceAfterSeveral),
                               {conditionOf(scenario), countText(results)}),
                .sentence = sentenceOf(workup),
                .cautions = cautionsOf(workup),
                .terms = {{Str::oddsBefore, Str::oddsBeforeGloss, oddsText(scenario.prior)},
                          {Str::oddsAfter, Str::oddsAfterGloss, oddsText(evaluation.posterior)}}};
  if (const auto& thresholds = evaluation.thresholds) {
    answer.terms.push_back({Str::ruleOutBelow, Str::testThresholdGloss, percentText(Probability(thresholds->test))});
    answer.terms.push_back({Str::treatFrom, Str::treatThresholdGloss, percentText(Probability(thresholds->treat))});
    if (auto note = roundingNote(evaluation.posterior, *thresholds)) answer.notes.push_back(std::move(*note));
  }
  if (const auto& interval = evaluation.interval) {
    answer.notes.push_back(intervalNote(*interval));
    if (const auto& thresholds = evaluation.thresholds;
        thresholds && thresholds->at(interval->low.value()) != thresholds->at(interval->high.value()))
      answer.notes.push_back(compose(Str::intervalCrosses));
  }
  if (auto note = independenceNote(workup)) answer.notes.push_back(std::move(*note));
  return answer;
}

std::vector<Method> workingOf(const Workup& workup) {
  std::vector<Method> methods{{Str::byOdds, byOdds(workup)}};
  if (const auto* stakes = std::get_if<Stakes>(&workup.scenario().thresholds))
    methods.push_back(
        {Str::thresholds, byStakes(workup, *stakes, workup.evaluation().thresholds.value_or(Thresholds{}))});
  return methods;
}

std::vector<std::string> inputLines(const Scenario& scenario) {
  const auto item = [](Field field, double value) {
    return say(Str::summaryValue, {say(specOf(field).label), fieldText(field, value)});
  };
  const auto both = [](const std::string& first, const std::string& second) {
    return say(Str::listed, {first, second});
  };
  std::vector lines{item(Field::prior, scenario.prior.value())};
  for (std::size_t index = 0; index < scenario.tests.size(); ++index) {
    const Test& test = scenario.tests[index];
    const auto result = resultOf(test);
    std::string details = performanceText(test);
    if (test.cost) details = both(details, item(Field::cost, *test.cost));
    if (const auto& tie = test.tie)
      details = both(details, say(tie->kind == Tie::Kind::covaries ? Str::dependsOn : Str::countsWith,
                                  {testName(scenario, tie->other)}));
    if (const auto& tie = test.tie; tie && tie->kind == Tie::Kind::covaries)
      details = both(details, both(item(Field::covarianceSick, tie->covariance.sick),
                                   item(Field::covarianceWell, tie->covariance.well)));
    lines.push_back(say(Str::branchDescription,
                        {result ? findingName(scenario, index, *result) : testName(scenario, index), details}));
  }
  if (const auto* typed = std::get_if<Thresholds>(&scenario.thresholds))
    lines.push_back(both(item(Field::testThreshold, typed->test), item(Field::treatThreshold, typed->treat)));
  if (const auto* stakes = std::get_if<Stakes>(&scenario.thresholds))
    lines.push_back(both(both(item(Field::benefit, stakes->benefit), item(Field::harm, stakes->harm)),
                         item(Field::testHarm, stakes->testHarm)));
  return lines;
}

} // namespace bayeside
