#pragma once

#include <string_view>
#include <vector>

#include "core/network/network.hpp"

namespace bayeside {

// The node's table with cells from a spreadsheet, which begin at one of its entries. Where they have the states' names
// above them or the parents' states beside them, those say where they belong instead.
Expected<std::vector<double>> withPastedChances(const Network& network, std::size_t node, std::size_t entry,
                                                std::string_view text);

} // namespace bayeside
