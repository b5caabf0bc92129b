#include "core/network/layout.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/base/order.hpp"

namespace bayeside {
namespace {

constexpr double columnPitch = cardWidth + 26;

using Lists = std::vector<std::vector<std::size_t>>;

// Each node is as high as its parents allow, and then each cause sinks to just above its first effect.
Lists layersOf(const Network& network, const Lists& children) {
  const std::vector<std::size_t> order = parentsFirst(network);
  std::vector<std::size_t> depths(network.size());
  for (const std::size_t node : order)
    for (const std::size_t parent : network[node].parents) depths[node] = std::max(depths[node], depths[parent] + 1);
  for (const std::size_t node : std::views::reverse(order)) {
    std::size_t first = nowhere;
    for (const std::size_t child : children[node]) first = std::min(first, depths[child]);
    if (children[node].size() > network[node].parents.size()) depths[node] = first - 1;
  }
  Lists layers(std::ranges::max(depths) + 1);
  for (const std::size_t node : order) layers[depths[node]].push_back(node);
  return layers;
}

// Puts each node as near as it can to the mean of its neighbours, by pooling those that would be too close.
void settle(const std::vector<std::size_t>& layer, const Lists& neighbours, std::vector<Place>& places) {
  struct Pool {
    double sum;
    double count;
    double mean() const { return sum / count; }
  };
  std::vector<double> wanted;
  for (const std::size_t node : layer) {
    double sum = 0;
    for (const std::size_t neighbour : neighbours[node]) sum += places[neighbour].x;
    wanted.push_back(neighbours[node].empty() ? places[node].x : sum / static_cast<double>(neighbours[node].size()));
  }
  const std::vector<std::size_t> order = largestFirst(wanted);
  std::vector<Pool> pools;
  for (std::size_t index = 0; index < order.size(); ++index) {
    Pool pool{wanted[order[index]] + (columnPitch * static_cast<double>(index)), 1};
    for (; !pools.empty() && pools.back().mean() < pool.mean(); pools.pop_back())
      pool = {pool.sum + pools.back().sum, pool.count + pools.back().count};
    pools.push_back(pool);
  }
  std::size_t index = 0;
  for (const Pool pool : pools)
    for (const std::size_t end = index + static_cast<std::size_t>(pool.count); index < end; ++index)
      places[layer[order[index]]].x = pool.mean() - (columnPitch * static_cast<double>(index));
}

// How many times as far apart two cards must be.
double crowding(Place a, Place b, double heights) {
  return std::min((cardWidth + 12) / std::abs(a.x - b.x), ((heights / 2) + 30) / std::abs(a.y - b.y));
}

} // namespace

double cardHeight(const Variable& variable) {
  return cardTitleHeight + (cardRowHeight * static_cast<double>(std::min(variable.states.size(), mostCardRows))) + 8;
}

std::vector<Place> layeredPlaces(const Network& network) {
  Lists parents;
  for (const auto& node : network.nodes) parents.push_back(node->parents);
  Lists children(network.size());
  for (std::size_t node = 0; node < network.size(); ++node)
    for (const std::size_t parent : network[node].parents) children[parent].push_back(node);
  const Lists layers = layersOf(network, children);
  std::vector<Place> places(network.size());
  for (int sweep = 0; sweep < 9; ++sweep) {
    const bool goesDown = sweep % 2 == 0;
    for (std::size_t step = 0; step < layers.size(); ++step)
      settle(layers[goesDown ? step : layers.size() - 1 - step], goesDown ? parents : children, places);
  }
  // The first of equals is furthest right so far.
  const auto [least, most] = std::ranges::minmax(places, {}, &Place::x);
  // Arcs between wide layers need the height, or they would lie on top of each other.
  const double gap = std::clamp((most.x - least.x) / 8 / static_cast<double>(layers.size()), 44.0, 600.0);
  // A deep network has width to spare on a screen, which its arcs and names can use.
  const double stretch = std::clamp(static_cast<double>(layers.size()) * 200 / (most.x - least.x + columnPitch), 1.0,
                                    layers.size() > 4 ? 1.75 : 1.0);
  double top = 0;
  for (const auto& layer : layers) {
    double height = 0;
    for (const std::size_t node : layer) height = std::max(height, cardHeight(network[node]));
    for (const std::size_t node : layer)
      places[node] = {std::round((stretch * (most.x - places[node].x)) + (cardWidth / 2)),
                      std::round(top + (height / 2))};
    top += height + gap;
  }
  return places;
}

double spreadFor(const Network& network) {
  // Nodes that need more than this lie on top of each other in the file too.
  constexpr double widest = 5;
  constexpr std::size_t sample = 200;
  double spread = 1;
  for (std::size_t a = 0; a < std::min(network.size(), sample); ++a)
    for (std::size_t b = a + 1; b < network.size(); ++b)
      if (const double needed =
              crowding(network.places[a], network.places[b], cardHeight(network[a]) + cardHeight(network[b]));
          needed <= widest)
        spread = std::max(spread, needed);
  return std::ceil(4 * spread) / 4;
}

Place freePlaceNear(const Network& network, double spread, Place wanted) {
  constexpr double height = cardTitleHeight + (2 * cardRowHeight) + 8;
  constexpr int reach = 6;
  Place best = wanted;
  int least = 4 * reach * reach;
  for (int row = reach; row >= -reach; --row)
    for (int column = reach; column >= -reach; --column) {
      const Place place{std::round(wanted.x + (column * columnPitch / 2 / spread)),
                        std::round(wanted.y + (row * 75 / spread))};
      const int distance = (row * row) + (column * column);
      bool isFree = distance < least;
      for (std::size_t node = 0; isFree && node < network.size(); ++node)
        isFree = crowding(place, network.places[node], height + cardHeight(network[node])) <= spread;
      if (!isFree) continue;
      best = place;
      least = distance;
    }
  return best;
}

} // namespace bayeside
