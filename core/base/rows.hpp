#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace bayeside {

// The first rows of CSV or TSV, as text.
using Rows = std::vector<std::vector<std::string>>;

// `isWhole` says that the text does not break off in a row. A row keeps no more than `mostCells`.
Rows firstRows(std::string_view text, char separator, std::size_t mostRows, std::size_t mostCells, bool isWhole = true);

bool leavesQuoteOpen(std::string_view text, char separator);

// How many cells a row has, up to the last that is filled.
std::size_t extentOf(const std::vector<std::string>& row);

// A comma also stands inside numbers and names, so a caller can ask for more cells before it counts as dividing them.
// A tab where nothing divides the lines.
char separatorOf(std::string_view text, std::size_t fewestCommaCells = 2);

} // namespace bayeside
