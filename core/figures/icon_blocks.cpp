#include "core/figures/icon_blocks.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/strings.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {

IconShape shapeAt(double pitch) {
  constexpr double smallestPerson = 11;
  return pitch < smallestPerson ? IconShape::dot : IconShape::person;
}

std::array<int, 2> shareColumns(std::array<double, 2> counts, int available) {
  const auto widest = [](double count) { return std::ceil(std::sqrt(count * (count < 400 ? 3 : 60))); };
  const std::size_t small = counts[0] <= counts[1] ? 0 : 1;
  const double few = counts[small];
  const double many = counts[1 - small];
  const double proportional = few == 0 ? 0 : std::round(available * few / (few + many));
  const double square = std::min(std::ceil(std::sqrt(few)), std::max(1.0, std::floor(available / 12.0)));
  std::array<int, 2> columns{};
  columns[small] = static_cast<int>(std::max(std::min(proportional, widest(few)), square));
  columns[1 - small] = std::min(available - columns[small], static_cast<int>(widest(many)));
  return {std::max(1, columns[0]), std::max(1, columns[1])};
}

Rect drawBlocksTotal(Drawing& drawing, const std::string& total, Rect& room) {
  Rect line = room.cutTop(20);
  drawing.add(fittedLabel(total, line.cutRight(textWidth(total, blocksHeadingFont) + 8),
                          {blocksHeadingFont, Ink::text, Align::right}));
  return line;
}

void drawBlocks(Drawing& drawing, const BlockPair& pair, const std::string& condition, double pitch, Rect& room) {
  const Rect labels = room.cutTop(20);
  const std::array counts{pair.icons.sick, pair.icons.well};
  const std::array statuses{say(Str::withCondition, {condition}), say(Str::withoutCondition, {condition})};
  const auto columns = shareColumns(counts, static_cast<int>((room.width - blockGap) / pitch));
  double height = 0;
  for (std::size_t side = 0; side < 2; ++side) {
    const Groups status = side == 0 ? Groups::sick : Groups::well;
    const Rect half = side == 0 ? Rect(labels).cutLeft((room.width - blockGap) / 2)
                                : Rect(labels).cutRight((room.width - blockGap) / 2);
    const std::string label = say(Str::countOfGroup, {pair.counts[side], statuses[side]});
    drawing.add(fittedLabel(textWidth(label, {11}) <= half.width
                                ? label
                                : say(side == 0 ? Str::countWithIt : Str::countWithoutIt, {pair.counts[side]}),
                            half, {{12}, hueOf(status), side == 0 ? Align::left : Align::right}));
    Icons block{{0, room.y},    pitch,
                columns[side],  static_cast<int>(counts[side]),
                shapeAt(pitch), iconInkOf(pair.result & status)};
    if (side == 1) block.origin.x = room.width - block.bounds().width;
    if (block.count > 0) drawing.add(block);
    height = std::max(height, block.bounds().height);
  }
  room.cutTop(height + 12);
}

std::string iconNote(double population) {
  const double perIcon = population / mostIcons;
  if (perIcon <= 1) return say(Str::oneIconOnePerson);
  const std::string shown = numberText(perIcon, 3);
  return say(Str::oneIconSeveral,
             {shown == numberText(perIcon, 9) ? shown : say(Str::about, {numberText(perIcon, 5)})});
}

} // namespace bayeside
