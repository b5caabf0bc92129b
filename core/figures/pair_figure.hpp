#pragma once

#include "core/figures/figure.hpp"

namespace bayeside {

// For each dependent pair: how far independence misstates its results, and the two read as one test.
Figure drawPairs(const Workup& workup, const FigureOptions& options);

} // namespace bayeside
