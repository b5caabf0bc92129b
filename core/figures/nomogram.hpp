#pragma once

#include "core/figures/figure.hpp"

namespace bayeside {

Figure drawNomogram(const Case& subject, const FigureOptions& options);

} // namespace bayeside
