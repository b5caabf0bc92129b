#include "imgui_app/views/one_test_view.hpp"

#include <algorithm>
#include <cmath>

#include "imgui_app/views/figure_card.hpp"
#include "imgui_app/views/input_panel.hpp"
#include "imgui_app/views/view_parts.hpp"

namespace bayeside {
namespace {

constexpr double inputPanelWidth = 280;
constexpr double curveHeight = 360;

// The tree over the frequencies, and the nomogram beside both, filling the first screen where they can.
void figuresAbreast(Ui& ui, const Scene& scene, Rect& room, double gap) {
  const double height = std::clamp(room.height, 560.0, 900.0);
  Rect left = room;
  const Rect right = left.cutRight(std::round(std::clamp(room.width * 0.285, 244.0, 420.0)));
  left.cutRight(gap);
  card(ui, scene, FigureKind::tree, left,
       scene.state.embed.shows(FigureKind::frequencies) ? std::round(height * 0.435) : height);
  card(ui, scene, FigureKind::frequencies, left, room.y + height - left.y);
  const double used = left.y - gap - room.y;
  room.cutTop(figureCard(ui, scene, FigureKind::nomogram, {right.x, right.y, right.width, used}) + gap);
}

void figuresInColumn(Ui& ui, const Scene& scene, Rect& room) {
  card(ui, scene, FigureKind::tree, room, 340);
  card(ui, scene, FigureKind::frequencies, room, 420);
  card(ui, scene, FigureKind::nomogram, room, 520);
}

} // namespace

double oneTestView(Ui& ui, const Scene& scene, const Rect& room) {

  const double gap = gapFor(scene.window.width);
  const Embed& embed = scene.state.embed;
  const bool showsAll = std::ranges::all_of(figuresOf(View::test), [&](FigureKind kind) { return embed.shows(kind); });
  Rect rest = room;
  double panelBottom = 0;
  if (room.width >= narrowestWithSidePanel) {
    Rect panel = rest.cutLeft(inputPanelWidth);
    // An embed of fewer figures is no taller than it needs to be.
    panel.height = showsAll ? std::min(panel.height, 1040.0) : 0;
    rest.cutLeft(gap);
    answerAndWorking(ui, scene, rest);
    panelBottom = panel.y + inputPanel(ui, scene, panel);
  } else {
    answerAndWorking(ui, scene, rest);
    rest.cutTop(inputPanel(ui, scene, {rest.x, rest.y, rest.width, 0}) + gap);
  }

  const bool fillsBothColumns =
      embed.shows(FigureKind::nomogram) && (embed.shows(FigureKind::tree) || embed.shows(FigureKind::frequencies));
  if (rest.width >= narrowestWithFiguresAbreast && fillsBothColumns) figuresAbreast(ui, scene, rest, gap);
  else figuresInColumn(ui, scene, rest);
  if (panelBottom < rest.y) rest = {room.x, rest.y, room.width, 0};
  card(ui, scene, FigureKind::curve, rest, curveHeight);
  return std::max(panelBottom, rest.y - gap) - room.y;
}

} // namespace bayeside
