#pragma once

#include "core/state/action.hpp"

namespace bayeside {

// Changes to which rows and fields there are. Text that could not be used yet stays with its row.

inline constexpr const char* pasteNoticeSource = "open-table";

void choose(State& state, const action::Choose& choice);
void addRow(State& state, const action::Add& add);
// A lone ratio is a result already seen. Counts would be taken for a second study, and narrow the interval falsely.
bool canRepeat(const Test& test);
void repeatTest(State& state, std::size_t test);
void removeRow(State& state, ListItem item);
void swapRows(State& state, std::size_t first);
void paste(State& state, const action::Paste& pasted);

} // namespace bayeside
