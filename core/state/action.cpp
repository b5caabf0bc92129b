#include "core/state/action.hpp"

#include <algorithm>

#include "core/document/slots.hpp"
#include "core/state/editing.hpp"
#include "core/state/presenting.hpp"
#include "core/state/restructuring.hpp"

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
  state.notice.reset();
  state.browsing.openForm.reset();
  if (state.document.view == to.back().view) return;
  state.enlarged.reset();
  state.slide = 0;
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

void perform(State& state, const action::Add& add) { addRow(state, add); }
void perform(State& state, const action::Remove& removal) { removeRow(state, removal.item); }
void perform(State& state, const action::Swap& swap) { swapRows(state, swap.first); }
void perform(State& state, const action::Paste& pasted) { paste(state, pasted); }
void perform(State& state, const action::Browse& browse) { state.browsing = browse.browsing; }

void perform(State& state, const action::SetDisplay& set) {
  editDocument(state, [&](Document& document) { document.display = set.display; });
}

void perform(State& state, action::TogglePin /*toggle*/) {
  editDocument(state, [](Document& document) {
    document.pinned = document.pinned ? std::nullopt : std::optional(firstTestOf(document.scenario));
  });
}

void perform(State& state, action::Undo /*undo*/) {
  // Text that could not be used is the latest change, so it goes first.
  if (hasUnusedText(state)) abandonEditing(state);
  else travel(state, state.past, state.future);
}

void perform(State& state, action::Redo /*redo*/) { travel(state, state.future, state.past); }

void perform(State& state, const action::Show& show) {
  state.screen = show.screen;
  state.slide = 0;
  state.enlarged.reset();
  state.zoomed = false;
  state.pointed = state.selected = Groups::none;
  state.deleting.clear();
  state.notice.reset();
}

void perform(State& state, const action::Choose& choice) {
  choose(state, choice);
  if (choice.option == Option::view || choice.option == Option::usePretest) perform(state, action::Show{Screen::view});
}

void perform(State& state, const action::Open& open) {
  abandonEditing(state);
  state.browsing = {};
  state.setAside = {};
  state.linkError.reset();
  state.revealed = false;
  perform(state, action::Show{Screen::view});
  if (open.atLoad) state.document = open.document;
  else changeDocument(state, open.document);
  // Undo would be a way round the locks.
  if (state.embed.locksAnything()) {
    state.past.clear();
    state.future.clear();
  }
}

void perform(State& state, const action::OpenLink& open) {
  auto link = readLink(open.parameters);
  if (!link) {
    state.linkError = link.error().message;
    return;
  }
  state.embed = state.sharing = link->embed;
  perform(state, action::Open{std::move(link->document), open.atLoad});
}

void perform(State& state, action::Reveal /*reveal*/) { state.revealed = true; }

void perform(State& state, const action::Advance& advance) {
  if (state.screen != Screen::present) return;
  const auto wanted = static_cast<std::ptrdiff_t>(state.slide) + advance.slides;
  state.slide = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(wanted, 0, std::ssize(slidesOf(state)) - 1));
  state.pointed = Groups::none;
}

void perform(State& state, const action::SetSharing& set) { state.sharing = set.embed; }
void perform(State& state, const action::SetSaveName& set) { state.saveName = set.name; }
void perform(State& state, const action::AskToDelete& ask) { state.deleting = ask.key; }
void perform(State& state, const action::Notify& notify) { state.notice = notify.notice; }
void perform(State& state, const action::SetHost& set) { state.host = set.host; }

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
  if (state.selected != Groups::none) state.selected = Groups::none;
  else perform(state, action::Show{Screen::view});
}

bool isRefused(const State& state, const action::Choose& choice) {
  const auto lock = lockOf(choice.option);
  return lock && state.embed.locks(*lock);
}
bool isRefused(const State& state, const action::Add& add) { return state.embed.locks(add.list); }
bool isRefused(const State& state, const action::Remove& removal) { return state.embed.locks(removal.item.list); }
bool isRefused(const State& state, const action::Swap& /*swap*/) { return state.embed.locks(List::tests); }
bool isRefused(const State& state, const action::Paste& /*paste*/) {
  return state.embed.locks(List::diseases) || state.embed.locks(List::findings);
}

bool isRefused(const State& state, const auto& action) {
  if constexpr (requires { action.field; })
    return state.embed.locks(action.field.field) || !exists(state.document, action.field);
  else return false;
}

} // namespace

void apply(State& state, const Action& action) {
  std::visit(
      [&](const auto& alternative) {
        if (!isRefused(state, alternative)) perform(state, alternative);
      },
      action);
}

bool canUndo(const State& state) { return !state.past.empty() || hasUnusedText(state); }
bool canRedo(const State& state) { return !state.future.empty(); }

} // namespace bayeside
