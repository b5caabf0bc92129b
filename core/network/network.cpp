#include "core/network/network.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/diagnosis/scenario.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {

std::vector<Place> turnedOver(std::vector<Place> places) {
  if (places.empty()) return places;
  const auto [top, bottom] = std::ranges::minmax(places, {}, &Place::y);
  for (Place& place : places) place.y = top.y + bottom.y - place.y;
  return places;
}

Directory::Directory(const Network& network) : network_(&network) {
  for (std::size_t node = 0; node < network.size(); ++node) nodes_[network[node].name] = node;
}

Expected<Observation> Directory::find(std::string_view node, std::string_view state) const {
  const auto found = nodes_.find(node);
  if (found == nodes_.end()) return invalid(say(Str::noSuchNode, {shortened(node, longestNameShown)}));
  const auto index = stateNamed((*network_)[found->second], state);
  if (!index) return std::unexpected(index.error());
  return Observation{found->second, *index};
}

Expected<std::size_t> stateNamed(const Variable& variable, std::string_view name) {
  const auto found = std::ranges::find(variable.states, name);
  if (found != variable.states.end()) return static_cast<std::size_t>(found - variable.states.begin());
  return invalid(say(Str::noSuchState, {shortened(variable.name, longestNameShown), shortened(name, longestNameShown),
                                        shortened(listText(variable.states, 8), 200)}));
}

std::size_t tableEntries(const Network& network) {
  std::size_t entries = 0;
  for (const auto& node : network.nodes) entries += node->table->size();
  return entries;
}

Expected<void> checkMemory(double bytes) {
  if (bytes <= mostNetworkMemory) return {};
  return failure(ErrorCode::tooLarge, say(Str::networkNeedsMemory,
                                          {numberText(std::ceil(bytes / 1e6), 3), countText(mostNetworkMemory / 1e6)}));
}

Expected<void> checkTableEntries(double entries) { return checkMemory(2 * sizeof(double) * entries); }

Expected<void> normaliseRow(std::span<double> row) {
  double sum = 0;
  for (const double value : row) {
    if (value < 0 || !std::isfinite(value)) return invalid(say(Str::notAProbability, {exactText(value)}));
    sum += value;
  }
  // Leaving these alone makes writing and reading a network give the same digits.
  if (std::abs(sum - 1) < 1e-13) return {};
  // As much as two decimals can lose.
  if (std::abs(sum - 1) > std::min(0.05, 0.005 * static_cast<double>(row.size())) + 1e-9)
    return invalid(say(Str::rowSum, {numberText(sum, 4), numberText(100 * sum, 4)}));
  for (double& value : row) value /= sum;
  return {};
}

Expected<void> completeRow(std::span<double> row) {
  double sum = 0;
  for (const double value : row.first(row.size() - 1)) sum += value;
  if (sum > 1 + 1e-14) return invalid(say(Str::rowOverAll, {numberText(100 * sum, 6)}));
  // So that 0.9 leaves 0.1.
  row.back() = std::max(0.0, std::round((1 - sum) * 1e15) / 1e15);
  return {};
}

std::vector<std::size_t> parentStates(const Network& network, std::size_t node, std::size_t row) {
  const auto& parents = network[node].parents;
  std::vector<std::size_t> states(parents.size());
  for (std::size_t index = parents.size(); index-- > 0;) {
    const std::size_t count = network[parents[index]].states.size();
    states[index] = row % count;
    row /= count;
  }
  return states;
}

std::vector<std::size_t> parentsFirst(const Network& network) {
  std::vector<std::size_t> order;
  // How many of a node's parents are placed. It passes their number once the node is placed too.
  std::vector<std::size_t> done(network.size());
  std::vector<std::size_t> entered(network.size());
  std::vector<std::size_t> trail;
  for (std::size_t start = 0; start < network.size(); ++start) {
    trail.assign(entered[start]++ == 0 ? 1 : 0, start);
    while (!trail.empty()) {
      const std::size_t node = trail.back();
      const auto& parents = network[node].parents;
      if (done[node] == parents.size()) {
        ++done[node];
        order.push_back(node);
        trail.pop_back();
      } else if (const std::size_t parent = parents[done[node]]; done[parent] > network[parent].parents.size()) {
        ++done[node];
      } else if (entered[parent]++ == 0) {
        trail.push_back(parent);
      } else {
        break;
      }
    }
  }
  return order;
}

std::vector<std::size_t> pathBetween(const Network& network, std::size_t from, std::size_t to) {
  const std::size_t none = network.size();
  std::vector<std::size_t> onward(network.size(), none);
  std::vector<std::size_t> reached{to};
  onward[to] = to;
  for (std::size_t index = 0; index < reached.size(); ++index)
    for (const std::size_t parent : network[reached[index]].parents)
      if (onward[parent] == none) {
        onward[parent] = reached[index];
        reached.push_back(parent);
      }
  if (onward[from] == none) return {};
  std::vector<std::size_t> path{from};
  while (path.back() != to) path.push_back(onward[path.back()]);
  return path;
}

std::string nodeName(const Network& network, std::size_t node) {
  return shortened(network[node].title(), longestNameShown);
}

std::string observationName(const Network& network, Observation observation) {
  return say(Str::errorAt, {nodeName(network, observation.node),
                            shortened(network[observation.node].states[observation.state], longestNameShown)});
}

std::string rowName(const Network& network, std::size_t node, std::size_t row) {
  std::string name;
  for (std::size_t index = 0; const std::size_t state : parentStates(network, node, row)) {
    const std::string part = observationName(network, {network[node].parents[index++], state});
    name = name.empty() ? part : say(Str::listComma, {name, part});
  }
  return name;
}

std::string cycleText(const Network& network, const std::vector<std::size_t>& path) {
  constexpr std::size_t mostNamed = 12;
  std::string text = nodeName(network, path.back());
  for (std::size_t index = 0; index < path.size(); ++index)
    if (const bool isNamed = index < mostNamed || index + 1 == path.size(); isNamed || index == mostNamed)
      text = say(Str::arcText, {text, isNamed ? nodeName(network, path[index]) : "…"});
  return text;
}

} // namespace bayeside
