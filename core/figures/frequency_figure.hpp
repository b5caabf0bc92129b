#pragma once

#include "core/figures/figure.hpp"

namespace bayeside {

// The icons and the 2×2 table, side by side where there is room.
Figure drawFrequencies(const Case& subject, const Frequencies& table, const FigureOptions& options);

} // namespace bayeside
