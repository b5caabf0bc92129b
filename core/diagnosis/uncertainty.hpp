#pragma once

#include "core/diagnosis/battery.hpp"

namespace bayeside {

// 95% intervals from the people behind a prior and the tests. docs/model.md gives the method.

// Nothing unless the prior has counts or a range.
std::optional<Interval> priorInterval(const Scenario& scenario);

// After these results, which must be possible. Nothing where no figure in use says how well it is known.
std::optional<Interval> posteriorInterval(const Battery& battery, const Results& known);

// Whether a 0% or 100% in this scenario may mean only that a study saw none.
bool restsOnEmptyCell(const Scenario& scenario);

} // namespace bayeside
