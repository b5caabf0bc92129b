#include "core/document/network_slots.hpp"

#include <algorithm>
#include <utility>

#include "core/network/editing.hpp"
#include "core/network/noisy_max.hpp"

namespace bayeside {

Slot chanceSlot(const Network& network, std::size_t node, std::size_t entry) {
  return {network[node].parents.empty() ? Field::rootChance : Field::chance, node, entry};
}

bool exists(const Network& network, Slot slot) {
  if (slot.row >= network.size()) return false;
  const Variable& variable = network[slot.row];
  const std::size_t width = variable.states.size();
  if (slot.field == Field::strength) return width == 2 && slot.column <= causesOf(network, slot.row).size();
  if (!isChance(slot.field)) return slot.column < (slot.field == Field::nodeName ? 1 : width);
  return slot == chanceSlot(network, slot.row, slot.column) && slot.column < variable.table->size() &&
         (slot.column + 1) % width != 0;
}

double storedValue(const Network& network, Slot slot) {
  return isChance(slot.field) ? (*network[slot.row].table)[slot.column] : strengthsOf(network, slot.row)[slot.column];
}

const std::string& storedText(const Network& network, Slot slot) {
  return slot.field == Field::nodeName ? network[slot.row].title() : network[slot.row].states[slot.column];
}

std::vector<Slot> bundleOf(const Network& network, Slot slot) {
  if (!isChance(slot.field)) return {slot};
  const std::size_t width = network[slot.row].states.size();
  std::vector<Slot> bundle;
  while (bundle.size() + 1 < width)
    bundle.emplace_back(slot.field, slot.row, (slot.column / width * width) + bundle.size());
  return bundle;
}

Expected<void> store(Network& network, Slot slot, std::span<const double> values) {
  if (slot.field == Field::strength) {
    std::vector<double> strengths = strengthsOf(network, slot.row);
    strengths[slot.column] = values.front();
    network.edit(slot.row).table = noisyOrTable(network, slot.row, strengths);
    return {};
  }
  const std::size_t width = values.size() + 1;
  const auto row = std::span(network.edit(slot.row).table.edit()).subspan(slot.column / width * width, width);
  std::ranges::copy(values, row.begin());
  return completeRow(row);
}

Expected<void> storeText(Network& network, Slot slot, std::string text) {
  return slot.field == Field::nodeName ? renameNode(network, slot.row, std::move(text))
                                       : renameState(network, {slot.row, slot.column}, std::move(text));
}

std::string labelOf(const Network& network, Slot slot) {
  if (slot.field == Field::nodeName) return say(Str::nodeName);
  if (slot.field == Field::stateName)
    return say(Str::summaryValue, {say(Str::stateName), std::to_string(slot.column + 1)});
  if (slot.field == Field::strength) {
    const std::vector<Observation> causes = causesOf(network, slot.row);
    return slot.column < causes.size() ? say(Str::causeAlone, {observationName(network, causes[slot.column])})
                                       : say(Str::noCause);
  }
  const std::size_t width = network[slot.row].states.size();
  const std::string state = observationName(network, {slot.row, slot.column % width});
  const std::string row = rowName(network, slot.row, slot.column / width);
  return say(row.empty() ? Str::chanceOf : Str::chanceGiven, {state, row});
}

} // namespace bayeside
