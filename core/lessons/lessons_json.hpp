#pragma once

#include <string>
#include <string_view>

#include "core/base/error.hpp"

namespace bayeside {

// As the JavaScript library gives them.

std::string examplesJson();

// `request` is {seed, kind, wording}.
Expected<std::string> questionJson(std::string_view request);

} // namespace bayeside
