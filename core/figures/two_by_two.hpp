#pragma once

#include "core/figures/figure.hpp"

namespace bayeside {

// "≈1,070" for a reader, or 1070 for a spreadsheet.
enum class Counts : std::uint8_t { worded, plain };

// Empty for a case without frequencies.
std::vector<std::vector<std::string>> twoByTwoRows(const Case& subject, Counts counts);

double narrowestTwoByTwo(const Case& subject);

// The table with its margins, from the top of `room`. Returns the height used.
double drawTwoByTwo(Figure& figure, const Case& subject, const Rect& room, double rowHeight);

} // namespace bayeside
