#pragma once

#include <vector>

#include "core/network/network.hpp"

namespace bayeside {

// A node is drawn as a card: its title, over a row for each state.
inline constexpr double cardWidth = 164;
inline constexpr double cardTitleHeight = 34;
inline constexpr double cardRowHeight = 30;
inline constexpr std::size_t mostCardRows = 8;
double cardHeight(const Variable& variable);

// Causes above their effects, in an order that keeps arcs short.
std::vector<Place> layeredPlaces(const Network& network);
// The factor by which the network's places must move apart for its cards not to overlap.
double spreadFor(const Network& network);
// The nearest at which one more card has room, with places drawn `spread` times as far apart.
Place freePlaceNear(const Network& network, double spread, Place wanted);

} // namespace bayeside
