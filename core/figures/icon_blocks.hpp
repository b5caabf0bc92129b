#pragma once

#include <array>
#include <string>

#include "core/diagnosis/test.hpp"
#include "core/figures/drawing.hpp"

namespace bayeside {

// Above this many people, an icon stands for several.
inline constexpr double mostIcons = 10'000;
inline constexpr double smallestPitch = 2;
inline constexpr double zoomedPitch = 20;
inline constexpr double largestPitch = 40;
inline constexpr double blockGap = 8;

IconShape shapeAt(double pitch);
// For two blocks side by side: in proportion to their counts, except that a small one stays compact and not a thin
// line.
std::array<int, 2> shareColumns(std::array<double, 2> counts, int available);

inline constexpr Font blocksHeadingFont{14, Weight::strong};
// From the top of `room`: a line with the total on its right. Returns what is left of it, for the name.
Rect drawBlocksTotal(Drawing& drawing, const std::string& total, Rect& room);

struct BlockPair {
  ByStatus icons;
  std::array<std::string, 2> counts;
  // It decides how strong their colours are.
  Groups result = Groups::positive;
};
// From the top of `room`: the sick on the left and the well on the right, each under its count.
void drawBlocks(Drawing& drawing, const BlockPair& pair, const std::string& condition, double pitch, Rect& room);

// "Each icon is 100 people."
std::string iconNote(double population);

} // namespace bayeside
