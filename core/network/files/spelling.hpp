#pragma once

#include <string>
#include <vector>

namespace bayeside {

// Names as the strictest readers take them: a letter, and then letters, digits and underscores. Those that are so
// already stay as they are, and no two become the same.
std::vector<std::string> asIdentifiers(const std::vector<std::string>& names, bool allowsWholeNumbers = false);

} // namespace bayeside
