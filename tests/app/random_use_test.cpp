#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <set>

#include <catch2/catch_test_macros.hpp>

#include "tests/support/examples.hpp"
#include "tests/support/frames.hpp"

using namespace bayeside;
using namespace bayeside::testing;

namespace {

Event randomEvent(Examples& examples, Role role) {
  if (role == Role::cell && examples.oneIn(5))
    return {EventKind::paste, examples.oneOf({"1\t2\n3\t4", "x\tA\tB\nprior\t20\t30", "\t\n", "a\nb"})};
  if (role == Role::textbox || role == Role::cell || role == Role::lines) {
    const char* text = examples.oneOf({"5", "0", "100", "1 in 3", "", "x", "0.5", "2", "1000", "∞", "1e-9", "<b>肺炎"});
    return {examples.oneOf({EventKind::input, EventKind::input, EventKind::settle, EventKind::commit}), text};
  }
  if (role == Role::select) return {.kind = EventKind::input, .number = static_cast<int>(examples.below(5))};
  if (role != Role::slider && role != Role::handle && role != Role::grip &&
      (role != Role::surface || examples.oneIn(4)))
    return {examples.oneOf({EventKind::press, EventKind::enter, EventKind::leave})};
  return {.kind = examples.oneOf({EventKind::drag, EventKind::step, EventKind::commit}),
          .number = examples.oneOf({1, -1, 1000, -1000}),
          .grabbed = role == Role::surface ? Point{examples.uniform(0, 500), examples.uniform(0, 400)} : Point{},
          .moved = {examples.uniform(-100, 400), examples.uniform(-600, 600)}};
}

// A link holds neither an opened patient's findings nor counts for a table that has been edited since.
Document asLinked(Document document) {
  Consultation& consultation = document.consultation;
  if (std::exchange(consultation.patientRow, 0) > 0) consultation.findings.clear();
  for (std::size_t node = 0; node < consultation.network->size(); ++node)
    if (const Variable& variable = (*consultation.network)[node]; variable.support && !variable.patients())
      consultation.network.edit().edit(node).support.reset();
  std::erase_if(document.study.derivation.recipe.bandings, [](const Banding& banding) { return banding.cuts.empty(); });
  return document;
}

// Left to itself, it would seldom get far into any view.
void moveOn(App& app, Examples& examples) {
  app.dispatch(action::Choose{Option::view, examples.below(5)});
  if (app.state().document.view != View::data || examples.oneIn(3)) return;
  app.dispatch(action::SetLoading{Loading{"patients.csv"}});
  app.dispatch(action::SetCohort{cohortOf(examples.patients(60))});
  Study study = app.state().document.study;
  study.derivation.isOn = examples.oneIn(2);
  app.dispatch(action::SetStudy{study});
}

} // namespace

TEST_CASE("Random use never breaks the page, its link or undo") {
  const char* wanted = std::getenv("RANDOM_ACTIONS"); // NOLINT(concurrency-mt-unsafe)
  const int actions = wanted ? std::stoi(wanted) : 5000;
  Examples examples(11);
  App app;
  const Environment phone{.window = {360, 740}, .reducedMotion = true};
  std::set<View> views;
  for (int run = 0; run < actions; ++run) {
    if (run % 40 == 0) moveOn(app, examples);
    if (examples.oneIn(2)) app.state().deriver->work(HUGE_VAL);
    const Frame& frame = app.layOut(run % 2 == 0 ? phone : Environment{.reducedMotion = true}, 0);
    const Document& document = app.state().document;
    views.insert(document.view);
    CAPTURE(run, describe(document));
    if (run % 5 == 0) CHECK(faultInDrawing(frame) == "");
    REQUIRE(faultInNodes(frame) == "");
    if (fitsInLink(*document.consultation.network))
      REQUIRE(readLink(writeLink(document)).value().document == asLinked(document));

    std::vector<Node> controls;
    std::ranges::copy_if(frame.ui.nodes(), std::back_inserter(controls), isControl);
    const Node& node = controls[examples.below(controls.size())];
    app.handle(node.id, randomEvent(examples, node.role));

    State travelled = app.state();
    travelled.drafts.clear();
    travelled.deriver = std::make_shared<Deriver>();
    if (!canUndo(travelled)) continue;
    apply(travelled, action::Undo{});
    CAPTURE(node.id);
    REQUIRE(travelled.past.size() + 1 == app.state().past.size());
    REQUIRE(app.state().past.back() != document);
    apply(travelled, action::Redo{});
    REQUIRE(travelled.document == document);
  }
  CHECK(views.size() == 5);
}
