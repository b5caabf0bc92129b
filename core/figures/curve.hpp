#pragma once

#include "core/figures/figure.hpp"

namespace bayeside {

Figure drawCurve(const Case& subject, const FigureOptions& options);

} // namespace bayeside
