#pragma once

#include "core/diagnosis/outcomes.hpp"

namespace bayeside {

// Two-sided: the chance, with the margins held, of a table no likelier than this one. 0 below about 1e-300.
double fisherP(const Outcomes& counts);

} // namespace bayeside
