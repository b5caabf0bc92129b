#include "core/network/editing.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/base/erasing.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/diagnosis/scenario.hpp"
#include "core/network/layout.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

bool hasNode(const Network& network, const std::string& name) {
  return std::ranges::any_of(network.nodes, [&](const auto& node) { return node->name == name; });
}

std::unexpected<Error> tooMany(Str what, std::size_t most) {
  return failure(ErrorCode::tooLarge, say(what, {countText(most)}));
}

// How many entries of the child's table lie between one state of `member`, itself or a parent, and the next.
std::size_t strideOf(const Network& network, std::size_t child, std::size_t member) {
  if (member == child) return 1;
  std::size_t stride = network[child].states.size();
  for (auto parent = network[child].parents.rbegin(); *parent != member; ++parent)
    stride *= network[*parent].states.size();
  return stride;
}

bool isInFamily(const Network& network, std::size_t child, std::size_t member) {
  return child == member || std::ranges::contains(network[child].parents, member);
}

// The table with `count` states in place of `before`. `make` gives an entry for a new state from those for the old.
std::vector<double> reshaped(const std::vector<double>& table, std::size_t stride, std::size_t before,
                             std::size_t count, const std::function<double(std::size_t, const double*)>& make) {
  std::vector<double> after(table.size() / before * count);
  for (std::size_t entry = 0; entry < after.size(); ++entry)
    after[entry] = make(entry / stride % count, &table[(entry / stride / count * stride * before) + (entry % stride)]);
  return after;
}

void rescale(std::span<double> row) {
  double sum = 0;
  for (const double value : row) sum += value;
  for (double& value : row) value = sum > 0 ? value / sum : 1 / static_cast<double>(row.size());
}

} // namespace

std::string unusedName(const Network& network, const std::string& wanted) {
  std::string name = wanted;
  for (int number = 2; hasNode(network, name); ++number)
    name = say(Str::summaryValue, {wanted, std::to_string(number)});
  return name;
}

Expected<void> addNode(Consultation& consultation, Place near) {
  if (consultation.network->size() == mostNodes) return tooMany(Str::nodeLimit, mostNodes);
  Network& network = consultation.network.edit();
  network.places.push_back(freePlaceNear(network, consultation.spread, near));
  network.nodes.emplace_back(
      Variable{.name = unusedName(network, say(Str::numberedNode, {std::to_string(network.size() + 1)})),
               .states = {say(Str::stateYes), say(Str::stateNo)},
               .table = std::vector{0.5, 0.5}});
  return {};
}

void removeNode(Consultation& consultation, std::size_t node) {
  if (consultation.network->size() == 1) return;
  Network& network = consultation.network.edit();
  for (std::size_t child = 0; child < network.size(); ++child) removeArc(network, node, child);
  eraseAt(network.nodes, node);
  eraseAt(network.places, node);
  const auto isLater = [&](std::size_t other) { return other > node; };
  for (std::size_t child = 0; child < network.size(); ++child)
    if (std::ranges::any_of(network[child].parents, isLater))
      for (std::size_t& parent : network.edit(child).parents) parent -= isLater(parent) ? 1 : 0;
  consultation.observe({node, nowhere});
  for (Observation& finding : consultation.findings) finding.node -= isLater(finding.node) ? 1 : 0;
  if (consultation.diagnosis.node == node) consultation.diagnosis = {0, affirmativeState(network[0])};
  else if (isLater(consultation.diagnosis.node)) --consultation.diagnosis.node;
}

Expected<void> addArc(Network& network, std::size_t from, std::size_t to) {
  if (std::ranges::contains(network[to].parents, from)) return {};
  if (const auto path = pathBetween(network, to, from); !path.empty())
    return invalid(say(Str::arcMakesCycle, {cycleText(network, path)}));
  if (network[to].parents.size() == mostParents) return tooMany(Str::parentLimit, mostParents);
  const std::size_t count = network[from].states.size();
  const double more = static_cast<double>(network[to].table->size()) * static_cast<double>(count - 1);
  if (auto fits = checkTableEntries(static_cast<double>(tableEntries(network)) + more); !fits) return fits;
  Variable& child = network.edit(to);
  child.table =
      reshaped(*child.table, child.states.size(), 1, count, [](std::size_t, const double* old) { return *old; });
  child.parents.push_back(from);
  return {};
}

