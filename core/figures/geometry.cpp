#include "core/figures/geometry.hpp"

#include <algorithm>
#include <cmath>

namespace bayeside {

Rect Rect::cutLeft(double amount) {
  x += amount;
  width -= amount;
  return {x - amount, y, amount, height};
}

Rect Rect::cutRight(double amount) {
  width -= amount;
  return {right(), y, amount, height};
}

Rect Rect::cutTop(double amount) {
  y += amount;
  height -= amount;
  return {x, y - amount, width, amount};
}

bool Rect::intersects(const Rect& other) const {
  return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
}

bool Rect::contains(const Rect& other) const {
  return x <= other.x && y <= other.y && other.right() <= right() && other.bottom() <= bottom();
}

bool Rect::isCrossedBy(Point from, Point to) const {
  const Size extent{std::abs(to.x - from.x), std::abs(to.y - from.y)};
  if (!intersects({std::min(from.x, to.x), std::min(from.y, to.y), extent.width, extent.height})) return false;
  // The only other axis that can separate them is the segment's normal.
  const Point middle = centre();
  const double distance = ((middle.x - from.x) * (to.y - from.y)) - ((middle.y - from.y) * (to.x - from.x));
  return std::abs(distance) <= ((width * extent.height) + (height * extent.width)) / 2;
}

Point between(Point from, Point to, double share) {
  return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
}

} // namespace bayeside
