#include <algorithm>

#include <catch2/catch_test_macros.hpp>

#include "core/explain/answer.hpp"
#include "core/explain/field_reading.hpp"
#include "core/explain/working.hpp"
#include "tests/support/examples.hpp"
#include <tuple>

using namespace bayeside;
using namespace bayeside::testing;

namespace {

std::string spoken(const Scenario& scenario) {
  const Answer answer = answerOf(Case(scenario));
  return answer.number + ". " + plainText(answer.sentence);
}

std::vector<std::string> stepsOf(const Method& method) {
  std::vector<std::string> steps(method.steps.size());
  std::ranges::transform(method.steps, steps.begin(), plainText);
  return steps;
}

} // namespace

TEST_CASE("The answer is a number and a sentence") {
  CHECK(spoken(scenarioOf(0.01, accuracy(0.8, 0.9))) ==
        "7.5%. Of 1,070 people who test positive, 80 have the disease.");
  CHECK(spoken(scenarioOf(0.01, accuracy(0.9, 0.9), Result::negative)) ==
        "0.11%. Of 8,920 people who test negative, 10 have the disease.");
  CHECK(spoken(scenarioOf(0, accuracy(0.9, 0.9))) == "0%. Of 1,000 people who test positive, none have the disease.");
  CHECK(spoken(scenarioOf(0.35, SingleRatio{{21}})) ==
        "92%. Of people with this finding, about 92 in 100 have the disease.");
}

TEST_CASE("The answer uses the names of the condition and the test") {
  Scenario scenario = scenarioOf(0.01, accuracy(0.8, 0.9));
  scenario.condition = "breast cancer";
  scenario.tests.front().name = "mammogram";
  CHECK(answerOf(Case(scenario)).caption == "chance of breast cancer after a positive mammogram");
  CHECK(spoken(scenario).ends_with("80 have breast cancer."));
}

TEST_CASE("Rounded people are called rounded") {
  const Scenario scenario = scenarioOf(0.001, accuracy(0.9, 0.99));
  CHECK(spoken(scenario) == "8.3%. Of about 109 people who test positive, 9 have the disease.");
  CHECK(Case(scenario).peopleText(Groups::fp) == "≈100");
  CHECK(plainText(answerFraction(Case(scenario))) == "9 ÷ (9 + 99.9) = 8.3%");
}

TEST_CASE("When rounding empties a group, the answer is worded from a population that is large enough") {
  const Scenario scenario = scenarioOf(0.001, accuracy(0.9, 0.99), Result::positive, 100);
  CHECK(spoken(scenario) == "8.3%. Of about 109 people who test positive, 9 have the disease (out of 10,000 tested).");
  CHECK(Case(scenario).peopleText(Groups::tp) == "fewer than 1");
  CHECK(populationToOffer(Case(scenario)) == 10'000);
  CHECK_FALSE(populationToOffer(Case(scenarioOf(0.01, accuracy(1, 0.9)))).has_value());
  CHECK(spoken(scenarioOf(1e-9, accuracy(0.999, 0.999), Result::negative)).contains("about 1 in 1e12"));
}

TEST_CASE("Counts that would seem to contradict the answer are not used") {
  // Among 100 people it would be 1 of 11, or 9.1%.
  CHECK(spoken(scenarioOf(0.01, accuracy(0.8, 0.9), Result::positive, 100)) ==
        "7.5%. Of 107 people who test positive, 8 have the disease (out of 1,000 tested).");
}

TEST_CASE("A test that is no better than chance is called so") {
  CHECK(answerOf(Case(scenarioOf(0.3, accuracy(0.4, 0.6)))).cautions.at(0).contains("says nothing"));
  CHECK(answerOf(Case(scenarioOf(0.3, accuracy(0.2, 0.3)))).cautions.at(0).contains("worse than chance"));
  CHECK(answerOf(Case(scenarioOf(0.3, accuracy(0.8, 0.9)))).cautions.empty());
}

TEST_CASE("An empty cell of a study means none seen, not certainty") {
  const Answer answer = answerOf(Case(scenarioOf(0.2, StudyCounts{{.tp = 12, .fp = 0, .fn = 8, .tn = 20}})));
  CHECK(answer.number == "≈100%");
  CHECK(plainText(answer.sentence) == "Of 1,200 people who test positive, about 1,200 have the disease.");
  // (1 − 0.139)²⁰ = 0.05.
  CHECK(answer.cautions.at(0).contains("no false positives among 20 without the disease"));
  CHECK(answer.cautions.at(0).contains("14%"));
  CHECK(answerOf(Case(scenarioOf(0.2, accuracy(0.6, 1)))).number == "100%");
}

TEST_CASE("A result that cannot occur is explained") {
  CHECK(spoken(scenarioOf(0, accuracy(0.9, 1)))
            .starts_with("No answer. This result cannot occur: only people with the disease"));
  CHECK(spoken(scenarioOf(0.3, accuracy(0, 1))).contains("never gives it"));
}

TEST_CASE("The working reaches the same answer in three ways") {
  const auto methods = workingOf(Case(scenarioOf(0.01, accuracy(0.8, 0.9))));
  REQUIRE(methods.size() == 3);
  const auto& [counts, formula, odds] = std::tie(methods[0], methods[1], methods[2]);
  CHECK(stepsOf(counts).at(2) == "10% of the other 9,900 test positive: 990 false positives.");
  CHECK(stepsOf(counts).back() == "80 ÷ (80 + 990) = 7.5%");
  CHECK(stepsOf(formula).at(2) == "P(+) = 0.8 × 0.01 + 0.1 × 0.99 = 0.107");
  CHECK(stepsOf(formula).back() == "P(D | +) = 0.8 × 0.01 ÷ 0.107 = 7.5%");
  CHECK(stepsOf(odds) == std::vector<std::string>{"Odds before = 1% : 99% = 1 : 99", "LR+ = 80% ÷ 10% = 8",
                                                  "Odds after = (1 : 99) × 8 = 1 : 12.4",
                                                  "As a probability, 1 ÷ (1 + 12.4) = 7.5%"});
}

TEST_CASE("A field says how it was read") {
  CHECK(plainText(readingOf(Field::sensitivity, 0.9, "flu")) == "90%: 90 in 100 people with flu test positive.");
  CHECK(plainText(readingOf(Field::sensitivity, 0.009, "flu")) ==
        "0.9%: 9 in 1,000 people with flu test positive. Did you mean 90%?");
  CHECK(plainText(readingOf(Field::specificity, 0.0099, "flu")).ends_with("Did you mean 99%?"));
  CHECK_FALSE(plainText(readingOf(Field::prior, 0.009, "flu")).contains("Did you mean"));
}

TEST_CASE("The sum under a figure does not round a half the other way than the figure does") {
  Scenario scenario = openingDocument().scenario;
  scenario.prior = Probability(0.001);
  scenario.tests = {{.performance = Accuracy{Probability(0.99), Probability(0.95)}, .result = Result::negative}};
  CHECK(plainText(answerFraction(Case(scenario))).starts_with("0.1 ÷ (0.1 + 9,490.5)"));
}
