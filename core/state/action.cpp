#include "core/state/action.hpp"

#include <algorithm>

#include "core/state/editing.hpp"

namespace bayeside {
namespace {

bool hasUnusedText(const State& state) { return !std::ranges::all_of(state.drafts, &Draft::applied); }

void abandonEditing(State& state) {
  state.drafts.clear();
  state.gesture.reset();
  state.beforeTyping.reset();
}

void travel(State& state, std::vector<Document>& from, std::vector<Document>& to) {
  if (from.empty()) return;
  abandonEditing(state);
  to.push_back(std::exchange(state.document, std::move(from.back())));
  from.pop_back();
  state.linkError.reset();
}

// A change from outside the fields, which a later correction of typed text must not take back.
void edit(State& state, const auto& change) {
  Document next = state.document;
  change(next);
  changeDocument(state, std::move(next));
  state.beforeTyping.reset();
}

void perform(State& state, const action::Type& type) { typeInto(state, type.field, type.text); }
void perform(State& state, const action::Settle& pause) { settle(state, pause.field); }

void perform(State& state, const action::Commit& end) {
  commit(state, end.field);
  state.heldReach.reset();
}

void perform(State& state, const action::Slide& move) {
  slide(state, move.field, move.value);
  state.heldReach = move.heldReach;
}

void perform(State& state, const action::Set& set) {
  state.gesture.reset();
  slide(state, set.field, set.value);
  commit(state, set.field);
}

void perform(State& state, const action::SetResult& set) {
  edit(state, [&](Document& document) { document.test().result = set.result; });
}

void perform(State& state, const action::SetDisplay& set) {
  edit(state, [&](Document& document) { document.display = set.display; });
}

void perform(State& state, action::TogglePin /*toggle*/) {
  edit(state,
       [](Document& document) { document.pinned = document.pinned ? std::nullopt : std::optional(document.scenario); });
}

void perform(State& state, action::Undo /*undo*/) {
  // Text that could not be used is the latest change, so it goes first.
  if (hasUnusedText(state)) abandonEditing(state);
  else travel(state, state.past, state.future);
}

void perform(State& state, action::Redo /*redo*/) { travel(state, state.future, state.past); }

void perform(State& state, const action::OpenLink& open) {
  auto document = readLink(open.parameters);
  if (!document) {
    state.linkError = document.error().message;
    return;
  }
  abandonEditing(state);
  state.linkError.reset();
  if (open.atLoad) state.document = std::move(*document);
  else changeDocument(state, std::move(*document));
}

void perform(State& state, action::DismissLinkError /*dismiss*/) { state.linkError.reset(); }
void perform(State& state, const action::Point& point) { state.pointed = point.groups; }

void perform(State& state, const action::Select& select) {
  state.selected = state.selected == select.groups ? Groups::none : select.groups;
}

void perform(State& state, const action::Enlarge& enlarge) {
  state.enlarged = enlarge.figure;
  state.zoomed = enlarge.zoomed;
  state.pointed = Groups::none;
}

void perform(State& state, action::Escape /*escape*/) {
  if (state.selected == Groups::none) perform(state, action::Enlarge{});
  state.selected = Groups::none;
}

} // namespace

void apply(State& state, const Action& action) {
  std::visit([&](const auto& alternative) { perform(state, alternative); }, action);
}

bool canUndo(const State& state) { return !state.past.empty() || hasUnusedText(state); }
bool canRedo(const State& state) { return !state.future.empty(); }

} // namespace bayeside
