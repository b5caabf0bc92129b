#pragma once

#include "core/state/state.hpp"

namespace bayeside {

// The ids of the buttons under which these put their complaints.
inline constexpr const char* beginNoticeSource = "begin-set";
inline constexpr const char* addNoticeSource = "add-question";
inline constexpr const char* proceedNoticeSource = "proceed";

void beginExercise(State& state, const Lesson* lesson, PracticeSet set = {});
void proceed(State& state);
// Brings the user's own work back.
void leaveExercise(State& state);
// The same, but keeps their place if they have begun to answer.
void pauseExercise(State& state);
// False if none was paused.
bool resumeExercise(State& state);

// That of One test or Work-up.
Scenario caseForQuestion(const Document& document);
void addQuestion(State& state);

} // namespace bayeside
