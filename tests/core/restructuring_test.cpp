#include <cmath>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include "core/exports/exports.hpp"
#include "core/state/action.hpp"
#include "core/state/editing.hpp"

using namespace bayeside;

namespace {

void enterAt(State& state, Slot slot, const char* text) {
  apply(state, action::Type{slot, text});
  apply(state, action::Commit{slot});
}

void show(State& state, View view) { apply(state, action::Choose{Option::view, std::to_underlying(view)}); }

State threeTests() {
  State state;
  show(state, View::workup);
  for (int added = 0; added < 2; ++added) apply(state, action::Add{List::tests});
  return state;
}

} // namespace

TEST_CASE("Going back to One test loses no test") {
  State state = threeTests();
  enterAt(state, {Field::sensitivity, 2}, "55");
  show(state, View::test);
  enterAt(state, Field::prior, "20");
  show(state, View::workup);
  CHECK(state.document.scenario.prior.value() == 0.2);
  CHECK(contentOf(state, {Field::sensitivity, 2}).text == "55%");
}

TEST_CASE("Mistyped text stays with its test when tests move or go, and undo brings a test back") {
  State state = threeTests();
  enterAt(state, {Field::sensitivity, 2}, "ninety");
  apply(state, action::Swap{1});
  CHECK(fieldToFix(state) == Slot(Field::sensitivity, 1));
  apply(state, action::Remove{{List::tests, 0}});
  CHECK(contentOf(state, Field::sensitivity).text == "ninety");
  apply(state, action::Remove{{List::tests, 0}});
  CHECK_FALSE(fieldToFix(state));
  apply(state, action::Type{{Field::sensitivity, 2}, "5"});
  apply(state, action::Undo{});
  CHECK(state.document.scenario.tests.size() == 2);
}

TEST_CASE("Inputs that do not fit together are kept, beside the last figures that did") {
  State state = threeTests();
  apply(state, action::Choose{Option::thresholds, 1});
  enterAt(state, Field::testThreshold, "95");
  CHECK(contentOf(state, Field::testThreshold).text == "95%");
  CHECK(exhibitOf(state).problem.contains("cannot be above the treatment threshold (90%)"));
  CHECK(lastSoundExhibit(state).value().workup.value().evaluation().thresholds == Thresholds{0.1, 0.9});
  CHECK_FALSE(exportHandout(state).contains("<svg"));
  enterAt(state, Field::treatThreshold, "99");
  CHECK(exhibitOf(state).problem.empty());
}

TEST_CASE("An emptied cell is a blank, and priors over 100% say what is allowed") {
  State state;
  show(state, View::differential);
  apply(state, action::Choose{Option::presence, 0});
  enterAt(state, Field::otherGiven, "");
  CHECK_FALSE(state.document.differential.findings[0].other);
  CHECK(answerOf(exhibitOf(state)).cautions.at(0).contains("blank for Something else"));
  enterAt(state, Field::diseasePrior, "90");
  CHECK(exhibitOf(state).problem.contains("add up to 130%"));
}

TEST_CASE("A repeated test has the same figures and a result of its own") {
  State state;
  enterAt(state, Field::prior, "1");
  enterAt(state, Field::sensitivity, "90");
  enterAt(state, Field::specificity, "95");
  enterAt(state, Field::testName, "swab");
  show(state, View::workup);
  apply(state, action::Repeat{0});
  const auto& tests = state.document.scenario.tests;
  REQUIRE(tests.size() == 2);
  CHECK(tests[1].name == "swab, repeated");
  CHECK_FALSE(tests[1].result);
  apply(state, action::Choose{Option::result, std::to_underlying(Result::positive), 1});
  // Odds of 1 to 99, times 18 twice.
  CHECK(std::abs(evaluate(state.document.scenario).value().posterior.value() - (324.0 / 423)) < 1e-12);

  state.document.scenario.tests[0].performance = StudyCounts{{90, 10, 5, 95}};
  apply(state, action::Repeat{0});
  CHECK(tests.size() == 2);
}

TEST_CASE("Lists stop at their limits, and locks hold for whole rows") {
  State state = threeTests();
  for (int added = 0; added < 60; ++added) apply(state, action::Add{List::tests});
  apply(state, action::Repeat{0});
  CHECK(state.document.scenario.tests.size() == mostTests);
  state.embed[EmbedOption::lock] = 1U << std::to_underlying(Lock::test);
  const Document before = state.document;
  for (const Action& action :
       std::vector<Action>{action::Remove{{List::tests, 1}}, action::Add{List::findings}, action::Paste{"\tA\nB\t5"},
                           action::Choose{Option::tie, 1, 1}, action::Choose{Option::clearDifferential, 0}})
    apply(state, action);
  CHECK(state.document == before);
}

TEST_CASE("Changing a choice back brings back what was typed") {
  State state = threeTests();
  apply(state, action::Choose{Option::thresholds, 2});
  enterAt(state, Field::benefit, "9");
  apply(state, action::Choose{Option::bands, 0});
  enterAt(state, Field::bandSick, "80");
  for (const action::Choose choice :
       {action::Choose{Option::thresholds, 1}, {Option::thresholds, 2}, {Option::bands, 1}, {Option::bands, 0}})
    apply(state, choice);
  CHECK(contentOf(state, Field::benefit).text == "9");
  CHECK(contentOf(state, Field::bandSick).text == "80");
}

TEST_CASE("Ratios follow the rivals' table until they are typed") {
  State state;
  show(state, View::differential);
  apply(state, action::Choose{Option::coexist, 1});
  enterAt(state, {Field::cellPositive, 1}, "7");
  apply(state, action::Choose{Option::coexist, 0});
  for (const Slot slot : {Slot(Field::given, 0, 1), Slot(Field::otherGiven)}) enterAt(state, slot, "10");
  apply(state, action::Choose{Option::coexist, 1});
  CHECK(contentOf(state, Field::cellPositive).text == "2");
  CHECK(contentOf(state, {Field::cellPositive, 1}).text == "7");
}

TEST_CASE("A chance that rounds onto a threshold is given more exactly, and an interval across one is pointed out") {
  State state;
  const auto notes = [&](const char* tests) {
    const std::string scenario =
        std::string(R"({"prior":0.5,"thresholds":{"test":0.02,"treat":0.7},"tests":[)") + tests + "]}";
    apply(state, action::OpenLink{{{"view", "workup"}, {"scenario", scenario}}, true});
    std::string all;
    for (const RichText& note : answerOf(exhibitOf(state)).notes) all += plainText(note);
    return all;
  };
  // 2.3 ÷ 3.3
  CHECK(notes(R"({"lr":2.3})") == "More exactly, the chance is 69.70%.");
  CHECK(notes(R"({"lr":2})") == "");
  CHECK(notes(R"({"counts":{"tp":8,"fn":2,"fp":3,"tn":7},"result":"positive"})").contains("both sides"));
  CHECK_FALSE(notes(R"({"counts":{"tp":800,"fn":200,"fp":30,"tn":970},"result":"positive"})").contains("both sides"));
}
