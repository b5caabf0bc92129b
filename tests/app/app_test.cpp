#include <algorithm>
#include <cmath>
#include <format>

#include <catch2/catch_test_macros.hpp>

#include "core/document/choices.hpp"
#include "core/figures/svg.hpp"
#include "imgui_app/app.hpp"
#include "tests/support/examples.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/legibility.hpp"
#include "tests/support/networks.hpp"

using namespace bayeside;
using namespace bayeside::testing;

TEST_CASE("The page is legible and usable by touch, at any size and with any document") {
  Examples examples(10);
  for (int run = 0; run < 900; ++run) {
    const Document document = run < 600 ? examples.document() : examples.advancedDocument();
    App app;
    app.dispatch(action::OpenLink{writeLink(document, examples.oneIn(3) ? examples.embed() : Embed{})});
    app.dispatch(action::SetHost{
        {examples.oneIn(2), examples.oneIn(2), {{"a", examples.name(), "Jan 5, 2027", examples.oneIn(2)}}}});
    if (examples.oneIn(3))
      app.dispatch(action::Show{examples.oneOf({Screen::share, Screen::save, Screen::present, Screen::present})});
    else if (run >= 600 && examples.oneIn(4)) app.dispatch(action::Show{Screen::workbench});
    if (run >= 600)
      app.dispatch(action::Browse{
          {.openTest = examples.below(4), .jointCounts = examples.oneIn(2), .firstDisease = examples.below(30)}});
    app.dispatch(action::Advance{static_cast<int>(examples.below(6))});
    const double width =
        examples.oneIn(3) ? examples.oneOf({320.0, 360.0, 744.0, 820.0, 1024.0, 1180.0}) : examples.uniform(320, 2600);
    const Frame& frame = app.layOut({.window = {width, examples.uniform(320, 1400)}}, 0);
    CAPTURE(describe(document), width, run, app.state().screen);
    REQUIRE(faultInDrawing(frame) == "");
    REQUIRE(faultInNodes(frame) == "");
  }
}

TEST_CASE("The Data view is legible and usable by touch, with any study or file") {
  Examples examples(13);
  for (int run = 0; run < 400; ++run) {
    Document document = examples.studyDocument();
    App app;
    app.dispatch(action::OpenLink{writeLink(document, examples.oneIn(6) ? examples.embed() : Embed{})});
    REQUIRE(app.state().document == document);
    if (examples.oneIn(2)) {
      app.dispatch(action::SetLoading{Loading{"patients.csv"}});
      app.dispatch(action::SetCohort{cohortOf(examples.patients(examples.oneOf({4U, 40U, 600U})))});
      Study study = app.state().document.study;
      study.picks.finding.column = examples.oneOf({"score", "score", "grade", "sign", "stage"});
      study.picks.second.column = examples.oneOf({"", "", "score", "grade", "sign", "stage"});
      study.picks.finding.cutoffs = study.curves.cutoffs;
      app.dispatch(action::SetStudy{study});
    }
    if (examples.oneIn(5)) app.dispatch(action::Show{examples.oneOf({Screen::share, Screen::present})});
    else if (examples.oneIn(6)) app.dispatch(action::Enlarge{figuresOf(View::data)[examples.below(6)]});
    app.dispatch(action::Advance{static_cast<int>(examples.below(6))});
    const double width = examples.oneOf({320.0, 360.0, 744.0, 1180.0, examples.uniform(320, 2000)});
    const Frame& frame = app.layOut({.window = {width, 800}}, 0);
    CAPTURE(describe(app.state().document), width, run, app.state().screen);
    CHECK(faultInDrawing(frame) == "");
    CHECK(faultInNodes(frame) == "");
  }
}

TEST_CASE("Learning a network is legible and usable by touch, with any file") {
  Examples examples(16);
  for (int run = 0; run < 90; ++run) {
    App app;
    app.dispatch(action::OpenLink{writeLink(examples.studyDocument(), examples.oneIn(6) ? examples.embed() : Embed{})});
    app.dispatch(action::SetLoading{Loading{"patients.csv"}});
    app.dispatch(action::SetCohort{cohortOf(examples.patients(examples.oneOf({12U, 60U, 300U})))});
    Study study = app.state().document.study;
    study.derivation = {true,
                        {.arcs = {{"sign", "score", examples.oneIn(2)}}, .starts = 1},
                        {static_cast<unsigned>(examples.below(9)), static_cast<Scheme>(examples.below(5) % 3)},
                        {std::vector(examples.below(2), examples.probability().value())},
                        examples.oneIn(2)};
    app.dispatch(action::SetStudy{study});
    app.state().deriver->work(HUGE_VAL);
    if (examples.oneIn(5)) app.dispatch(action::Show{examples.oneOf({Screen::share, Screen::present})});
    else if (examples.oneIn(6)) app.dispatch(action::Enlarge{figuresOf(View::data)[examples.below(8)]});
    else if (examples.oneIn(6)) app.dispatch(action::Derive{action::Derive::Kind::openPatient});
    app.dispatch(action::Browse{{.graph = {.selected = examples.below(4)}}});
    app.dispatch(action::Advance{static_cast<int>(examples.below(4))});
    const double width = examples.oneOf({320.0, 360.0, 744.0, 1180.0, examples.uniform(320, 2000)});
    const Frame& frame = app.layOut({.window = {width, 800}}, 0);
    CAPTURE(describe(app.state().document), width, run, app.state().screen);
    CHECK(faultInDrawing(frame) == "");
    CHECK(faultInNodes(frame) == "");
  }
}

