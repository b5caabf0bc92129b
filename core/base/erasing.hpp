#pragma once

#include <cstddef>

namespace bayeside {

void eraseAt(auto& list, std::size_t index) { list.erase(list.begin() + static_cast<std::ptrdiff_t>(index)); }

} // namespace bayeside
