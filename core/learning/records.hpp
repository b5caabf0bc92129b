#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace bayeside {

// The place of a state or of a level.
using Code = std::uint8_t;
inline constexpr Code noCode = 255;

// Places in a table.
using PatientList = std::vector<std::uint32_t>;

// Some patients' states, with a column for each node of a network.
struct Records {
  std::size_t count = 0;
  std::vector<std::vector<Code>> columns{};

  bool isComplete() const {
    return std::ranges::none_of(columns, [](const auto& column) { return std::ranges::contains(column, noCode); });
  }
  void copyRow(std::size_t patient, std::vector<Code>& row) const {
    row.resize(columns.size());
    for (std::size_t node = 0; node < row.size(); ++node) row[node] = columns[node][patient];
  }
};

} // namespace bayeside
