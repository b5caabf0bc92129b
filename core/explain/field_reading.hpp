#pragma once

#include "core/explain/case.hpp"

namespace bayeside {

// How a number was read, in words, so that 0.9 typed for 90% is noticed. Empty for a field that needs no reading.
RichText readingOf(Field field, double value, const std::string& condition);

} // namespace bayeside