TEST_CASE("The Network view is legible and usable by touch, with any network") {
  Examples examples(14);
  for (int run = 0; run < 200; ++run) {
    Document document = openingDocument();
    document.view = View::network;
    document.consultation = randomConsultation(examples, 1 + examples.below(14));
    App app;
    app.dispatch(action::OpenLink{writeLink(document, examples.oneIn(6) ? examples.embed() : Embed{})});
    app.dispatch(action::Browse{{.graph = {.selected = examples.below(14)}, .noisyOr = examples.oneIn(2)}});
    if (examples.oneIn(5)) app.dispatch(action::Show{examples.oneOf({Screen::share, Screen::present})});
    else if (examples.oneIn(6)) app.dispatch(action::Enlarge{figuresOf(View::network)[examples.below(3)]});
    const Environment environment{
        .window = {examples.oneOf({320.0, 360.0, 744.0, 1180.0, examples.uniform(320, 2000)}), 800}};
    while (app.layOut(environment, 0).working) app.work();
    const Frame& frame = app.layOut(environment, 0);
    CAPTURE(environment.window.width, run, app.state().screen);
    CHECK(faultInDrawing(frame) == "");
    CHECK(faultInNodes(frame) == "");
  }
}

TEST_CASE("No label of an example's network has an arc or another card over it") {
  for (const Example& example : allExamples()) {
    if (example.document.view != View::network) continue;
    const Figure figure = standardFigure(FigureKind::graph, exhibitOf(example.document), {.room = {}});
    CHECK(legibilityFault(figure.drawing, figure.size) == "");
  }
}

TEST_CASE("Dragging moves a card as one step of undo, and from its ring draws an arc") {
  App app;
  app.dispatch(action::OpenLink{{{"view", "network"}}, true});
  const auto pointOn = [&](const char* id) {
    const Ui& ui = app.layOut({}, 0).ui;
    const Rect surface = ui.find("graph-surface")->rect;
    return ui.find(id)->rect.moved({-surface.x, -surface.y}).centre();
  };
  const auto drag = [&](Point from, Point to) {
    for (const double share : {0.5, 1.0}) {
      app.handle(
          "graph-surface",
          {.kind = EventKind::drag, .grabbed = from, .moved = {share * (to.x - from.x), share * (to.y - from.y)}});
      app.layOut({}, 0);
    }
    app.handle("graph-surface", {.kind = EventKind::commit});
  };
  const Point start = pointOn("card-0");
  drag(start, {start.x + 90, start.y});
  CHECK(std::abs(pointOn("card-0").x - start.x - 90) < 1.5);
  app.dispatch(action::Undo{});
  CHECK(app.state().document.consultation == openingConsultation());
  drag(pointOn("port-1"), pointOn("card-2"));
  CHECK((*app.state().document.consultation.network)[2].parents == std::vector<std::size_t>{0, 1});
}

TEST_CASE("A file that fails, or is cancelled, leaves the open network alone") {
  Examples examples(15);
  App app;
  app.openNetwork("bad.bif", "variable A {");
  CHECK(app.state().notice.value_or(Notice{}).text.contains("“bad.bif” could not be opened"));
  const std::string large = writeNetwork(randomNetwork(examples, 9000), NetworkFormat::bif);
  app.openNetwork("large.bif", large);
  REQUIRE(app.layOut({}, 0).ui.find("progress"));
  app.handle("cancel", {});
  while (app.work()) {
  }
  CHECK(app.state().document.consultation == openingConsultation());
  app.openNetwork("large.bif", large);
  while (app.work()) {
  }
  CHECK(app.state().document.consultation.network->size() == 9000);
}

TEST_CASE("While a network's answer is hidden, no posterior is on the page") {
  App app;
  app.dispatch(action::OpenLink{{{"example", "network-pneumonia"}, {"answer", "hidden"}}});
  app.dispatch(action::Open{app.state().document});
  const Frame& frame = app.layOut({}, 0);
  for (const Node& node : frame.ui.nodes()) CHECK_FALSE(node.name.contains('%'));
  CHECK_FALSE(hasLabel(frame.ui.drawing, "82%"));
}

