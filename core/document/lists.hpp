#pragma once

#include "core/document/slots.hpp"

namespace bayeside {

// Adding, removing and reordering, with everything that refers to a place kept in step.

// `owner` is the test whose bands are meant.
struct ListItem {
  List list = List::none;
  std::size_t index = 0;
  std::size_t owner = 0;
};

std::size_t mostIn(List list);
std::size_t fewestIn(List list);

// Each does nothing where it would pass a limit.
void addTo(Document& document, List list, std::size_t owner);
void remove(Document& document, ListItem item);
// With the one after it.
void swapTests(Scenario& scenario, std::size_t first);

// Where a place is after each of those. Nothing for the one that was removed.
std::optional<std::size_t> placeAfterRemoving(std::size_t place, std::size_t removed);
std::size_t placeAfterSwapping(std::size_t place, std::size_t first);

} // namespace bayeside
