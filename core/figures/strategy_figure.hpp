#pragma once

#include "core/figures/figure.hpp"

namespace bayeside {

// The best order beside the user's own: what each comes to, and its tree.
Figure drawStrategy(const Workup& workup, const FigureOptions& options);

} // namespace bayeside
