#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include "core/exports/exports.hpp"
#include "core/exports/worksheet.hpp"

#include "core/state/action.hpp"
#include "core/state/address.hpp"

using namespace bayeside;

namespace {

Verdict verdictFor(const Question& question, const char* typed) { return verdictOn(question, {{typed}}).value(); }

Question ninetyPercentTest() {
  return posteriorQuestion("", exampleNamed("90-percent-test")->document.scenario).value();
}

} // namespace

TEST_CASE("Every example has an answer, which its note agrees with, and a short link of its own") {
  REQUIRE(catalogueFault().value_or(Error{}).message.empty());
  CHECK(allExamples().size() >= 30);
  for (const Example& example : allExamples()) {
    CAPTURE(example.id, example.notice);
    State state;
    apply(state, action::OpenLink{{{"example", example.id}}});
    state.deriver->work(HUGE_VAL);
    const Answer answer = answerOf(exhibitOf(state));
    CAPTURE(answer.number);
    CHECK(example.notice.contains(answer.number));
    CHECK(exampleNamed(example.id) == &example);
    CHECK_FALSE(example.source.empty());
    CHECK(state.document == example.document);
    CHECK(writeAddress(state, false) == std::vector<Parameter>{{"example", example.id}});
  }
  CHECK(matches(*exampleNamed("covid-symptoms"), "ANTIGEN  covid"));
  CHECK_FALSE(matches(*exampleNamed("taxi"), "covid"));
  CHECK(readAddress({{"example", "nothing"}}).error().message.contains("none called “nothing”"));
}

TEST_CASE("Every step of a lesson asks before it shows, and the user's work comes back") {
  CHECK(allLessons().size() >= 9);
  for (const Lesson& lesson : allLessons()) {
    State state;
    apply(state, action::Set{Field::prior, 0.123});
    const Document own = state.document;
    apply(state, action::Begin{&lesson});
    for (const Question& step : lesson.steps) {
      CAPTURE(step.text, step.explanation);
      apply(state, action::Proceed{});
      CHECK(state.document == own);
      apply(state, action::SetReply{{{answerText(step)}, step.rightChoice}});
      apply(state, action::Proceed{});
      CHECK(state.exercise.value().verdict.value().right);
      CHECK(state.document == step.document);
      CHECK(exhibitOf(state).problem.empty());
      if (!step.numbers.empty()) CHECK(step.explanation.contains(answerText(step)));
      apply(state, action::Proceed{});
    }
    apply(state, action::Show{Screen::practice});
    CHECK(state.document == own);
    CHECK(canUndo(state));
  }
}

TEST_CASE("The lesson on learning a rule quotes the figures that it shows") {
  const std::vector<std::vector<const char*>> quoted{
      {"466", "98.3%"}, {"0.888"}, {"681", "11"}, {"94.6%", "99.6%", "3"}};
  for (std::size_t index = 0; const auto& figures : quoted) {
    const Question& step = lessonNamed("learning-a-rule")->steps[index++];
    State state;
    apply(state, action::Open{step.document});
    state.deriver->work(HUGE_VAL);
    const std::string page = exportHandout(state);
    for (const std::string figure : figures) {
      CAPTURE(index, figure);
      CHECK(step.explanation.contains(figure));
      CHECK((page.contains(" " + figure) || page.contains(">" + figure)));
    }
  }
}

TEST_CASE("Each usual slip gets its own feedback") {
  // 20%, with a sensitivity of 90% and a specificity of 70%: the LR is 3, the odds 0.75 and the answer 3 in 7.
  const Question question =
      posteriorQuestion("", {Probability(0.2), {{Accuracy{Probability(0.9), Probability(0.7)}, Result::positive}}})
          .value();
  for (const auto& [typed, feedback] : {std::pair{"90", Str::slipSensitivity},
                                        {"20%", Str::slipPrior},
                                        {"18", Str::slipJoint},
                                        {"70", Str::slipSpecificity},
                                        {"60", Str::slipMultiplied},
                                        {"75", Str::slipOdds}})
    CHECK(verdictFor(question, typed).feedback == std::vector{say(feedback)});
  CHECK(verdictFor(question, "43").right);
  CHECK(verdictFor(question, "3 in 7").right);
  CHECK_FALSE(verdictFor(question, "45").right);
  CHECK(verdictFor(question, "45").feedback.empty());
  CHECK(verdictOn(question, {{"0.43"}}).error().message.contains("read as 0.43%"));
}

