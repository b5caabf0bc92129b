#pragma once

#include "core/document/document.hpp"

namespace bayeside {

// Where in a document each field's value lives.

// `owner` is the test whose bands are meant.
std::size_t sizeOf(const Document& document, List list, std::size_t owner = 0);

// An event can arrive for a row that has just been removed. The other functions need a slot that exists.
bool exists(const Document& document, Slot slot);

// Nothing for a blank, and for a figure that does not follow from the test as given.
std::optional<double> storedValue(const Document& document, Slot slot);
std::string storedText(const Document& document, Slot slot);

// The slots that only make sense together, such as a study's four counts. Most stand alone.
std::vector<Slot> bundleOf(const Document& document, Slot slot);

// Takes a checked value for each slot of the bundle, or none for a blank.
Expected<void> store(Document& document, Slot slot, std::span<const double> values);
Expected<void> storeText(Document& document, Slot slot, std::string text);

// The label with whatever tells it from its neighbours: "Fever, for Pneumonia".
std::string labelOf(const Document& document, Slot slot);
std::string jointCellName(const Scenario& scenario, std::size_t holder, std::size_t cell);

} // namespace bayeside
