#pragma once

#include "core/figures/figure.hpp"
#include "core/figures/nomogram_chart.hpp"

namespace bayeside {

Figure drawNomogram(const Chart& chart, const FigureOptions& options);

} // namespace bayeside
