#include <algorithm>
#include <cmath>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include "core/diagnosis/evaluation.hpp"
#include "tests/support/examples.hpp"

using namespace bayeside;
using namespace bayeside::testing;
using Catch::Matchers::WithinRel;

TEST_CASE("Whole people add up, and each group is within one person of its expected size") {
  Examples examples(4);
  for (int run = 0; run < 5000; ++run) {
    const double population = std::round(std::pow(10.0, examples.uniform(2, 8)));
    const Frequencies table(population, examples.probability(), {examples.probability(), examples.probability()});
    REQUIRE(table.people().of(Groups::everyone) == population);
    for (const Groups group : fourGroups) {
      const double people = table.people().of(group);
      REQUIRE(people >= 0);
      REQUIRE(people == std::floor(people));
      REQUIRE(std::abs(people - table.expected().of(group)) <= 1);
    }
  }
}

// Whole-number arithmetic is the independent method.
TEST_CASE("Half a person rounds up, wherever binary fractions would put it") {
  for (std::int64_t sensitivity = 1; sensitivity < 100; ++sensitivity) {
    for (std::int64_t specificity = 99'900; specificity < 100'000; ++specificity) {
      const auto test = accuracy(static_cast<double>(sensitivity) / 100, static_cast<double>(specificity) / 100'000);
      const Outcomes people = Frequencies(10'050, Probability(50.0 / 10'050), test).people();
      REQUIRE(std::lround(people.tp) == ((50 * sensitivity) + 50) / 100);
      REQUIRE(std::lround(people.fp) == (100'000 - specificity + 5) / 10);
    }
  }
}

TEST_CASE("Updating the odds gives the same answer as the table") {
  Examples examples(5);
  for (int run = 0; run < 5000; ++run) {
    const Scenario scenario = examples.scenario();
    const Test& test = scenario.tests.front();
    const auto given = accuracyOf(test.performance);
    if (!given) continue;
    const Frequencies table(scenario.population, scenario.prior, *given);
    const Groups withResult = groupsWith(test.result.value());
    const auto fromTable = table.chance(withResult & Groups::sick, withResult);
    const auto evaluation = evaluate(scenario);
    REQUIRE(evaluation.has_value() == fromTable.has_value());
    if (!evaluation) continue;
    REQUIRE(evaluation->posterior.isCertain() == fromTable.value().isCertain());
    const bool underflows = std::ranges::any_of(
        fourGroups, [&](Groups group) { return table.shares().of(group) > 0 && table.shares().of(group) < 1e-290; });
    if (!underflows) REQUIRE_THAT(evaluation->posterior.value(), WithinRel(fromTable.value().value(), 1e-12));
  }
}

TEST_CASE("Two likelihood ratios give back the sensitivity and specificity that they came from") {
  for (const Accuracy& original : {accuracy(0.8, 0.9), accuracy(0.2, 0.3), accuracy(1, 0.95), accuracy(0.6, 1),
                                   accuracy(1, 1), accuracy(0, 0), accuracy(0, 0.4), accuracy(0.3, 0)}) {
    const RatioPair ratios{likelihoodRatio(original, Result::positive).value(),
                           likelihoodRatio(original, Result::negative).value()};
    REQUIRE(checkConsistent(ratios).has_value());
    CHECK_THAT(accuracyOf(ratios).value().sensitivity.value(), WithinRel(original.sensitivity.value(), 1e-14));
    CHECK_THAT(accuracyOf(ratios).value().specificity.value(), WithinRel(original.specificity.value(), 1e-14));
  }
}

TEST_CASE("Nothing is assumed from a single ratio, or from two ratios of 1") {
  CHECK_FALSE(accuracyOf(SingleRatio{{21}}).has_value());
  CHECK_FALSE(likelihoodRatio(SingleRatio{{21}}, Result::negative).has_value());
  CHECK_FALSE(accuracyOf(RatioPair{}).has_value());
  CHECK(evaluate(scenarioOf(0.3, RatioPair{})).value().posterior.value() == 0.3);
  CHECK_FALSE(checkConsistent(RatioPair{{1}, {0.5}}).has_value());
}

TEST_CASE("Error rates are the complements of sensitivity and specificity") {
  CHECK(accuracyOf(ErrorRates{Probability(0.2), Probability(0.1)}) == accuracy(0.8, 0.9));
}

TEST_CASE("Evidence too strong for a double still cancels, and never becomes certainty") {
  Scenario scenario{.prior = Probability(0.25), .tests = std::vector(25, Test{SingleRatio{{1e20}}})};
  CHECK_FALSE(evaluate(scenario).value().posterior.isCertain());
  scenario.tests.resize(50, Test{SingleRatio{{1e-20}}});
  CHECK_THAT(evaluate(scenario).value().posterior.value(), WithinRel(0.25, 1e-13));
}

TEST_CASE("A result that contradicts a certainty has no posterior, and names its test") {
  Scenario scenario = scenarioOf(0.5, accuracy(1, 1));
  scenario.tests.push_back({accuracy(1, 1), Result::negative});
  const Error error = evaluate(scenario).error();
  CHECK(error.code == ErrorCode::impossibleEvidence);
  CHECK(error.message.starts_with("tests[1]"));
  CHECK(evaluate(scenarioOf(0, accuracy(0.9, 1))).error().code == ErrorCode::impossibleEvidence);
  CHECK(evaluate(scenarioOf(0.3, accuracy(0, 1))).error().code == ErrorCode::impossibleEvidence);
}
