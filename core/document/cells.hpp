#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.hpp"

namespace bayeside {

// Text from a spreadsheet, as rows of equal length.
struct Cells {
  std::vector<std::vector<std::string>> rows;
  // Where each row and column stood before any was dropped or turned: "Row 4", "Column 2".
  std::vector<std::string> rowPlaces;
  std::vector<std::string> columnPlaces;

  std::size_t width() const { return columnPlaces.size(); }
};

Expected<Cells> readCells(std::string_view text, char separator);

// The rows from `first` on, without the rows and columns that are empty there.
Cells withoutEmpty(const Cells& cells, std::size_t first = 0);

Cells transposed(const Cells& cells);

} // namespace bayeside
