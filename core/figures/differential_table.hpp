#pragma once

#include "core/figures/figure.hpp"

namespace bayeside {

// A differential's inputs, laid out as they are pasted, so that its CSV can be read back.
Table tableOf(const Differential& differential);
Figure drawDifferentialTable(const Differential& differential, const FigureOptions& options);

} // namespace bayeside
