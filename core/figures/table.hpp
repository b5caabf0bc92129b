#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/figures/drawing.hpp"

namespace bayeside {

struct TableCell {
  // Implicit, so that words need no wrapping.
  TableCell(std::string words = {}, std::optional<double> value = std::nullopt)
      : text(std::move(words)), number(value) {} // NOLINT(*-explicit-*)

  std::string text;
  // Unrounded, for a spreadsheet.
  std::optional<double> number;
  bool strong = false;
};

// With headings in the first row and the first column.
using Table = std::vector<std::vector<TableCell>>;

// From the top of `room`. Headings wrap, and numbers are aligned right. Returns the height used.
double drawTable(Drawing& drawing, const Table& table, const Rect& room);

} // namespace bayeside