TEST_CASE("Dragging a cut-off follows the pointer, and is one step of undo") {
  App app;
  app.dispatch(action::OpenLink{{{"study", R"({"source":"curves","curves":{"cutoffs":[50]}})"}}, true});
  const auto gripX = [&] { return app.layOut({}, 0).ui.find("cutoff-handle")->rect.centre().x; };
  const double start = gripX();
  for (const double moved : {-30.0, -80.0}) app.handle("cutoff-handle", {.kind = EventKind::drag, .moved = {moved, 9}});
  CHECK(std::abs(gripX() - (start - 80)) < 2);
  app.handle("cutoff-handle", {.kind = EventKind::commit});
  app.dispatch(action::Undo{});
  CHECK(gripX() == start);
}

TEST_CASE("While the answer is hidden, nothing on the page depends on it but the inputs") {
  const std::vector<Parameter> link{{"prior", "0.21"}, {"sens", "0.73"},      {"spec", "0.86"},
                                    {"working", "1"},  {"pin.prior", "0.21"}, {"answer", "hidden"}};
  for (const Parameter& display :
       std::vector<Parameter>{{"tree", "disease"}, {"tree", "result"}, {"numbers", "probabilities"}}) {
    App app;
    auto parameters = link;
    parameters.push_back(display);
    app.dispatch(action::OpenLink{parameters});
    std::string words;
    const Frame& frame = app.layOut({}, 0);
    for (const Node& node : frame.ui.nodes()) words += node.name + "|" + node.value + "|";
    for (const Mark& mark : frame.ui.drawing.marks) {
      if (const auto* label = std::get_if<Label>(&mark.shape)) words += label->text + "|";
      if (const auto* icons = std::get_if<Icons>(&mark.shape)) CHECK(icons->count == 10000);
      if (const auto* line = std::get_if<Line>(&mark.shape)) CHECK(line->ink != Ink::tp);
    }
    for (const char* giveaway : {"1,533", "1,106", "2,639", "567", "6,794", "58%", "15.3", "26.4", "7.7", "1.39"}) {
      CAPTURE(display.value, giveaway);
      CHECK_FALSE(words.contains(giveaway));
    }
    app.handle("show-working", {});
    CHECK(app.layOut({}, 0).ui.find("status")->name.starts_with("58%"));
  }
}

TEST_CASE("A frame that follows the page's height settles") {
  for (const double width : {360.0, 800.0, 1180.0, 1900.0}) {
    for (const Screen screen : {Screen::view, Screen::present}) {
      App app;
      app.dispatch(action::Show{screen});
      const auto heightIn = [&](double height) {
        return app.layOut({.window = {width, height}, .framed = true}, 0).size.height + 70;
      };
      double height = 150;
      for (int round = 0; round < 3; ++round) height = heightIn(height);
      CHECK(heightIn(height) == height);
    }
  }
}

TEST_CASE("The answer and the three figures fit one tablet screen") {
  for (const Size tablet : {Size{1180, 820}, Size{820, 1180}, Size{1440, 900}, Size{1920, 1080}}) {
    App app;
    const Frame& frame = app.layOut({.window = tablet}, 0);
    for (const char* id : {"status", "prior", "tree", "frequencies", "nomogram"}) {
      CAPTURE(tablet.width, id);
      CHECK(frame.ui.find(id)->rect.bottom() * frame.zoom <= tablet.height);
    }
  }
}

TEST_CASE("A nomogram handle follows the pointer on scales that hold still until it is let go") {
  App app;
  const auto handleY = [&] { return app.layOut({}, 0).ui.find("prior-handle")->rect.centre().y; };
  const double start = handleY();
  app.handle("prior-handle", {.kind = EventKind::drag, .moved = {0, -70}});
  CHECK(app.state().document.scenario.prior.value() < 0.002);
  CHECK(std::abs(handleY() - (start - 70)) < 2);
  app.handle("prior-handle", {.kind = EventKind::commit});
  CHECK(handleY() > start - 60);
}

TEST_CASE("Dragging one ratio holds the other, and cannot cross 1") {
  App app;
  app.layOut({}, 0);
  app.handle("lrpos-handle", {.kind = EventKind::drag, .moved = {0, 300}});
  const auto ratios = std::get<RatioPair>(app.state().document.test().performance);
  CHECK(ratios.positive.value == 1.2);
  CHECK(ratios.negative.value == 0.2 / 0.9);
}

