#pragma once

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "core/figures/geometry.hpp"
#include "core/figures/palette.hpp"
#include "core/figures/typeface.hpp"

// Pictures as plain data, for the ImGui painter and the SVG writer alike.
namespace bayeside {

struct Box {
  Rect rect;
  double radius = 0;
  Ink fill = Ink::none;
  // Drawn inside the rectangle.
  Ink stroke = Ink::none;
  double strokeWidth = 1;
};

struct Line {
  std::vector<Point> points;
  Ink ink = Ink::line;
  double width = 1;
  // The length of a dash and of the gap after it; 0 for a solid line.
  double dash = 0;
};

// A convex polygon, with its corners clockwise.
struct Area {
  std::vector<Point> points;
  Ink ink = Ink::track;
};

struct Label {
  std::string text;
  // The left end of the baseline.
  Point origin;
  Font font;
  Ink ink = Ink::text;

  Rect bounds() const;
};

enum class IconShape : std::uint8_t { dot, person };

// The rounded boxes that make an icon, in a cell of size 1.
std::span<const Box> outlineOf(IconShape shape);

// `count` icons in rows of `columns`, filled from the top left.
struct Icons {
  Point origin;
  double pitch = 0;
  int columns = 1;
  int count = 0;
  IconShape shape = IconShape::dot;
  Ink ink = Ink::text;

  Rect bounds() const;
};

// Cuts off the marks that follow at a rectangle, up to the next one without. They do not nest.
struct Clip {
  std::optional<Rect> rect = std::nullopt;
};

struct Mark {
  std::variant<Box, Line, Area, Label, Icons, Clip> shape;
  // The people that the mark stands for.
  Groups groups = Groups::none;
  double opacity = 1;
};

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  Font font;
  Ink ink = Ink::text;
  Align align = Align::left;
};

// One line centred vertically in `room`. It shrinks to fit the width, and is cut only if that is not enough.
Label fittedLabel(std::string_view text, const Rect& room, TextStyle style);

Box circle(Point centre, double radius, Ink fill, Ink stroke = Ink::none, double strokeWidth = 1);

struct Drawing {
  std::vector<Mark> marks;

  void add(decltype(Mark::shape)&& shape, Groups groups = Groups::none);
  void append(Drawing other, Point offset = {}, double opacity = 1);

  // Fades the marks that stand for other people than `lit`.
  void light(Groups lit);
};

} // namespace bayeside
