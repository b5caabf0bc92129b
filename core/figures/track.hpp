#pragma once

#include "core/figures/figure.hpp"

namespace bayeside {

// The probability result by result over the decision zones, and where the next test could take it.
Figure drawTrack(const Workup& workup, const FigureOptions& options);

} // namespace bayeside
