#include "core/figures/arcs.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace bayeside {
namespace {

// Where the way from the card's centre to a point leaves it.
Point edgeOf(const Rect& card, Point towards) {
  const Point centre = card.centre();
  const double reach = std::max(2 * std::abs(towards.x - centre.x) / std::max(card.width, 1e-9),
                                2 * std::abs(towards.y - centre.y) / std::max(card.height, 1e-9));
  return reach > 1 ? between(centre, towards, 1 / reach) : towards;
}

// `bow` is how far its control point lies to one side.
std::vector<Point> curveBetween(const Rect& from, const Rect& to, double bow) {
  const Point a = from.centre();
  const Point b = to.centre();
  if (bow == 0) return {edgeOf(from, b), edgeOf(to, a)};
  const double length = std::hypot(b.x - a.x, b.y - a.y);
  const Point control{((a.x + b.x) / 2) + (bow * (b.y - a.y) / length),
                      ((a.y + b.y) / 2) - (bow * (b.x - a.x) / length)};
  const Point start = edgeOf(from, control);
  const Point end = edgeOf(to, control);
  constexpr int steps = 16;
  std::vector<Point> points;
  points.reserve(steps + 1);
  for (int step = 0; step <= steps; ++step) {
    const double share = static_cast<double>(step) / steps;
    points.push_back(between(between(start, control, share), between(control, end, share), share));
  }
  return points;
}

// The sign of the bow towards most of the cards. One the other way could leave the picture.
double inwardSide(const Rect& from, const Rect& to, std::span<const Rect> cards) {
  const Point a = from.centre();
  const Point b = to.centre();
  double side = 0;
  for (const Rect& card : cards)
    side += ((card.centre().x - a.x) * (b.y - a.y)) - ((card.centre().y - a.y) * (b.x - a.x));
  return side < -1 ? -1 : 1;
}

} // namespace

void drawArc(Drawing& drawing, const Rect& from, const Rect& to, std::span<const Rect> cards, ArcStyle style) {
  if (from.intersects(to)) return;
  const auto isBlocked = [&](const std::vector<Point>& points) {
    const std::size_t step = points.size() > 2 ? 4 : 1;
    for (const Rect& card : cards)
      for (std::size_t index = step; index < points.size() && card != from && card != to; index += step)
        if (card.inset(-3).isCrossedBy(points[index - step], points[index])) return true;
    return false;
  };
  std::vector<Point> points = curveBetween(from, to, style.bow * from.width);
  if (isBlocked(points)) {
    const double unit = inwardSide(from, to, cards) * from.width;
    for (const double bow : {0.6, 1.2, -0.6, -1.2})
      if (auto bowed = curveBetween(from, to, bow * unit); !isBlocked(bowed)) {
        points = std::move(bowed);
        break;
      }
  }
  const Point tip = points.back();
  const Point last = points[points.size() - 2];
  const double length = std::hypot(tip.x - last.x, tip.y - last.y);
  if (style.head >= 3 && length > 0) {
    const Point base = between(tip, last, style.head / length);
    const Point wing{0.4 * (tip.y - base.y), 0.4 * (base.x - tip.x)};
    drawing.add(Area{{tip, {base.x - wing.x, base.y - wing.y}, {base.x + wing.x, base.y + wing.y}}, style.ink});
    points.back() = between(tip, last, std::min(1.0, style.head / length / 2));
  }
  drawing.add(Line{std::move(points), style.ink, style.width, style.dash});
}

} // namespace bayeside
