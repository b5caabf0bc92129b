#include "core/lessons/question.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/diagnosis/evaluation.hpp"
#include "core/explain/exhibit.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {

namespace {

std::vector<std::size_t> stepsWithResults(const Evaluation& evaluation) {
  std::vector<std::size_t> steps;
  for (std::size_t index = 0; index < evaluation.steps.size(); ++index)
    if (evaluation.steps[index].ratio) steps.push_back(index);
  return steps;
}

void addTableSlips(Asked& asked, const Frequencies& table, Result result) {
  const auto add = [&](std::string_view name, Groups part, Groups whole, Str feedback) {
    if (const auto chance = table.chance(part, whole)) asked.slips.push_back({name, chance->value(), feedback});
  };
  const bool isPositive = result == Result::positive;
  const Groups sick = isPositive ? Groups::tp : Groups::fn;
  add("sensitivity", Groups::tp, Groups::sick, Str::slipSensitivity);
  add("specificity", Groups::tn, Groups::well, Str::slipSpecificity);
  add("joint", sick, Groups::everyone, Str::slipJoint);
  if (!isPositive) {
    add("miss-rate", Groups::fn, Groups::sick, Str::slipMissRate);
    add("complement", Groups::tn, Groups::negative, Str::slipComplement);
  }
  // Whole people give a slightly different share, which is right too.
  const double withResult = table.people().of(isPositive ? Groups::positive : Groups::negative);
  if (const double people = table.people().of(sick); people > 0 && people < withResult) {
    const double share = people / withResult;
    if (const double gap = std::abs(share - asked.answer); gap > 1e-9)
      asked.tolerance = std::max(asked.tolerance, gap + toleranceFor(share));
  }
}

std::vector<std::string> hintsFor(const Scenario& scenario) {
  const Test& test = scenario.tests.front();
  if (scenario.tests.size() > 1)
    return {say(Str::hintOneAtATime), say(Str::hintOdds, {oddsText(scenario.prior)}), say(Str::hintRatios),
            say(Str::hintBackFromOdds)};
  const auto accuracy = accuracyOf(test.performance);
  if (!accuracy || test.result == std::nullopt)
    return {say(Str::hintOdds, {oddsText(scenario.prior)}), say(Str::hintMultiply), say(Str::hintBackFromOdds)};
  const Outcomes people = Frequencies(scenario.population, scenario.prior, *accuracy).people();
  const bool isPositive = test.result == Result::positive;
  const std::string result = say(isPositive ? Str::positive : Str::negative);
  return {say(Str::hintImagine, {countText(scenario.population)}),
          say(Str::hintSplit, {countText(people.of(Groups::sick)), countText(people.of(Groups::well)), result}),
          say(Str::hintShare,
              {countText(isPositive ? people.tp : people.fn), countText(isPositive ? people.fp : people.tn), result})};
}

} // namespace

double toleranceFor(double probability) { return std::min(0.005, 0.05 * probability); }

Expected<Asked> posteriorWithAllSlips(const Scenario& scenario) {
  return evaluate(scenario).transform([&](const Evaluation& evaluation) {
    const double answer = evaluation.posterior.value();
    const double prior = scenario.prior.value();
    Asked asked{say(Str::yourEstimate), false, answer, toleranceFor(answer), {{"prior", prior, Str::slipPrior}}};
    const std::vector<std::size_t> steps = stepsWithResults(evaluation);
    double multiplied = prior;
    for (const std::size_t index : steps) multiplied *= evaluation.steps[index].ratio.value_or(LikelihoodRatio{}).value;
    if (steps.size() == 1) {
      if (const auto& table = evaluation.steps[steps.front()].frequencies)
        addTableSlips(asked, *table, scenario.tests[steps.front()].result.value_or(Result::positive));
    } else if (steps.size() > 1) {
      asked.slips.push_back({"first-only", evaluation.steps[steps.front()].post.value(), Str::slipFirstOnly});
      if (const auto alone = update(scenario.prior, evaluation.steps[steps.back()].ratio.value_or(LikelihoodRatio{})))
        asked.slips.push_back({"last-only", alone->value(), Str::slipLastOnly});
    }
    asked.slips.push_back({"multiplied", multiplied, Str::slipMultiplied});
    if (answer < 1) asked.slips.push_back({"odds", answer / (1 - answer), Str::slipOdds});
    std::erase_if(asked.slips, [](const Slip& slip) { return slip.value > 1 || std::isnan(slip.value); });
    return asked;
  });
}

Expected<Asked> posteriorToAsk(const Scenario& scenario) {
  return posteriorWithAllSlips(scenario).transform([](Asked asked) {
    std::erase_if(asked.slips, [&](const Slip& slip) { return isRight(asked, slip.value); });
    return asked;
  });
}

Document documentFor(const Scenario& scenario) {
  Document document{scenario, std::nullopt, defaultDisplay(scenario),
                    needsWorkup(scenario) ? View::workup : View::test};
  document.display.working = true;
  return document;
}

Expected<Question> posteriorQuestion(std::string text, const Scenario& scenario) {
  return posteriorToAsk(scenario).transform([&](Asked asked) {
    return Question{.text = std::move(text),
                    .document = documentFor(scenario),
                    .numbers = {std::move(asked)},
                    .hints = hintsFor(scenario)};
  });
}

Expected<Question> ownQuestion(const std::string& vignette, const Scenario& scenario) {
  const Document document = documentFor(scenario);
  const Exhibit exhibit = exhibitOf(document);
  if (std::ranges::none_of(scenario.tests, [](const Test& test) { return resultOf(test).has_value(); }))
    return invalid(say(Str::questionNeedsResult));
  std::string text = vignette;
  for (const std::string& line : inputLines(exhibit)) text.append("\n").append(line);
  if (!exhibit.workup && !exhibit.subject.isSingleRatio())
    text.append("\n").append(
        say(Str::resultIs, {resultWord(exhibit.subject.observed().groups), exhibit.subject.test().name}));
  return posteriorQuestion(text + "\n" + say(Str::askChance, {conditionOf(scenario)}), scenario);
}

bool isRight(const Asked& asked, double value) {
  return std::abs(value - asked.answer) <= asked.tolerance * (1 + 1e-9);
}

const Slip* slipBehind(const Asked& asked, double value) {
  const auto nearest =
      std::ranges::min_element(asked.slips, {}, [&](const Slip& slip) { return std::abs(slip.value - value); });
  if (nearest == asked.slips.end() || isRight(asked, value)) return nullptr;
  return std::abs(nearest->value - value) <=
                 (asked.isCount ? asked.tolerance : toleranceFor(nearest->value)) * (1 + 1e-9)
             ? &*nearest
             : nullptr;
}

std::string valueText(const Asked& asked, double value) {
  return asked.isCount ? countText(value) : percentText(Probability(value));
}

std::string answerText(const Question& question) {
  if (question.numbers.empty()) return question.choices[question.rightChoice];
  if (question.numbers.size() == 1) return valueText(question.numbers.front(), question.numbers.front().answer);
  std::vector<std::string> parts;
  parts.reserve(question.numbers.size());
  for (const Asked& asked : question.numbers)
    parts.push_back(say(Str::summaryValue, {asked.label, valueText(asked, asked.answer)}));
  return listText(parts);
}

std::vector<std::string> workedLines(const Question& question) {
  std::vector<std::string> lines;
  if (const auto methods = workingOf(exhibitOf(question.document)); !methods.empty())
    for (const RichText& step : methods.front().steps) lines.push_back(plainText(step));
  if (!question.explanation.empty()) lines.push_back(question.explanation);
  return lines;
}

} // namespace bayeside
