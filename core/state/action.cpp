#include "core/state/action.hpp"

#include <algorithm>

#include "core/document/network_slots.hpp"
#include "core/document/slots.hpp"
#include "core/state/address.hpp"
#include "core/state/appraising.hpp"
#include "core/state/carrying.hpp"
#include "core/state/consulting.hpp"
#include "core/state/deriving.hpp"
#include "core/state/editing.hpp"
#include "core/state/exercising.hpp"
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
  state.browsing.newCause = nowhere;
  if (state.document.consultation.network->size() != to.back().consultation.network->size()) state.browsing.graph = {};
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
void perform(State& state, const action::Repeat& repeat) { repeatTest(state, repeat.test); }
void perform(State& state, const action::Remove& removal) { removeRow(state, removal.item); }
void perform(State& state, const action::Swap& swap) { swapRows(state, swap.first); }
void perform(State& state, const action::Browse& browse) { state.browsing = browse.browsing; }

void perform(State& state, const action::SetStudy& set) { setStudy(state, set.study); }

void perform(State& state, const action::Paste& pasted) {
  if (pasted.corner && isStudyCount(pasted.corner->field)) pasteCounts(state, pasted.text, pasted.corner->field);
  else if (pasted.corner && isChance(pasted.corner->field)) pasteChances(state, pasted.text, *pasted.corner);
  else paste(state, pasted);
}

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
  const bool resumes = show.screen == Screen::practice && resumeExercise(state);
  if (show.screen == Screen::examples) pauseExercise(state);
  if (show.screen == Screen::practice && !resumes) leaveExercise(state);
  state.screen = resumes ? Screen::view : show.screen;
  state.slide = 0;
  state.enlarged.reset();
  state.zoomed = false;
  state.pointed = state.selected = Groups::none;
  state.deleting.clear();
  state.notice.reset();
}

void perform(State& state, const action::Choose& choice) {
  if (choice.option == Option::view) pauseExercise(state);
  choose(state, choice);
  if (choice.option == Option::view || choice.option == Option::usePretest) perform(state, action::Show{Screen::view});
}

void perform(State& state, const action::UseTest& use) {
  const auto said = useTest(state, use);
  if (!said) return;
  perform(state, action::Show{Screen::view});
  if (!said->empty()) state.notice = {*said};
}

void perform(State& state, const action::SetLoading& set) {
  // A file can be dropped on any view, and its progress is shown in Data.
  if (set.loading && !state.loading) {
    leaveExercise(state);
    perform(state, action::Show{Screen::view});
    editDocument(state, [](Document& document) {
      document.view = View::data;
      document.study.source = StudySource::file;
    });
  }
  state.loading = set.loading;
}

void perform(State& state, const action::SetCohort& set) { setCohort(state, set); }

void perform(State& state, const action::Derive& request) { derive(state, request); }

void perform(State& state, const action::Consult& request) { consult(state, request); }

void perform(State& state, const action::SetNetworkLoading& set) {
  // A file can be dropped on any view, and its progress is shown in Network.
  if (set.loading && !state.networkLoading)
    perform(state, action::Choose{Option::view, std::to_underlying(View::network)});
  state.networkLoading = set.loading;
}

void perform(State& state, const action::OpenNetwork& open) {
  leaveExercise(state);
  perform(state, action::Show{Screen::view});
  openNetwork(state, open.consultation);
}

