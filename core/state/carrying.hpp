#pragma once

#include <optional>
#include <string>

#include "core/state/action.hpp"

namespace bayeside {

// Carries the Data view's test to One test or Work-up, and returns what else that changed there, which is often
// nothing. There is no result without a test to use, or room for it.
std::optional<std::string> useTest(State& state, const action::UseTest& use);

} // namespace bayeside
