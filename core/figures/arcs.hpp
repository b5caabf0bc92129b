#pragma once

#include <span>

#include "core/figures/drawing.hpp"

namespace bayeside {

struct ArcStyle {
  Ink ink = Ink::line;
  double width = 1.5;
  // The length of its head. None is drawn where it would be a speck.
  double head = 10;
  double dash = 0;
  // How far it bows even where nothing is in its way, in widths of a card.
  double bow = 0;
};

// From the edge of one card to the edge of the other. It bows round any of the `cards` that it would pass behind, where
// it would seem to begin at that one.
void drawArc(Drawing& drawing, const Rect& from, const Rect& to, std::span<const Rect> cards, ArcStyle style);

} // namespace bayeside
