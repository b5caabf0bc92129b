#pragma once

#include "core/figures/drawing.hpp"

// A plot whose axes both run from 0 to 100%.
namespace bayeside {

Point plotted(const Rect& plot, double across, double up);

// Rules it in quarters. Returns their labels, for which it needs 40 pixels to its left and 24 below.
std::vector<Label> drawQuarters(Drawing& drawing, const Rect& plot);

} // namespace bayeside
