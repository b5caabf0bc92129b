#pragma once

#include "core/figures/figure.hpp"

namespace bayeside {

// The population, then those who are left after each result.
Figure drawFunnel(const Workup& workup, const FigureOptions& options);

} // namespace bayeside
