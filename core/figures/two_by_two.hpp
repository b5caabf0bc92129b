#pragma once

#include "core/figures/figure.hpp"

namespace bayeside {

Table twoByTwoRows(const Case& subject, const Frequencies& table);

double narrowestTwoByTwo(const Case& subject);

// The table with its margins, from the top of `room`. Returns the height used.
double drawTwoByTwo(Figure& figure, const Case& subject, const Rect& room, double rowHeight);

} // namespace bayeside
