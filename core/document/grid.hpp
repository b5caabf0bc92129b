#pragma once

#include <optional>

#include "core/document/document.hpp"
#include "core/document/fields.hpp"

namespace bayeside {

// The differential as the page lays it out: names, pre-test probabilities and thresholds above a row for each finding,
// and after the findings' names a column for each disease, or two if they can coexist.

inline constexpr std::size_t rowsAboveFindings = 3;

struct GridPlace {
  std::size_t row = 0;
  std::size_t column = 0;
};

constexpr std::size_t columnsPerDisease(const Differential& differential) { return differential.coexist ? 2 : 1; }

// Nothing where the grid has no field. The row need not exist yet.
std::optional<Slot> slotAt(const Differential& differential, GridPlace place);
GridPlace placeOf(const Differential& differential, Slot slot);

} // namespace bayeside
