#pragma once

#include "core/probability/ladder.hpp"
#include "core/state/state.hpp"

// How typed text and dragged values reach the document, and what a field shows meanwhile.
namespace bayeside {

struct FieldContent {
  std::string text;
  // Nothing for a name, for a wrong value, and for one that does not follow from the test as given.
  std::optional<double> value;
  std::optional<std::string> error;
};

FieldContent contentOf(const State& state, Slot slot);

// The field that keeps the figures from showing what is on screen, if one does.
std::optional<Slot> fieldToFix(const State& state);

// Whether a value may still be only the start of what the typist means.
bool isBeingTyped(const State& state);

// The values that a slider or handle may give. A ratio stays on its side of 1.
Ladder ladderFor(const State& state, Slot slot);

// Forgets the text in fields whose values are being replaced.
void dropDrafts(State& state, bool (*isReplaced)(Field));

void typeInto(State& state, Slot slot, std::string text);
void settle(State& state, Slot slot);
void commit(State& state, Slot slot);
void slide(State& state, Slot slot, double value);

} // namespace bayeside
