#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.hpp"

namespace bayeside {

inline constexpr std::size_t mostColumns = 2000;
inline constexpr std::size_t longestColumnName = 100;

struct Heading {
  // No two are alike, in any case.
  std::string name;
  char decimalMark = '.';
};

// How a file lays out its table, as far as its start shows.
struct TableShape {
  char separator = ',';
  // The rows above the first patient: empty ones, a title, the header, units.
  std::size_t rowsAbove = 0;
  // How many of those hold something other than the header.
  std::size_t notes = 0;
  std::vector<Heading> headings{};
};

// `isWhole` says that `start` is all of the file.
Expected<TableShape> shapeOf(std::string_view start, bool isWhole);

} // namespace bayeside
