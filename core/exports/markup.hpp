#pragma once

#include <string>
#include <string_view>

namespace bayeside {

// An XML or HTML element around text.
std::string element(const std::string& tag, std::string_view text);

// One for each line that is not empty.
std::string paragraphs(std::string_view text);

} // namespace bayeside
