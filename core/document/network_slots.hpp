#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/document/fields.hpp"
#include "core/network/network.hpp"

// What slots.hpp offers for a document, for the fields of its network.
namespace bayeside {

// A row's last entry has no field, since it is what the others leave.
Slot chanceSlot(const Network& network, std::size_t node, std::size_t entry);
constexpr bool isChance(Field field) { return field == Field::rootChance || field == Field::chance; }

bool exists(const Network& network, Slot slot);
double storedValue(const Network& network, Slot slot);
const std::string& storedText(const Network& network, Slot slot);
std::vector<Slot> bundleOf(const Network& network, Slot slot);
Expected<void> store(Network& network, Slot slot, std::span<const double> values);
Expected<void> storeText(Network& network, Slot slot, std::string text);
std::string labelOf(const Network& network, Slot slot);

} // namespace bayeside
