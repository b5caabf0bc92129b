#include "imgui_app/ui/symbols.hpp"

#include <cmath>
#include <numbers>

namespace bayeside {
namespace {

using Strokes = std::vector<std::vector<Point>>;

// `way` is 1 to point left and −1 to point right.
Strokes turningArrow(double way) {
  std::vector<Point> hook{{-8 * way, -3}};
  for (int step = 0; step <= 8; ++step) {
    const double angle = std::numbers::pi * step / 8;
    hook.push_back({(3 + (5 * std::sin(angle))) * way, 2 - (5 * std::cos(angle))});
  }
  hook.push_back({-3 * way, 7});
  return {hook, {{-4 * way, -7}, {-8 * way, -3}, {-4 * way, 1}}};
}

Strokes strokesOf(Symbol symbol) {
  switch (symbol) {
  case Symbol::undo: return turningArrow(1);
  case Symbol::redo: return turningArrow(-1);
  case Symbol::enlarge:
    return {{{1, -7}, {7, -7}, {7, -1}}, {{7, -7}, {2, -2}}, {{-7, 1}, {-7, 7}, {-1, 7}}, {{-7, 7}, {-2, 2}}};
  case Symbol::close: return {{{-6, -6}, {6, 6}}, {{-6, 6}, {6, -6}}};
  case Symbol::zoomIn: return {{{3, 3}, {8, 8}}, {{-5, -2}, {1, -2}}, {{-2, -5}, {-2, 1}}};
  case Symbol::zoomOut: return {{{3, 3}, {8, 8}}, {{-5, -2}, {1, -2}}};
  case Symbol::menu: return {{{-4, -2}, {0, 2}, {4, -2}}};
  case Symbol::up: return {{{-4, 2}, {0, -2}, {4, 2}}};
  case Symbol::left: return {{{3, -6}, {-3, 0}, {3, 6}}};
  case Symbol::right: return {{{-3, -6}, {3, 0}, {-3, 6}}};
  case Symbol::tick: return {{{-5, 0}, {-1.5, 4}, {5, -4}}};
  default: return {};
  }
}

} // namespace

Drawing drawSymbol(Symbol symbol, Ink ink) {
  constexpr double strokeWidth = 1.6;
  Drawing drawing;
  for (auto& points : strokesOf(symbol)) drawing.add(Line{std::move(points), ink, strokeWidth});
  if (symbol == Symbol::zoomIn || symbol == Symbol::zoomOut)
    drawing.add(circle({-2, -2}, 7.5, Ink::none, ink, strokeWidth));
  return drawing;
}

} // namespace bayeside
