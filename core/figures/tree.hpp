#pragma once

#include "core/figures/figure.hpp"

namespace bayeside {

Figure drawTree(const Case& subject, const Frequencies& table, const FigureOptions& options);

} // namespace bayeside
