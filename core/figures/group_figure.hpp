#pragma once

#include <vector>

#include "core/figures/figure.hpp"

namespace bayeside {

// A group's estimates, each carried through the results so far, and whether they lead to one decision.
Figure drawGroup(const std::vector<double>& sortedEstimates, const Workup& workup, double width);

} // namespace bayeside
