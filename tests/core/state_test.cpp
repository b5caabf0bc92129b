#include <catch2/catch_test_macros.hpp>

#include "core/state/action.hpp"
#include "core/state/editing.hpp"
#include "tests/support/examples.hpp"

using namespace bayeside;
using namespace bayeside::testing;

namespace {

void typeKeys(State& state, Field field, const std::string& text) {
  for (std::size_t length = 1; length <= text.size(); ++length)
    apply(state, action::Type{field, text.substr(0, length)});
}

void enter(State& state, Field field, const std::string& text) {
  typeKeys(state, field, text);
  apply(state, action::Commit{field});
}

void showForm(State& state, Form form) {
  Display display = state.document.display;
  display.form = form;
  apply(state, action::SetDisplay{display});
}

} // namespace

TEST_CASE("Typing updates the document as it goes, and is one step of undo") {
  State state;
  typeKeys(state, Field::prior, "1 in ");
  CHECK_FALSE(contentOf(state, Field::prior).error.has_value());
  typeKeys(state, Field::prior, "1 in 1,000");
  CHECK(state.document.scenario.prior.value() == 0.001);
  CHECK(contentOf(state, Field::prior).text == "1 in 1,000");
  apply(state, action::Commit{Field::prior});
  CHECK(contentOf(state, Field::prior).text == "0.1%");
  apply(state, action::Undo{});
  CHECK(state.document == openingDocument());
  CHECK_FALSE(canUndo(state));
  apply(state, action::Redo{});
  CHECK(state.document.scenario.prior.value() == 0.001);
}

TEST_CASE("A wrong value stays in its field, and the figures stay at the last value that was meant") {
  State state;
  enter(state, Field::sensitivity, "150");
  CHECK(contentOf(state, Field::sensitivity).text == "150");
  CHECK(contentOf(state, Field::sensitivity).error == "A probability cannot be above 100%.");
  CHECK(fieldToFix(state) == Slot(Field::sensitivity));
  CHECK(state.document == openingDocument());

  enter(state, Field::prior, "5");
  CHECK(contentOf(state, Field::sensitivity).text == "150");
  enter(state, Field::sensitivity, "95");
  CHECK_FALSE(fieldToFix(state).has_value());
  CHECK(state.document.scenario == scenarioOf(0.05, accuracy(0.95, 0.9)));
}

TEST_CASE("Undo takes back a wrong value first") {
  State state;
  enter(state, Field::prior, "5");
  enter(state, Field::prior, "x");
  apply(state, action::Undo{});
  CHECK(contentOf(state, Field::prior).text == "5%");
}

TEST_CASE("A drag is one step of undo") {
  State state;
  for (const double value : {0.02, 0.03, 0.04}) apply(state, action::Slide{Field::prior, value});
  apply(state, action::Commit{Field::prior});
  CHECK(state.past.size() == 1);
  CHECK(state.document.scenario.prior.value() == 0.04);
}

TEST_CASE("A test keeps its form until it is edited") {
  State state;
  apply(state, action::OpenLink{{{"lrpos", "44"}, {"lrneg", "0.36"}}});
  showForm(state, Form::accuracy);
  CHECK(contentOf(state, Field::sensitivity).text == "64.53%");
  CHECK(state.document.test().performance == Performance(RatioPair{{44}, {0.36}}));
  enter(state, Field::sensitivity, "70");
  CHECK(formOf(state.document.test().performance) == Form::accuracy);
  CHECK(contentOf(state, Field::specificity).text == "98.53%");
}

TEST_CASE("Counts are not made up, and apply once all four are given") {
  State state;
  showForm(state, Form::counts);
  CHECK(contentOf(state, Field::tp).text.empty());
  CHECK_FALSE(fieldToFix(state).has_value());
  enter(state, Field::tp, "240");
  CHECK(fieldToFix(state) == Slot(Field::fn));
  showForm(state, Form::accuracy);
  CHECK_FALSE(fieldToFix(state).has_value());
  showForm(state, Form::counts);
  enter(state, Field::fn, "178");
  enter(state, Field::fp, "87");
  enter(state, Field::tn, "288");
  CHECK(state.document.test().performance == Performance(StudyCounts{{.tp = 240, .fp = 87, .fn = 178, .tn = 288}}));
  CHECK(state.drafts.empty());
}

TEST_CASE("Two ratios can pass through a wrong pair on the way to a right one") {
  State state;
  showForm(state, Form::ratios);
  enter(state, Field::lrNegative, "2");
  CHECK(contentOf(state, Field::lrNegative).error.value().starts_with("One ratio"));
  enter(state, Field::lrPositive, "0.5");
  CHECK_FALSE(fieldToFix(state).has_value());
  CHECK(state.document.test().performance == Performance(RatioPair{{0.5}, {2}}));
}

TEST_CASE("Giving the other ratio leaves the answer as it was") {
  State state;
  apply(state, action::OpenLink{{{"lr", "0.2"}}});
  const Probability before = evaluate(state.document.scenario).value().posterior;
  showForm(state, Form::ratios);
  CHECK(contentOf(state, Field::lrNegative).text == "0.2");
  enter(state, Field::lrPositive, "5");
  CHECK(evaluate(state.document.scenario).value().posterior == before);
}

TEST_CASE("A pinned case stays as it was") {
  State state;
  apply(state, action::TogglePin{});
  enter(state, Field::prior, "10");
  CHECK(state.document.pinned == openingDocument().scenario);
  apply(state, action::TogglePin{});
  CHECK_FALSE(state.document.pinned.has_value());
}

TEST_CASE("A broken link leaves the document alone, until the next change clears its message") {
  State state;
  enter(state, Field::prior, "10");
  apply(state, action::OpenLink{{{"prior", "90"}}});
  CHECK(state.linkError.has_value());
  CHECK(state.document.scenario.prior.value() == 0.1);
  enter(state, Field::prior, "20");
  CHECK_FALSE(state.linkError.has_value());
}

TEST_CASE("Undo remembers the last 200 steps") {
  State state;
  for (int step = 1; step <= 300; ++step) apply(state, action::Set{Field::population, 100.0 + step});
  while (canUndo(state)) apply(state, action::Undo{});
  CHECK(state.document.scenario.population == 200);
}
