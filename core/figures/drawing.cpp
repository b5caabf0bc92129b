#include "core/figures/drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace bayeside {
namespace {

// IBM Plex Sans, in ems.
constexpr double ascenderHeight = 0.78;
constexpr double capHeight = 0.7;

void move(Point& point, Point by) { point = {point.x + by.x, point.y + by.y}; }
void move(Box& box, Point by) { box.rect = box.rect.moved(by); }
void move(Clip& clip, Point by) {
  if (clip.rect) clip.rect = clip.rect->moved(by);
}
void move(Label& label, Point by) { move(label.origin, by); }
void move(Icons& icons, Point by) { move(icons.origin, by); }
void move(auto& lineOrArea, Point by) {
  for (Point& point : lineOrArea.points) move(point, by);
}

} // namespace

Rect Label::bounds() const {
  return {origin.x, origin.y - (ascenderHeight * font.size), textWidth(text, font), font.size};
}

Rect Icons::bounds() const {
  const int rows = (count + columns - 1) / columns;
  return {origin.x, origin.y, std::min(columns, count) * pitch, rows * pitch};
}

std::span<const Box> outlineOf(IconShape shape) {
  // Off centre, so that even at two pixels a dot has a gap beside it.
  static constexpr std::array dot{Box{{0, 0, 0.86, 0.86}, 0.43}};
  static constexpr std::array person{Box{{0.37, 0.03, 0.26, 0.26}, 0.13}, Box{{0.26, 0.32, 0.48, 0.34}, 0.11},
                                     Box{{0.345, 0.5, 0.135, 0.45}, 0.06}, Box{{0.52, 0.5, 0.135, 0.45}, 0.06}};
  if (shape == IconShape::dot) return dot;
  return person;
}

Label fittedLabel(std::string_view text, const Rect& room, TextStyle style) {
  constexpr double smallestSize = 10;
  Font font = style.font;
  Label label{.text = std::string(text), .origin = {}, .font = style.font, .ink = style.ink};
  double width = textWidth(text, font);
  if (width > room.width + 1e-6) {
    font.size = std::max(std::floor(font.size * room.width / width), std::min(font.size, smallestSize));
    label.text = ellipsised(text, font, room.width);
    label.font = font;
    width = textWidth(label.text, font);
  }
  const double spare = room.width - width;
  label.origin = {room.x + (spare * std::to_underlying(style.align) / 2),
                  room.centre().y + (capHeight * font.size / 2)};
  return label;
}

Box circle(Point centre, double radius, Ink fill, Ink stroke, double strokeWidth) {
  return {Rect::around(centre, {2 * radius, 2 * radius}), radius, fill, stroke, strokeWidth};
}

void Drawing::add(decltype(Mark::shape)&& shape, Groups groups) { marks.emplace_back(std::move(shape), groups); }

void Drawing::append(Drawing other, Point offset, double opacity) {
  for (Mark& mark : other.marks) {
    std::visit([&](auto& shape) { move(shape, offset); }, mark.shape);
    mark.opacity *= opacity;
    marks.push_back(std::move(mark));
  }
}

void Drawing::light(Groups lit) {
  if (lit == Groups::none) return;
  for (Mark& mark : marks) {
    if (mark.groups == Groups::none || overlap(mark.groups, lit)) continue;
    // Text stays readable, also where the strong fill behind it has gone pale.
    auto* label = std::get_if<Label>(&mark.shape);
    if (label && label->ink == Ink::onStrong) label->ink = Ink::text;
    mark.opacity *= label ? 0.5 : 0.22;
  }
}

} // namespace bayeside