TEST_CASE("An answer from properly rounded people is right") {
  // Of 100 people, 1 true positive and 10 false ones.
  Scenario scenario = ninetyPercentTest().document.scenario;
  scenario.population = 100;
  CHECK(verdictFor(posteriorQuestion("", scenario).value(), "1 in 11").right);
  CHECK_FALSE(verdictFor(ninetyPercentTest(), "1 in 11").right);
}

TEST_CASE("A seed's question is the same natively as in the library's tests") {
  CHECK(seededQuestion(1).text ==
        "At an imaginary clinic, 11% of patients have a disease. A test has a sensitivity of 89% and a specificity of "
        "77%. A patient tests positive. What is the chance of the disease now?");
}

TEST_CASE("A set with a teacher's question comes back from its link, and its worksheet has a key") {
  State state;
  state.desk.vignette = "Ann <b> & ]]> {x}";
  state.desk.seed = "42";
  apply(state, action::AddQuestion{});
  CHECK(readAddress(writeAddress(state, false)).value().set.own == state.desk.set.own);
  CHECK(readAddress(writeAddress(state, true)).value().set.own.empty());
  apply(state, action::Begin{});
  const Address address = readAddress(writeAddress(state, true)).value();
  CHECK(address.beginsSet);
  CHECK(address.set == state.exercise.value().set);
  const std::string sheet = worksheet(address.set);
  const std::size_t key = sheet.find("class=\"key\"");
  CHECK(sheet.contains("<p>Ann &lt;b&gt; &amp; ]]&gt; {x}</p>"));
  CHECK(sheet.find("Question 1: 7.5%") > key);
  CHECK_FALSE(sheet.substr(0, key).contains("1,070"));
  CHECK(readAddress({{"seed", "1"}, {"count", "10001"}}).error().message.contains("0 to 10,000"));
  CHECK(readAddress({{"seed", "1"}, {"kinds", "none"}}).error().message.contains("at least one kind"));
}

TEST_CASE("Progress keeps the last ten answers of each kind, and version 1 opens") {
  Progress progress = readProgressJson(R"({"version":1,"positive":"0000111111"})").value();
  CHECK(progress.isWeak(0));
  progress.record(QuestionKind::positive, true);
  CHECK_FALSE(progress.isWeak(0));
  CHECK(progressJson(progress) == R"({"version":1,"positive":"0001111111"})");
  CHECK_FALSE(readProgressJson(R"({"version":2})"));
}

TEST_CASE("A teacher's question has the case of One test, whichever view lay on the way to Practice") {
  State state;
  apply(state, action::Set{Field::sensitivity, 0.99});
  state.desk.vignette = "A patient.";
  apply(state, action::AddQuestion{});
  for (const View view : {View::differential, View::data, View::network}) {
    apply(state, action::Choose{Option::view, std::to_underlying(view)});
    state.desk.vignette = "A patient.";
    apply(state, action::AddQuestion{});
  }
  CHECK(state.desk.set.own == std::vector(4, state.desk.set.own.at(0)));
}

TEST_CASE("A set is shared without the choices made for a case, and no link hides its checked answers") {
  State state;
  state.sharing.title = "Example 1";
  apply(state, action::Begin{nullptr, Screen::share});
  CHECK(state.sharing == Embed{});
  apply(state, action::OpenLink{{{"view", "practice"}, {"seed", "7"}, {"answer", "hidden"}}, true});
  CHECK_FALSE(exhibitOf(state).isConcealed());
}

TEST_CASE("A look at another view keeps one's place in a set, and the work done there") {
  State state;
  apply(state, action::OpenLink{{{"view", "practice"}, {"seed", "7"}, {"kinds", "positive"}}, true});
  apply(state, action::SetReply{{{"50"}}});
  for (int press = 0; press < 2; ++press) apply(state, action::Proceed{});
  apply(state, action::Choose{Option::view, std::to_underlying(View::test)});
  REQUIRE_FALSE(state.exercise);
  apply(state, action::Set{Field::prior, 0.3});
  apply(state, action::Show{Screen::practice});
  CHECK(state.screen == Screen::view);
  CHECK(state.exercise.value().index == 1);
  apply(state, action::Show{Screen::practice});
  CHECK(state.screen == Screen::practice);
  CHECK(state.document.scenario.prior.value() == 0.3);
}
