#pragma once

#include "core/figures/figure.hpp"
#include "core/figures/icon_blocks.hpp"

namespace bayeside {

// Two bands of two labelled blocks, from the top of `room`. Returns the height used.
double drawIconArray(Figure& figure, const Case& subject, const Frequencies& table, const Rect& room,
                     const FigureOptions& options);

} // namespace bayeside
