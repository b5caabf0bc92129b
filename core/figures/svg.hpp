#pragma once

#include "core/figures/figure.hpp"

namespace bayeside {

// The drawing's elements alone, for an <svg> that the caller opens and closes.
std::string svgElements(const Drawing& drawing, const Palette& palette, double scale = 1);

// Text as the content of an XML or HTML element.
std::string escapedText(std::string_view text);

// A whole file at the figure's standard size, with a title and a description for screen readers. `style` is CSS.
std::string svgFile(FigureKind kind, const Case& subject, FigureOptions options, std::string_view style = {});

// The same for a scenario, which must have one test and a possible result.
Expected<std::string> svgOf(const Scenario& scenario, FigureKind kind);

} // namespace bayeside
