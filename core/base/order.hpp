#pragma once

#include <cstddef>
#include <vector>

namespace bayeside {

// The places of the values, from the largest down. Equal ones keep their order.
std::vector<std::size_t> largestFirst(const std::vector<double>& values);

} // namespace bayeside