TEST_CASE("Pointing at a group lights it in every figure, and fades the others") {
  App app;
  app.layOut({}, 0);
  app.handle("node2", {.kind = EventKind::enter});
  REQUIRE(app.state().lit() == Groups::fp);
  const Frame& frame = app.layOut({}, 0);
  int faded = 0;
  for (const Mark& mark : frame.ui.drawing.marks) {
    if (overlap(mark.groups, Groups::fp)) CHECK(mark.opacity == 1);
    faded += mark.opacity < 1 ? 1 : 0;
  }
  CHECK(faded > 20);
}

TEST_CASE("Regrouping is animated briefly, unless motion is reduced") {
  App app;
  CHECK_FALSE(app.layOut({}, 0).animating);
  app.handle("tree-order-1", {});
  CHECK(app.layOut({}, 1000).animating);
  CHECK_FALSE(app.layOut({}, 1300).animating);
  app.handle("tree-order-0", {});
  CHECK_FALSE(app.layOut({.reducedMotion = true}, 2000).animating);
}

TEST_CASE("Examples, lessons and questions are legible, before and after they are answered") {
  for (const double width : {320.0, 900.0}) {
    App app;
    const auto check = [&] {
      app.state().deriver->work(HUGE_VAL);
      const Frame& frame = app.layOut({.window = {width, 800}}, 0);
      REQUIRE(faultInDrawing(frame) == "");
      REQUIRE(faultInNodes(frame) == "");
    };
    const auto finish = [&] {
      while (app.state().exercise.value().question) {
        app.dispatch(action::SetReply{{{"90", "5", "5", "5"}, 0, 9}});
        check();
        app.dispatch(action::Proceed{});
        check();
        app.dispatch(action::Proceed{});
      }
      check();
    };
    for (const Example& example : allExamples()) {
      CAPTURE(example.id, width);
      app.dispatch(action::OpenExample{&example});
      check();
    }
    for (const Lesson& lesson : allLessons()) {
      app.dispatch(action::Begin{&lesson});
      finish();
    }
    app.dispatch(action::AddQuestion{});
    app.dispatch(action::Begin{});
    finish();
    for (const Screen screen : {Screen::practice, Screen::examples}) {
      app.dispatch(action::Show{screen});
      check();
    }
  }
}

TEST_CASE("Figures below the window wait in their places, and then catch up") {
  const auto placesIn = [](const Frame& frame) {
    std::vector<std::string> places;
    for (const Node& node : frame.ui.nodes())
      places.push_back(std::format("{} in {} at {:.2f}", node.id, node.parent, node.rect.y));
    return places;
  };
  for (const std::string_view view : viewWords) {
    CAPTURE(view);
    App app;
    app.dispatch(action::OpenLink{{{"view", std::string(view)}}});
    const auto whole = placesIn(app.layOut({.window = {360, 740}}, 0));
    const std::size_t marks = app.frame().ui.drawing.marks.size();
    CHECK(placesIn(app.layOut({.window = {360, 740}, .urgentHeight = 100}, 0)) == whole);
    CHECK(app.frame().ui.hasCarriedOver());
    CHECK(app.frame().ui.drawing.marks.size() < marks);
    CHECK_FALSE(app.layOut({.window = {500, 740}, .urgentHeight = 100}, 0).ui.hasCarriedOver());
    CHECK(app.layOut({.window = {360, 740}}, 0).ui.drawing.marks.size() == marks);
  }
}

TEST_CASE("A link's title and locks are for the views that it has work for") {
  App app;
  const auto has = [&](const char* id) { return app.layOut({}, 0).ui.find(id) != nullptr; };
  app.dispatch(action::OpenLink{{{"prior", "0.02"}, {"title", "Week 3"}}});
  CHECK(has("question"));
  app.handle("tab-differential", {});
  CHECK_FALSE(has("question"));
  app.handle("tab-workup", {});
  CHECK(has("question"));
  app.dispatch(action::Begin{});
  CHECK_FALSE(has("question"));
  app.dispatch(action::OpenLink{{{"view", "practice"}, {"seed", "7"}, {"title", "Week 3"}}});
  CHECK(has("question"));

  app.dispatch(action::OpenLink{{{"prior", "0.02"}, {"lock", "all"}}});
  CHECK((has("tab-test") && has("tab-workup") && !has("tab-differential") && !has("tab-network") && !has("tab-data")));
  app.dispatch(action::OpenLink{{{"view", "network"}, {"lock", "all"}}});
  CHECK((has("tab-network") && !has("tab-test")));
}

TEST_CASE("A practice set's Share offers no locks") {
  App app;
  app.dispatch(action::OpenLink{{{"view", "practice"}, {"seed", "7"}}});
  app.dispatch(action::Show{Screen::share});
  const Ui& ui = app.layOut({}, 0).ui;
  CHECK(ui.find("embed-theme-label"));
  CHECK_FALSE(ui.find("embed-lock-label"));
}
