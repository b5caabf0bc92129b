#pragma once

#include "core/figures/figure.hpp"

namespace bayeside {

// What doing nothing, testing and treating are worth at each probability, and what their errors cost now.
// The work-up has stakes.
Figure drawExpectedValue(const Workup& workup, const FigureOptions& options);

} // namespace bayeside
