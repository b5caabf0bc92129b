#include "tests/support/legibility.hpp"

#include <algorithm>
#include <cctype>

namespace bayeside::testing {
namespace {

constexpr double slack = 0.05;

std::string faultInText(const Label& label) {
  const std::string& text = label.text;
  const std::size_t nan = text.find("nan");
  const bool isInWord =
      nan != std::string::npos && nan > 0 && std::isalpha(static_cast<unsigned char>(text[nan - 1])) != 0;
  if ((nan != std::string::npos && !isInWord) || text.contains("NaN") ||
      (text.starts_with("inf") && std::isalpha(static_cast<unsigned char>(text[3])) == 0))
    return "is not a number";
  if (text.ends_with("…") &&
      std::ranges::none_of(text, [](unsigned char c) { return std::isalpha(c) != 0 && c != 'e'; }) &&
      std::ranges::any_of(text, [](unsigned char c) { return std::isdigit(c) != 0; }))
    return "is a number cut short";
  return label.font.size < 10 ? "is too small" : "";
}

std::string clash(const Rect& bounds, const Mark& mark) {
  if (const auto* label = std::get_if<Label>(&mark.shape))
    return !label->text.empty() && bounds.intersects(label->bounds()) ? "overlaps " + label->text : "";
  if (const auto* icons = std::get_if<Icons>(&mark.shape))
    return bounds.intersects(icons->bounds()) ? "overlaps icons" : "";
  if (const auto* box = std::get_if<Box>(&mark.shape))
    return bounds.intersects(box->rect) && !box->rect.contains(bounds) ? "crosses the edge of a box" : "";
  // A tint, which text may stand on.
  if (std::holds_alternative<Area>(mark.shape)) return "";
  const auto& points = std::get<Line>(mark.shape).points;
  for (std::size_t i = 1; i < points.size(); ++i)
    if (bounds.isCrossedBy(points[i - 1], points[i])) return "has a line through it";
  return "";
}

} // namespace

std::string legibilityFault(const Drawing& whole, Size frame) {
  // What is seen through a window can be cut off at its edge, and lie on top of something else.
  Drawing drawing;
  bool isClipped = false;
  for (const Mark& mark : whole.marks) {
    if (const auto* clip = std::get_if<Clip>(&mark.shape)) isClipped = clip->rect.has_value();
    else if (!isClipped) drawing.marks.push_back(mark);
  }
  for (const Mark& mark : drawing.marks) {
    const auto* label = std::get_if<Label>(&mark.shape);
    if (!label || label->text.empty()) continue;
    const Rect bounds = label->bounds().inset(slack);
    std::string fault =
        Rect{0, 0, frame.width, frame.height}.contains(bounds) ? faultInText(*label) : "leaves the frame";
    for (const Mark& other : drawing.marks)
      if (fault.empty() && &other != &mark) fault = clash(bounds, other);
    if (!fault.empty()) return "“" + label->text + "” " + fault;
  }
  return "";
}

bool hasLabel(const Drawing& drawing, std::string_view text) {
  return std::ranges::any_of(drawing.marks, [&](const Mark& mark) {
    const auto* label = std::get_if<Label>(&mark.shape);
    return label && label->text == text;
  });
}

} // namespace bayeside::testing
