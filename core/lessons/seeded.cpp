#include "core/lessons/seeded.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <utility>
#include <variant>

#include "core/diagnosis/evaluation.hpp"
#include "core/explain/case.hpp"
#include "core/explain/workup.hpp"
#include "core/probability/wording.hpp"
#include <random>

namespace bayeside {

namespace {

// The standard fixes this engine's output, but not that of its distributions.
class Dice {
public:
  Dice(std::uint32_t seed, QuestionKind kind) : engine_((std::uint64_t{std::to_underlying(kind)} << 32U) | seed) {}

  double between(unsigned lowest, unsigned highest) {
    return static_cast<double>(lowest + (engine_() % (highest - lowest + 1)));
  }
  Probability percent(unsigned lowest, unsigned highest) { return Probability(between(lowest, highest) / 100); }
  template <typename T> T oneOf(std::initializer_list<T> options) {
    return options.begin()[engine_() % options.size()];
  }
  Test test(Result result) { return {Accuracy{percent(55, 98), percent(55, 98)}, result}; }

private:
  std::mt19937_64 engine_;
};

Scenario draw(Dice& dice, QuestionKind kind) {
  const auto anyResult = [&] { return dice.oneOf({Result::positive, Result::negative}); };
  switch (kind) {
  case QuestionKind::negative: return {dice.percent(15, 85), {dice.test(Result::negative)}};
  case QuestionKind::ratio:
    return {dice.percent(6, 70),
            {{SingleRatio{{dice.oneOf({0.1, 0.2, 0.25, 0.4, 0.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0, 15.0})}}}}};
  case QuestionKind::twoTests: return {dice.percent(6, 50), {dice.test(Result::positive), dice.test(anyResult())}};
  case QuestionKind::decide:
    return {.prior = dice.percent(6, 70),
            .tests = {dice.test(anyResult())},
            .thresholds = Thresholds{dice.oneOf({0.05, 0.1, 0.15}), dice.oneOf({0.6, 0.7, 0.8})}};
  default: return {dice.percent(5, 30), {dice.test(Result::positive)}};
  }
}

// Whether the answer and the slips can all be told apart, and rounding cannot change a decision.
bool isFair(const Scenario& scenario) {
  const auto asked = posteriorWithAllSlips(scenario);
  if (!asked || asked->answer > 0.97) return false;
  const auto isNear = [](double a, double b, double times) {
    return std::abs(a - b) <= times * toleranceFor(std::max(a, b));
  };
  if (const auto* thresholds = std::get_if<Thresholds>(&scenario.thresholds))
    return !isNear(asked->answer, thresholds->test, 4.1) && !isNear(asked->answer, thresholds->treat, 4.1);
  for (auto slip = asked->slips.begin(); slip != asked->slips.end(); ++slip) {
    if (isNear(slip->value, asked->answer, 2.1)) return false;
    if (std::any_of(asked->slips.begin(), slip,
                    [&](const Slip& other) { return isNear(slip->value, other.value, 1.1); }))
      return false;
  }
  return true;
}

std::string factsOf(const Scenario& scenario, Phrasing phrasing) {
  const bool counts = phrasing == Phrasing::frequencies;
  const Test& first = scenario.tests.front();
  const auto rate = [&](Probability chance) {
    return counts ? countText(roundHalfUp(100 * chance.value())) : percentText(chance);
  };
  const double sick = roundHalfUp(scenario.population * scenario.prior.value());
  std::string text = counts ? say(Str::factPriorCounts, {countText(sick), countText(scenario.population)})
                            : say(Str::factPrior, {percentText(scenario.prior)});
  const auto append = [&](const std::string& sentence) { text.append(" ").append(sentence); };
  if (const auto* finding = std::get_if<SingleRatio>(&first.performance))
    append(say(Str::factRatio, {fieldNumber(finding->ratio.value)}));
  for (std::size_t index = 0; index < scenario.tests.size(); ++index) {
    const auto accuracy = accuracyOf(scenario.tests[index].performance);
    if (!accuracy) continue;
    const std::string name = scenario.tests.size() == 1 ? say(Str::aTest) : testName(scenario, index);
    if (counts && scenario.tests.size() == 1) {
      const Outcomes people = Frequencies(scenario.population, scenario.prior, *accuracy).people();
      append(say(Str::factTestCounts,
                 {countText(people.tp), countText(sick), countText(people.fp), countText(scenario.population - sick)}));
    } else if (counts) {
      append(
          say(Str::factTestPerHundred, {name, rate(accuracy->sensitivity), rate(accuracy->specificity.complement())}));
    } else {
      append(say(Str::factTest, {name, rate(accuracy->sensitivity), rate(accuracy->specificity)}));
    }
  }
  return text;
}

std::string resultsOf(const Scenario& scenario) {
  const auto word = [&](std::size_t test) {
    return resultName(scenario.tests[test], scenario.tests[test].result.value_or(Result::positive));
  };
  if (scenario.tests.size() == 2) return say(Str::factTwoResults, {word(0), word(1)});
  return scenario.tests.front().result ? say(Str::factResult, {word(0)}) : say(Str::factFinding);
}

Question tableQuestion(const Scenario& scenario) {
  const Accuracy accuracy = accuracyOf(scenario.tests.front().performance).value_or(Accuracy{});
  const Outcomes people = Frequencies(scenario.population, scenario.prior, accuracy).people();
  // Counts given outright would be the answer.
  Question question{.text = factsOf(scenario, Phrasing::probabilities), .document = documentFor(scenario)};
  for (const Groups group : {Groups::tp, Groups::fn, Groups::fp, Groups::tn}) {
    const Groups status = (group & Groups::sick) == group ? Groups::sick : Groups::well;
    Asked asked{say(specOf(countFieldOf(group)).label),
                true,
                people.of(group),
                0.5,
                {{"other-result", people.of(status) - people.of(group), Str::slipOtherResult},
                 {"everyone", roundHalfUp(scenario.population * accuracy.rateOf(group).value()), Str::slipEveryone}}};
    question.numbers.push_back(std::move(asked));
  }
  question.hints = {say(Str::hintImagine, {countText(scenario.population)}),
                    say(Str::hintSplitTable, {countText(people.of(Groups::sick)), countText(people.of(Groups::well))})};
  return question;
}

} // namespace

Question seededQuestion(std::uint32_t seed, QuestionKind kind, Phrasing phrasing) {
  Dice dice(seed, kind);
  Scenario scenario = draw(dice, kind);
  while (!isFair(scenario)) scenario = draw(dice, kind);
  const auto joined = [](const std::string& a, const std::string& b) { return say(Str::summaryValue, {a, b}); };
  if (kind == QuestionKind::table) {
    Question question = tableQuestion(scenario);
    const Accuracy accuracy = accuracyOf(scenario.tests.front().performance).value_or(Accuracy{});
    const auto inHundred = [](Probability chance) { return countText(roundHalfUp(100 * chance.value())); };
    if (phrasing == Phrasing::frequencies)
      question.text = joined(say(Str::factPriorCounts, {inHundred(scenario.prior), "100"}),
                             say(Str::factTestPerHundred, {say(Str::aTest), inHundred(accuracy.sensitivity),
                                                           inHundred(accuracy.specificity.complement())}));
    question.text = joined(question.text, say(Str::askTable, {countText(scenario.population)}));
    return question;
  }
  const std::string facts = joined(factsOf(scenario, phrasing), resultsOf(scenario));
  // isFair() has evaluated it.
  Question question = *posteriorQuestion(joined(facts, say(Str::askChance, {say(Str::theDisease)})), scenario);
  if (const auto* thresholds = std::get_if<Thresholds>(&scenario.thresholds)) {
    const double answer = question.numbers.front().answer;
    question.text = joined(facts, say(Str::askDecision, {percentText(Probability(thresholds->test)),
                                                         percentText(Probability(thresholds->treat))}));
    question.numbers.clear();
    question.choices = {say(Str::decideRuleOut), say(Str::testFurther), say(Str::decideTreat)};
    question.rightChoice = std::to_underlying(thresholds->at(answer));
    question.explanation = say(Str::decisionExplained, {percentText(Probability(answer))});
  }
  return question;
}

} // namespace bayeside
