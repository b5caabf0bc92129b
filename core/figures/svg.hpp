#pragma once

#include "core/figures/figure.hpp"

namespace bayeside {

// The drawing's elements alone, for an <svg> that the caller opens and closes.
std::string svgElements(const Drawing& drawing, Theme theme, double scale = 1);

// A whole SVG file of the scenario's one test, with a title and a description for screen readers.
Expected<std::string> svgOf(const Scenario& scenario, FigureKind kind);

} // namespace bayeside
