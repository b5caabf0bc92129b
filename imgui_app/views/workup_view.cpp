#include "imgui_app/views/workup_view.hpp"

#include <algorithm>

#include "imgui_app/views/field_rows.hpp"
#include "imgui_app/views/screen_parts.hpp"
#include "imgui_app/views/test_list.hpp"
#include "imgui_app/views/view_parts.hpp"

namespace bayeside {

namespace {

void thresholdRows(Ui& ui, const Scene& scene, Rect& room) {
  const auto& thresholds = scene.state.document.scenario.thresholds;
  segments(ui, room.cutTop(touchSize),
           optionChoice("thresholds", Str::thresholds,
                        {Str::noThresholds, Str::typedThresholds, Str::derivedThresholds}, thresholds.index(),
                        scene.state, Option::thresholds));
  room.cutTop(4);
  if (std::holds_alternative<Thresholds>(thresholds)) {
    for (const Field each : {Field::testThreshold, Field::treatThreshold}) field(ui, scene, each, room);
  } else if (std::holds_alternative<Stakes>(thresholds)) {
    for (const Field each : {Field::benefit, Field::harm, Field::testHarm}) field(ui, scene, each, room);
    remark(ui, "thresholds-advice", compose(Str::stakesAdvice), room);
  } else {
    remark(ui, "thresholds-advice", compose(Str::thresholdsAdvice), room);
  }
}

void priorCard(Ui& ui, const Scene& scene, Rect& room) {
  titledCard(ui, scene, "before", Str::beforeAnyTest, room, [&](Rect& inner) { priorField(ui, scene, inner); });
}

void testsCard(Ui& ui, const Scene& scene, Rect& room) {
  titledCard(ui, scene, "tests", Str::tests, room, [&](Rect& inner) { testList(ui, scene, inner); });
}

void thresholdsCard(Ui& ui, const Scene& scene, Rect& room) {
  titledCard(ui, scene, "deciding", Str::thresholds, room, [&](Rect& inner) { thresholdRows(ui, scene, inner); });
}

void peopleCard(Ui& ui, const Scene& scene, Rect& room) {
  titledCard(ui, scene, "wording", Str::inTheFigures, room, [&](Rect& inner) {
    field(ui, scene, Field::population, inner);
    field(ui, scene, Field::condition, inner, say(Str::conditionExample));
  });
}

void figures(Ui& ui, const Scene& scene, Rect& room) {
  const auto shown = [&](FigureKind kind, double height, Rect& column) {
    const bool isEmpty = whyEmpty(kind, scene.exhibit).has_value();
    // A locked link gives no way to fill it.
    if (!isEmpty || scene.exhibit.isConcealed() || !scene.state.embed.locks(Lock::thresholds))
      card(ui, scene, kind, column, isEmpty ? 0 : height);
  };
  twoColumns(
      scene, room, [&](Rect& column) { shown(FigureKind::nomogram, 520, column); },
      [&](Rect& column) {
        shown(FigureKind::frequencies, room.width < narrowestWithFiguresAbreast ? 0 : 520, column);
      });
  shown(FigureKind::tree, 0, room);
  if (!whyEmpty(FigureKind::pairs, scene.exhibit)) shown(FigureKind::pairs, 0, room);
  shown(FigureKind::value, 440, room);
  shown(FigureKind::strategy, 0, room);
}

} // namespace

double workupView(Ui& ui, const Scene& scene, const Rect& room) {
  const double gap = gapFor(scene.window.width);
  const bool hasSidePanel = room.width >= narrowestWithSidePanel;
  Rect rest = room;
  Rect panel = rest.cutLeft(hasSidePanel ? sidePanelWidth : 0);
  rest.cutLeft(hasSidePanel ? gap : 0);
  answerAndWorking(ui, scene, rest);
  if (hasSidePanel) {
    for (const auto part : {priorCard, testsCard, thresholdsCard, peopleCard}) part(ui, scene, panel);
  } else if (rest.width >= narrowestWithFiguresAbreast) {
    twoColumns(
        scene, rest,
        [&](Rect& column) {
          priorCard(ui, scene, column);
          thresholdsCard(ui, scene, column);
        },
        [&](Rect& column) { testsCard(ui, scene, column); });
  } else {
    for (const auto part : {priorCard, testsCard, thresholdsCard}) part(ui, scene, rest);
  }
  card(ui, scene, FigureKind::track, rest);
  figures(ui, scene, rest);
  if (!hasSidePanel) peopleCard(ui, scene, rest);
  return std::max(panel.y, rest.y) - gap - room.y;
}

} // namespace bayeside
