#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/network/network.hpp"

namespace bayeside {

// Independent causes: each gives the node a state by its own row of chances, and the earliest state given wins.
// `causes` has a row for each state of each parent in turn, and then one for the leak.
std::vector<double> noisyMaxTable(const Network& network, std::size_t node, const std::vector<double>& causes);

// Noisy-OR is that for a node with two states, where a parent's last state does nothing. Its strengths are the chance
// that each other state of each parent alone brings about the node's first state, and last the leak.
std::vector<Observation> causesOf(const Network& network, std::size_t node);
// Read off the rows in which one cause at most is present.
std::vector<double> strengthsOf(const Network& network, std::size_t node);
std::vector<double> noisyOrTable(const Network& network, std::size_t node, const std::vector<double>& strengths);

} // namespace bayeside
