#pragma once

#include "core/figures/figure.hpp"

namespace bayeside {

// Above this many people, an icon stands for several.
inline constexpr double mostIcons = 10'000;

// Two bands of two labelled blocks, from the top of `room`. Returns the height used.
double drawIconArray(Figure& figure, const Case& subject, const Frequencies& table, const Rect& room,
                     const FigureOptions& options);

} // namespace bayeside
