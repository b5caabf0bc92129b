#pragma once

#include <string>

#include "core/figures/drawing.hpp"

namespace bayeside::testing {

// The first thing that makes a label hard to read, or nothing: it overlaps another, leaves the frame or its box, has a
// line through it, is a cut-off number, or says NaN.
std::string legibilityFault(const Drawing& whole, Size frame);

bool hasLabel(const Drawing& drawing, std::string_view text);

} // namespace bayeside::testing
