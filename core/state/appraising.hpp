#pragma once

#include "core/state/action.hpp"

namespace bayeside {

// What the Data view's actions do.

// The ids of the buttons under which their notices stand.
inline constexpr const char* countsNoticeSource = "turn-table";
inline constexpr const char* fileNoticeSource = "open-patients";
inline constexpr const char* secondFileNoticeSource = "open-second";

void setStudy(State& state, Study study);
// The lock that forbids this change.
Lock lockBetween(const Study& before, Study after);
void pasteCounts(State& state, std::string_view text, Field corner);

void setCohort(State& state, const action::SetCohort& set);
// Undo and links can bring back picks from another file.
void fitToCohort(State& state);

// Whether a cell of the 2×2 table shows text that is not the count behind the figures.
bool hasUnusableCount(const State& state);

} // namespace bayeside
