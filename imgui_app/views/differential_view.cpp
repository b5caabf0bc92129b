#include "imgui_app/views/differential_view.hpp"

#include <algorithm>
#include <string>

#include "imgui_app/views/field_rows.hpp"
#include "imgui_app/views/network_parts.hpp"
#include "imgui_app/views/pager.hpp"
#include "imgui_app/views/screen_parts.hpp"
#include "imgui_app/views/view_parts.hpp"

namespace bayeside {

namespace {

void findingRows(Ui& ui, const State& state, Rect& room) {
  const Differential& differential = state.document.differential;
  if (differential.findings.empty()) remark(ui, "no-findings", compose(Str::noFindingsYet), room);
  const Stretch shown = pager(ui, state, "shown-findings", List::findings, findingsAtATime, room);
  for (std::size_t finding = shown.first; finding < shown.end; ++finding) {
    const std::string id = "presence-" + std::to_string(finding);
    const std::string name = findingName(differential, finding);
    const auto& result = differential.findings[finding].result;
    room.cutTop(text(ui, id + "-name", {name}, room, labelStyle) - 2);
    segments(ui, room.cutTop(touchSize),
             optionChoice(id, name, {Str::presentChoice, Str::absentChoice, Str::unknownChoice},
                          result ? std::to_underlying(*result) : 2, state, Option::presence, finding));
    room.cutTop(4);
  }
}

} // namespace

double differentialView(Ui& ui, const Scene& scene, const Rect& room) {
  const double gap = gapFor(scene.window.width);
  const auto findings = [&](Rect& column) {
    titledCard(ui, scene, "findings", Str::findings, column, [&](Rect& inner) {
      findingRows(ui, scene.state, inner);
      convertRow(ui, scene.state, inner);
    });
  };
  Rect rest = room;
  answerAndWorking(ui, scene, rest);
  Rect right = rest;
  if (room.width >= narrowestWithFiguresAbreast) {
    Rect panel = right.cutLeft(sidePanelWidth);
    right.cutLeft(gap);
    findings(panel);
    rest.cutTop(panel.y - rest.y);
  } else {
    findings(right);
  }
  card(ui, scene, FigureKind::ranking, right, std::max(0.0, rest.y - gap - right.y));
  rest.cutTop(std::max(0.0, right.y - rest.y));
  twoColumns(
      scene, rest, [&](Rect& column) { card(ui, scene, FigureKind::effects, column); },
      [&](Rect& column) { card(ui, scene, FigureKind::next, column); });

  card(ui, scene, FigureKind::table, rest);
  return rest.y - gap - room.y;
}

} // namespace bayeside
