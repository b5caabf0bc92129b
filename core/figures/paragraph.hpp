#pragma once

#include "core/explain/rich_text.hpp"
#include "core/figures/drawing.hpp"

namespace bayeside {

double lineHeightOf(Font font);

// Draws text from the top of `room`, wrapped to its width, and returns the height used.
// A strong span, which is a number or an odds, stays on one line if it can.
double drawParagraph(Drawing& drawing, const RichText& text, const Rect& room, TextStyle style);
double paragraphHeight(const RichText& text, double width, Font font);

} // namespace bayeside
