#include <cmath>
#include <string>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include "core/diagnosis/battery.hpp"
#include "core/diagnosis/dependence.hpp"
#include "core/diagnosis/evaluation.hpp"
#include "core/diagnosis/pretest.hpp"
#include "core/document/document_json.hpp"
#include "core/document/link.hpp"
#include "core/document/lists.hpp"
#include "core/explain/exhibit.hpp"
#include "core/probability/estimates.hpp"
#include "tests/support/examples.hpp"

using namespace bayeside;
using namespace bayeside::testing;
using Catch::Matchers::WithinAbs;

namespace {

double posteriorOf(const Scenario& scenario) { return evaluate(scenario).value().posterior.value(); }

// NOLINTNEXTLINE(misc-no-recursion)
double averagePosterior(Scenario scenario, const Position& position, std::size_t test) {
  if (test == scenario.tests.size()) return position.share.total() * posteriorOf(scenario);
  const Scenario before = scenario;
  double sum = 0;
  for (std::size_t index = 0; index < resultCount(before.tests[test].performance); ++index) {
    const auto result = static_cast<Result>(index);
    scenario.tests[test].result = result;
    if (const auto after = Battery(before).after(position, test, result))
      sum += averagePosterior(scenario, *after, test + 1);
  }
  return sum;
}

double positivesAmong(Examples& examples, int people, double rate) {
  int positives = 0;
  for (int person = 0; person < people; ++person) positives += examples.uniform(0, 1) < rate ? 1 : 0;
  return positives;
}

// The share of simulated studies whose interval holds the true posterior after two positive results.
double coverage(int people, double sensitivity, double specificity, bool countsPrior) {
  constexpr int studies = 1000;
  constexpr double prior = 0.2;
  const double odds = prior / (1 - prior) * std::pow(sensitivity / (1 - specificity), 2);
  const double truth = odds / (1 + odds);
  Examples examples(41);
  int held = 0;
  for (int study = 0; study < studies; ++study) {
    Scenario scenario{Probability(prior), {}};
    if (countsPrior) {
      const PriorCounts counts{positivesAmong(examples, 100, prior), 100};
      scenario = {.prior = Probability(counts.sick / counts.total), .tests = {}, .priorSpread = counts};
    }
    for (int test = 0; test < 2; ++test) {
      const double tp = positivesAmong(examples, people, sensitivity);
      const double tn = positivesAmong(examples, people, specificity);
      scenario.tests.push_back(
          {StudyCounts{{.tp = tp, .fp = people - tn, .fn = people - tp, .tn = tn}}, Result::positive});
    }
    const Interval interval = evaluate(scenario).value().interval.value();
    held += interval.low.value() <= truth && truth <= interval.high.value() ? 1 : 0;
  }
  return static_cast<double>(held) / studies;
}

double pretest(const Workbench& workbench) { return pretestOf(workbench).value().prior.value(); }

} // namespace

TEST_CASE("The order of results does not matter, even for dependent tests") {
  Examples examples(40);
  for (int run = 0; run < 500; ++run) {
    Scenario scenario = examples.workup(true);
    const double posterior = posteriorOf(scenario);
    for (int swap = 0; swap < 6; ++swap) swapTests(scenario, examples.below(scenario.tests.size()));
    REQUIRE_THAT(posteriorOf(scenario), WithinAbs(posterior, 1e-13));
  }
}

TEST_CASE("The posteriors of all results average back to the prior") {
  Examples examples(42);
  for (int run = 0; run < 150; ++run) {
    const Scenario scenario = examples.workup(true);
    REQUIRE_THAT(averagePosterior(scenario, positionAt(scenario.prior, Results(scenario.tests.size())), 0),
                 WithinAbs(scenario.prior.value(), 1e-12));
  }
}

TEST_CASE("The 95% interval holds the truth in about 95% of simulated studies") {
  CHECK_THAT(coverage(200, 0.8, 0.8, false), WithinAbs(0.95, 0.02));
  CHECK_THAT(coverage(200, 0.8, 0.8, true), WithinAbs(0.95, 0.02));
  // A third of these studies have no false positive.
  CHECK(coverage(20, 0.9, 0.95, false) >= 0.93);
}

