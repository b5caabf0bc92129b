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

FieldContent contentOf(const State& state, Field field);

// The field that keeps the figures from showing what is on screen, if one does.
std::optional<Field> fieldToFix(const State& state);

// The values that a slider or handle may give. A ratio stays on its side of 1.
Ladder ladderFor(const State& state, Field field);

void typeInto(State& state, Field field, std::string text);
void settle(State& state, Field field);
void commit(State& state, Field field);
void slide(State& state, Field field, double value);

} // namespace bayeside