void removeArc(Network& network, std::size_t from, std::size_t to) {
  if (from == to || !isInFamily(network, to, from)) return;
  const std::size_t stride = strideOf(network, to, from);
  const std::size_t count = network[from].states.size();
  Variable& child = network.edit(to);
  child.table = reshaped(*child.table, stride, count, 1, [&](std::size_t, const double* old) {
    // From the differences, so that equal rows keep every digit.
    double difference = 0;
    for (std::size_t state = 1; state < count; ++state) difference += old[state * stride] - *old;
    return std::max(0.0, *old + (difference / static_cast<double>(count)));
  });
  std::erase(child.parents, from);
}

Expected<void> addState(Network& network, std::size_t node) {
  const std::size_t count = network[node].states.size();
  if (count == mostStates) return tooMany(Str::stateLimit, mostStates);
  std::size_t entries = tableEntries(network);
  for (std::size_t child = 0; child < network.size(); ++child)
    if (isInFamily(network, child, node)) entries += network[child].table->size() / count;
  if (auto fits = checkTableEntries(static_cast<double>(entries)); !fits) return fits;
  for (std::size_t child = 0; child < network.size(); ++child) {
    if (!isInFamily(network, child, node)) continue;
    const std::size_t stride = strideOf(network, child, node);
    network.edit(child).table =
        reshaped(*network[child].table, stride, count, count + 1, [&](std::size_t state, const double* old) {
          return state == count && child == node ? 0 : old[std::min(state, count - 1) * stride];
        });
  }
  auto& states = network.edit(node).states;
  for (std::size_t number = count + 1; states.size() == count; ++number)
    if (std::string name = say(Str::numberedState, {std::to_string(number)}); !std::ranges::contains(states, name))
      states.push_back(std::move(name));
  return {};
}

void removeState(Consultation& consultation, Observation state) {
  const auto [node, removed] = state;
  const std::size_t count = (*consultation.network)[node].states.size();
  if (count <= 2) return;
  Network& network = consultation.network.edit();
  for (std::size_t child = 0; child < network.size(); ++child) {
    if (!isInFamily(network, child, node)) continue;
    const std::size_t stride = strideOf(network, child, node);
    auto table = reshaped(*network[child].table, stride, count, count - 1, [&](std::size_t kept, const double* old) {
      return old[(kept + (kept >= state.state ? 1 : 0)) * stride];
    });
    for (std::size_t row = 0; child == node && row < network[node].rowCount(); ++row)
      if (network[node].row(row)[removed] > 0) rescale(std::span(table).subspan(row * (count - 1), count - 1));
    network.edit(child).table = std::move(table);
  }
  eraseAt(network.edit(node).states, removed);
  std::erase(consultation.findings, state);
  const auto follow = [&](Observation& other) {
    if (other.node == state.node && other.state >= state.state && other.state > 0) --other.state;
  };
  std::ranges::for_each(consultation.findings, follow);
  follow(consultation.diagnosis);
}

Expected<void> renameNode(Network& network, std::size_t node, std::string title) {
  if (title == network[node].title()) return {};
  if (title.empty()) return invalid(say(Str::nameMissing));
  const bool hasLabel = !network[node].label.empty();
  if (!hasLabel && hasNode(network, title)) return invalid(say(Str::nameTaken, {shortened(title, longestNameShown)}));
  Variable& variable = network.edit(node);
  (hasLabel ? variable.label : variable.name) = std::move(title);
  if (variable.label == variable.name) variable.label.clear();
  return {};
}

Expected<void> renameState(Network& network, Observation state, std::string name) {
  const auto& states = network[state.node].states;
  if (name == states[state.state]) return {};
  if (name.empty()) return invalid(say(Str::nameMissing));
  if (std::ranges::contains(states, name)) return invalid(say(Str::nameTaken, {shortened(name, longestNameShown)}));
  network.edit(state.node).states[state.state] = std::move(name);
  return {};
}

} // namespace bayeside
