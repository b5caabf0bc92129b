#pragma once

#include <vector>

#include "core/base/error.hpp"

namespace bayeside {

inline constexpr std::size_t mostEstimates = 1000;

// A group's estimates as proportions, from the lowest up. They stand on one line, or one to a line, each with or
// without a name. Lines without a number are headings.
Expected<std::vector<double>> readEstimates(std::string_view text);

// Of values that are in order.
double medianOf(const std::vector<double>& sorted);

} // namespace bayeside
