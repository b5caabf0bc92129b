#pragma once

#include <string>
#include <vector>

#include "core/explain/answer.hpp"
#include "core/explain/working.hpp"
#include "core/explain/workup.hpp"

namespace bayeside {

Answer answerOf(const Workup& workup);
// The chain of odds, and where derived thresholds come from.
std::vector<Method> workingOf(const Workup& workup);
// The prior, each test with its result, and the thresholds: a line for each.
std::vector<std::string> inputLines(const Scenario& scenario);

} // namespace bayeside
