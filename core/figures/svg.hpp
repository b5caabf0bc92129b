#pragma once

#include "core/figures/figure.hpp"

namespace bayeside {

// The drawing's elements alone, for an <svg> that the caller opens and closes.
std::string svgElements(const Drawing& drawing, const Palette& palette, double scale = 1);

// At the size that files have, with nothing left out for lack of room, and with its strategy worked to the end.
Figure standardFigure(FigureKind kind, Exhibit exhibit, FigureOptions options);
// A whole file, with a title and a description for screen readers. `style` is CSS.
std::string svgFile(FigureKind kind, Figure figure, std::string_view style = {});
// As One test draws the scenario, or as Work-up does if it holds more than that view shows.
Expected<std::string> svgOf(const Scenario& scenario, FigureKind kind);

} // namespace bayeside
