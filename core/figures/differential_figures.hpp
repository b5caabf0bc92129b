#pragma once

#include "core/figures/figure.hpp"

namespace bayeside {

// A bar for each disease, the likeliest first, with its prior and its threshold.
Figure drawRanking(const Weighing& weighing, const FigureOptions& options);
// For each known finding, the diseases that it moved furthest.
Figure drawEffects(const Weighing& weighing, const FigureOptions& options);
// The findings that are not known yet, the most telling first.
Figure drawNextFindings(const Weighing& weighing, const FigureOptions& options);

} // namespace bayeside