TEST_CASE("Joint counts give the shares that were counted") {
  // The CASS data.
  Scenario scenario{Probability(608.0 / 871),
                    {{accuracy(0.5, 0.5), Result::negative}, {accuracy(0.5, 0.5), Result::negative}}};
  scenario.tests[1].tie = Tie{};
  REQUIRE(setJointCounts(scenario, 1, {{{473, 22}, {29, 46}, {81, 44}, {25, 151}}}));
  CHECK_THAT(posteriorOf(scenario), WithinAbs(25.0 / 176, 1e-14));
  const Pair pair = Pair::of(scenario, 1).value();
  CHECK_THAT(pair.whenBothPositive().sensitivity.value(), WithinAbs(473.0 / 608, 1e-14));
  CHECK_THAT(pair.whenEitherPositive().specificity.value(), WithinAbs(151.0 / 263, 1e-14));
  scenario.tests[1].tie.reset();
  CHECK_THAT(posteriorOf(scenario), WithinAbs(0.061, 0.0005));
}

TEST_CASE("Grouped findings count once") {
  Scenario scenario{Probability(0.5), {{SingleRatio{{3}}}, {SingleRatio{{9}}}}};
  scenario.tests[1].tie = Tie{Tie::Kind::countsAsOne, 0};
  CHECK_THAT(posteriorOf(scenario), WithinAbs(0.75, 1e-15));
}

TEST_CASE("Results that contradict each other are named") {
  const Scenario scenario{Probability(0.5),
                          {{accuracy(0.5, 1), Result::positive, "Biopsy"},
                           {accuracy(0.7, 0.7), Result::positive, "X-ray"},
                           {accuracy(1, 0.5), Result::negative, "Scan"}}};
  const std::string message = evaluate(scenario).error().message;
  CHECK(message.contains("Biopsy"));
  CHECK(message.contains("Scan"));
  CHECK_FALSE(message.contains("X-ray"));
}

TEST_CASE("The answer says when a test cannot help") {
  Document document = openingDocument();
  document.view = View::workup;
  document.scenario = {.prior = Probability(0.5),
                       .tests = {{accuracy(0.6, 0.6)}, {accuracy(0.3, 0.7)}},
                       .thresholds = Thresholds{0.1, 0.9}};
  const Answer answer = answerOf(exhibitOf(document));
  std::string said;
  for (const std::string& caution : answer.cautions) said += caution;
  for (const RichText& note : answer.notes) said += plainText(note);
  CHECK(said.contains("No better than chance: Test 2"));
  CHECK(said.contains("No result of Test 1 and Test 2 could change the decision"));
}

TEST_CASE("Each reading of the workbench gives its pre-test probability") {
  using Patient = CoronaryPatient;
  CHECK(pretest({.reading = Reading::indifference, .alternatives = 5}) == 0.2);
  CHECK(pretest({.counts = {3, 12}}) == 0.25);
  CHECK_THAT(pretest({.reading = Reading::adjusted, .counts = {1, 4}, .adjustments = {{"smokes", {3}}}}),
             WithinAbs(0.5, 1e-15));
  CHECK(pretest({.reading = Reading::personal, .stake = 8, .against = 2}) == 0.8);
  CHECK_THAT(pretest({.reading = Reading::group, .estimates = "Name\tEstimate\nA\t10\nB\t70%\nC\t12,5"}),
             WithinAbs(0.125, 1e-15));
  CHECK(pretest({.reading = Reading::group, .estimates = "10\n20", .agreed = 0.3}) == 0.3);
  CHECK_FALSE(readEstimates("0.1\n0.2"));
  CHECK(readEstimates("Student 1\t10\nStudent 2\t20\nStudent 3\t") == std::vector{0.1, 0.2});

  const Patient man{Patient::Age::fifties, Patient::Sex::man, Patient::Symptom::typical};
  CHECK(pretest({.source = ReferenceClass::esc2013, .patient = man}) == 0.77);
  CHECK(pretest({.source = ReferenceClass::esc2019, .patient = man}) == 0.32);
  const Pretest rounded =
      pretestOf({.source = ReferenceClass::esc2019,
                 .patient = {Patient::Age::thirties, Patient::Sex::man, Patient::Symptom::dyspnoea}})
          .value();
  CHECK(rounded.prior.value() == 0.005);
  CHECK(rounded.isRoundedZero);
}

TEST_CASE("Work-ups and differentials come back whole from links and files") {
  Examples examples(43);
  for (int run = 0; run < 300; ++run) {
    const Document document = examples.advancedDocument();
    CAPTURE(describe(document));
    const auto read = readDocumentJson(writeDocumentJson(document));
    REQUIRE(read.error_or(Error{}).message.empty());
    REQUIRE(writeDocumentJson(*read) == writeDocumentJson(document));
    REQUIRE(exhibitOf(*read).problem == exhibitOf(document).problem);
    REQUIRE(read->differential == document.differential);
    REQUIRE(read->workbench == document.workbench);
    REQUIRE(readLink(writeLink(document)).value().document == *read);
  }
}