void perform(State& state, const action::Open& open) {
  leaveExercise(state);
  abandonEditing(state);
  state.example = nullptr;
  state.browsing = {};
  state.setAside = {};
  state.linkError.reset();
  state.revealed = false;
  state.linkedViews = viewsHeldIn(open.document);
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
  auto address = readAddress(open.parameters);
  if (!address) {
    state.linkError = address.error().message;
    return;
  }
  state.embed = state.sharing = address->content.embed;
  state.pausedExercise.reset();
  perform(state, action::Open{std::move(address->content.document), open.atLoad});
  state.example = address->example;
  if (address->beginsSet || address->showsPractice || !address->set.own.empty()) state.desk.set = address->set;
  if (address->beginsSet) state.desk.seed = std::to_string(address->set.seed);
  if (address->beginsSet || address->showsPractice) state.desk.count = std::to_string(address->set.count);
  state.isPracticeLinked = address->lesson != nullptr || address->beginsSet || address->showsPractice;
  if (state.isPracticeLinked) state.linkedViews.clear();
  if (address->lesson || address->beginsSet) beginExercise(state, address->lesson, std::move(address->set));
  else if (address->showsPractice) state.screen = Screen::practice;
}

void perform(State& state, const action::OpenExample& open) {
  if (state.embed.locksAnything()) return;
  perform(state, action::Open{open.example->document});
  state.example = open.example;
}

void perform(State& state, const action::Begin& begin) {
  const auto set = begin.lesson ? PracticeSet{} : setOn(state.desk);
  if (!set) {
    state.notice = {set.error().message, true, beginNoticeSource};
    return;
  }
  beginExercise(state, begin.lesson, *set);
  // The title and locks that were chosen for a case are not meant for the set.
  if (begin.then == Screen::share) state.sharing = state.embed;
  perform(state, action::Show{begin.then});
}

void perform(State& state, const action::SetReply& set) {
  if (state.exercise && !state.exercise->verdict) state.exercise->reply = set.reply;
}

void perform(State& state, const action::SetDesk& set) { state.desk = set.desk; }
void perform(State& state, action::AddQuestion /*add*/) { addQuestion(state); }
void perform(State& state, action::Proceed /*proceed*/) { proceed(state); }
void perform(State& state, const action::SetProgress& set) { state.progress = set.progress; }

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
  if (state.browsing.graph.wire) state.browsing.graph.wire.reset();
  else if (state.selected != Groups::none) state.selected = Groups::none;
  else perform(state, action::Show{Screen::view});
}

bool isRefused(const State& state, const action::Choose& choice) {
  const auto lock = lockOf(choice.option);
  return lock && state.embed.locks(*lock);
}
bool isRefused(const State& state, const action::Add& add) { return state.embed.locks(add.list); }
bool isRefused(const State& state, const action::Repeat& /*repeat*/) { return state.embed.locks(List::tests); }
bool isRefused(const State& state, const action::Remove& removal) { return state.embed.locks(removal.item.list); }
bool isRefused(const State& state, const action::Swap& /*swap*/) { return state.embed.locks(List::tests); }
bool isRefused(const State& state, const action::SetStudy& set) {
  return state.embed.locks(lockBetween(state.document.study, set.study));
}
bool isRefused(const State& state, const action::UseTest& /*use*/) { return state.embed.locksAnything(); }
bool isRefused(const State& state, const action::SetLoading& /*set*/) { return state.embed.locks(Lock::test); }
bool isRefused(const State& state, const action::SetCohort& /*set*/) { return state.embed.locks(Lock::test); }
bool isRefused(const State& state, const action::Derive& request) { return isLocked(state, request.kind); }
bool isRefused(const State& state, const action::Consult& request) { return isLocked(state.embed, request.kind); }
bool isRefused(const State& state, const action::SetNetworkLoading& /*set*/) { return state.embed.locksAnything(); }
bool isRefused(const State& state, const action::OpenNetwork& /*open*/) { return state.embed.locksAnything(); }

bool isRefused(const State& state, const action::Paste& pasted) {
  if (pasted.corner && isChance(pasted.corner->field)) return state.embed.locks(pasted.corner->field);
  if (pasted.corner && isStudyCount(pasted.corner->field)) return state.embed.locks(Lock::test);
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
  fitToCohort(state);
  followDerivation(state);
  fitToNetwork(state);
}

bool canUndo(const State& state) { return !state.past.empty() || hasUnusedText(state); }
bool canRedo(const State& state) { return !state.future.empty(); }

} // namespace bayeside
