#include "core/state/exercising.hpp"

#include <optional>
#include <string>
#include <utility>

namespace bayeside {

namespace {

void showOnly(State& state, Document document) {
  state.document = std::move(document);
  state.past.clear();
  state.future.clear();
  state.drafts.clear();
  state.gesture.reset();
  state.beforeTyping.reset();
  state.enlarged.reset();
  state.browsing = {};
}

// The views get the question only once it is answered, so nothing on the page can give it away.
void pose(State& state, Exercise& exercise) {
  showOnly(state, exercise.document);
  exercise.reply = {};
  exercise.verdict.reset();
  exercise.question.reset();
  if (exercise.index < exercise.size())
    exercise.question =
        exercise.lesson ? exercise.lesson->steps[exercise.index] : exercise.set.question(exercise.index);
}

Exercise& setWorkAside(State& state, Exercise exercise) {
  exercise.document = state.document;
  exercise.past = std::move(state.past);
  exercise.future = std::move(state.future);
  state.pausedExercise.reset();
  return state.exercise.emplace(std::move(exercise));
}

} // namespace

void beginExercise(State& state, const Lesson* lesson, PracticeSet set) {
  leaveExercise(state);
  pose(state, setWorkAside(state, {.lesson = lesson, .set = std::move(set)}));
}

void proceed(State& state) {
  state.notice.reset();
  if (!state.exercise) return;
  Exercise& exercise = *state.exercise;
  if (!exercise.question) return;
  if (exercise.verdict) {
    ++exercise.index;
    pose(state, exercise);
    return;
  }
  const auto verdict = verdictOn(*exercise.question, exercise.reply);
  if (!verdict) {
    state.notice = {verdict.error().message, true, proceedNoticeSource};
    return;
  }
  showOnly(state, exercise.question->document);
  exercise.verdict = *verdict;
  exercise.right += verdict->right ? 1U : 0U;
  if (const auto kind = exercise.lesson ? std::nullopt : exercise.set.kindAt(exercise.index))
    state.progress.record(*kind, verdict->right);
}

void leaveExercise(State& state) {
  auto exercise = std::exchange(state.exercise, std::nullopt);
  if (!exercise) return;
  showOnly(state, std::move(exercise->document));
  state.past = std::move(exercise->past);
  state.future = std::move(exercise->future);
}

void pauseExercise(State& state) {
  if (state.exercise && state.exercise->question && state.exercise->answered() > 0)
    state.pausedExercise = state.exercise;
  leaveExercise(state);
}

bool resumeExercise(State& state) {
  if (!state.pausedExercise) return false;
  const Exercise& exercise = setWorkAside(state, *state.pausedExercise);
  showOnly(state, exercise.verdict && exercise.question ? exercise.question->document : exercise.document);
  return true;
}

Scenario caseForQuestion(const Document& document) {
  // The way to Practice can lead through other views, which must not change the case.
  const bool isOneTest =
      document.view == View::test || (document.view != View::workup && document.scenario.tests.size() == 1);
  if (!isOneTest) return document.scenario;
  Scenario scenario = firstTestOf(document.scenario);
  if (!resultOf(scenario.tests.front())) scenario.tests.front().result = Result::positive;
  return scenario;
}

void addQuestion(State& state) {
  Desk& desk = state.desk;
  auto own = checkOwnQuestion(desk.vignette, caseForQuestion(state.document));
  if (desk.set.own.size() == mostOwnQuestions)
    own = invalid(say(Str::limitReached, {std::to_string(mostOwnQuestions)}));
  state.notice = {own ? say(Str::questionAdded) : own.error().withoutPlace(), !own, addNoticeSource};
  if (!own) return;
  desk.set.own.push_back(std::move(*own));
  desk.vignette.clear();
}

} // namespace bayeside
