#include "core/figures/callouts.hpp"

#include <algorithm>

namespace bayeside {
namespace {

constexpr Font valueFont{14, Weight::strong};
constexpr Font noteFont{11};
constexpr double valueHeight = 16;
constexpr double noteHeight = 13;

} // namespace

Size Callout::size() const {
  return {std::max(textWidth(value, valueFont), textWidth(note, noteFont)),
          valueHeight + (note.empty() ? 0 : noteHeight)};
}

void Callout::draw(Drawing& drawing, Rect room, Align align) const {
  drawing.add(fittedLabel(value, room.cutTop(valueHeight), {valueFont, ink, align}), groups);
  if (!note.empty()) drawing.add(fittedLabel(note, room, {noteFont, ink, align}), groups);
}

void Obstacles::add(const Line& line) {
  for (std::size_t i = 1; i < line.points.size(); ++i) segments_.emplace_back(line.points[i - 1], line.points[i]);
}

bool Obstacles::isFree(const Rect& rect) const {
  const Rect padded = rect.inset(-1.5);
  return std::ranges::none_of(rects_, [&](const Rect& other) { return padded.intersects(other); }) &&
         std::ranges::none_of(segments_, [&](const auto& ends) { return padded.isCrossedBy(ends.first, ends.second); });
}

bool Obstacles::drawIfFree(Drawing& drawing, const Label& label) {
  const Rect bounds = label.bounds();
  if (!isFree(bounds)) return false;
  add(bounds);
  drawing.add(label);
  return true;
}

void drawCallouts(Drawing& drawing, Obstacles& taken, std::vector<Callout> callouts, const Rect& column, Align align) {
  std::ranges::stable_sort(callouts, {}, &Callout::y);
  std::vector<Rect> rooms;
  double ceiling = column.y;
  for (const Callout& callout : callouts) {
    rooms.push_back({column.x, std::max(ceiling, callout.y - (valueHeight / 2)), column.width, callout.size().height});
    ceiling = rooms.back().bottom() + 1;
  }
  double floor = column.bottom();
  for (std::size_t i = rooms.size(); i-- > 0;) {
    rooms[i].y = std::min(rooms[i].y, floor - rooms[i].height);
    floor = rooms[i].y - 1;
    callouts[i].draw(drawing, rooms[i], align);
    taken.add(rooms[i]);
  }
}

} // namespace bayeside
