#include "core/state/state.hpp"
#include <algorithm>
#include <ranges>

#include "core/learning/simulation.hpp"

namespace bayeside {

namespace {

// An exercise decides for itself when its answer is shown.
bool isConcealed(const State& state) { return state.embed.hidesAnswer() && !state.revealed && !state.exercise; }

// The largest differentials and networks get fewer steps, so that undo never holds more than some tens of megabytes.
std::size_t undoStepsFor(const Document& document) {
  const std::size_t cells = document.differential.diseases.size() * document.differential.findings.size();
  // A step shares all tables but the one that it changes.
  std::size_t entries = 0;
  for (const auto& node : document.consultation.network->nodes) entries = std::max(entries, node->table->size());
  return std::clamp<std::size_t>(600'000 / (cells + document.consultation.network->size() + (entries / 8)), 2,
                                 mostUndoSteps);
}

} // namespace

bool Browsing::isToggled(const std::string& id) const { return std::ranges::contains(toggled, id); }

void Browsing::toggle(const std::string& id) {
  if (std::erase(toggled, id) == 0) toggled.push_back(id);
}

const std::shared_ptr<const Cohort>& State::patients() const {
  return document.study.usesExample ? exampleCohort() : cohort;
}

bool State::isLinked(View view) const { return std::ranges::contains(linkedViews, view); }

Exhibit exhibitOf(const State& state) {
  return exhibitOf(state.document, isConcealed(state), state.patients().get(), state.reasoner, state.deriver.get());
}

Appraisal appraisalOf(const State& state) {
  return appraise(state.document, state.patients().get(), state.deriver.get());
}

std::optional<Exhibit> lastSoundExhibit(const State& state) {
  for (const Document& earlier : state.past | std::views::reverse | std::views::take(20)) {
    if (earlier.view != state.document.view) break;
    if (Exhibit exhibit = exhibitOf(earlier, isConcealed(state)); exhibit.problem.empty()) return exhibit;
  }
  return std::nullopt;
}

Form shownForm(const State& state, std::size_t test) {
  const Form own = formOf(state.document.scenario.tests[test].performance);
  if (state.document.view == View::test) return own >= Form::bands ? own : state.document.display.form;
  return state.browsing.openTest == test ? state.browsing.openForm.value_or(own) : own;
}

void changeDocument(State& state, Document next, std::optional<Slot> gesture) {
  if (next == state.document) return;
  if (!gesture || gesture != state.gesture) {
    while (state.past.size() >= undoStepsFor(state.document)) state.past.erase(state.past.begin());
    state.past.push_back(std::move(state.document));
  } else if (next == state.past.back()) {
    // A gesture that is back where it began leaves nothing to undo.
    state.past.pop_back();
    gesture.reset();
  }
  state.document = std::move(next);
  state.gesture = gesture;
  state.future.clear();
  state.linkError.reset();
}

} // namespace bayeside
