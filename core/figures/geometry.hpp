#pragma once

// In CSS pixels, with y downwards.
namespace bayeside {

// The least that a finger needs.
inline constexpr double touchSize = 44;

struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
};

struct Size {
  double width = 0;
  double height = 0;

  bool operator==(const Size&) const = default;
};

struct Rect {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  static Rect around(Point centre, Size size) {
    return {centre.x - (size.width / 2), centre.y - (size.height / 2), size.width, size.height};
  }

  double right() const { return x + width; }
  double bottom() const { return y + height; }
  Point centre() const { return {x + (width / 2), y + (height / 2)}; }

  Rect inset(double dx, double dy) const { return {x + dx, y + dy, width - (2 * dx), height - (2 * dy)}; }
  Rect inset(double margin) const { return inset(margin, margin); }
  Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }

  // Each removes a strip from this rectangle and returns it.
  Rect cutLeft(double amount);
  Rect cutRight(double amount);
  Rect cutTop(double amount);

  bool intersects(const Rect& other) const;
  bool contains(const Rect& other) const;
  bool isCrossedBy(Point from, Point to) const;

  bool operator==(const Rect&) const = default;
};

Point between(Point from, Point to, double share);

} // namespace bayeside
