#include "core/state/state.hpp"

namespace bayeside {

Cases casesOf(const State& state) {
  const bool concealed = state.embed.hidesAnswer() && !state.revealed;
  const auto caseOf = [&](const Scenario& scenario) { return Case(scenario, concealed); };
  return {caseOf(state.document.scenario), state.document.pinned.transform(caseOf)};
}

void changeDocument(State& state, Document next, std::optional<Field> gesture) {
  if (next == state.document) return;
  if (!gesture || gesture != state.gesture) {
    if (state.past.size() == mostUndoSteps) state.past.erase(state.past.begin());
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
