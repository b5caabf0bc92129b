#pragma once

#include <variant>

#include "core/document/link.hpp"
#include "core/document/lists.hpp"
#include "core/document/options.hpp"

#include "core/state/state.hpp"

namespace bayeside {
namespace action {

// The field's whole text after a keystroke or a paste.
struct Type {
  Slot field;
  std::string text;
};
// A pause in typing.
struct Settle {
  Slot field;
};
// Enter, leaving the field, or the end of a drag.
struct Commit {
  Slot field;
};
// One move of a drag. `heldReach` keeps the nomogram's scales still under the pointer.
struct Slide {
  Slot field;
  double value;
  std::optional<Reach> heldReach = std::nullopt;
};
// A value that is a whole step by itself, as from an arrow key.
struct Set {
  Slot field;
  double value;
};
struct Choose {
  Option option;
  std::size_t index;
  std::size_t row = 0;
};
struct Add {
  List list;
  std::size_t owner = 0;
};
struct Repeat {
  std::size_t test;
};
struct Remove {
  ListItem item;
};
// A test with the one after it.
struct Swap {
  std::size_t first;
};
// Cells from a spreadsheet: a block that begins at a cell of the differential, or else its whole table; or
// the counts of a study.
struct Paste {
  std::string text;
  std::optional<Slot> corner = std::nullopt;
};
struct SetStudy {
  Study study;
};
// Takes the study's test into another view, or both its findings into Work-up.
struct UseTest {
  View view;
  bool withSecond = false;
};
// Nothing stops the loading, and leaves the file that was open before.
struct SetLoading {
  std::optional<Loading> loading;
};
// Null closes the file.
struct SetCohort {
  std::shared_ptr<const Cohort> cohort;
  // The same file in another encoding, or the one to validate on.
  enum class Purpose : std::uint8_t { first, reread, second } purpose = Purpose::first;
};
// One thing done in learning a network from patients.
struct Derive {
  enum class Kind : std::uint8_t {
    stopWork,
    resumeWork,
    openNetwork,
    // The one with this place among the predictions.
    openPatient,
    useExample,
    // Both take the document's network to the Data view.
    learnChances,
    simulate,
  } kind;
  std::size_t prediction = 0;
};
// One thing done with the network. `other` is a state, or the node at which an arc ends.
struct Consult {
  enum class Kind : std::uint8_t {
    // With `nowhere`, it withdraws the finding.
    observe,
    clearFindings,
    diagnose,
    // Shows the node's fields, and with `nowhere` none. To `find` it also brings it into sight.
    select,
    find,
    // One move of a drag, and its end.
    move,
    drop,
    arrange,
    stopWork,
    resumeWork,
    // The node as a test for the diagnosis, in One test.
    explain,
    // The work of the view that is open, as a network.
    convert,
    startAnew,
    addNode,
    removeNode,
    addArc,
    removeArc,
    addState,
    removeState,
  } kind;
  std::size_t node = 0;
  std::size_t other = 0;
  Place place{};
  // Holds the picture still under a drag.
  std::optional<Viewpoint> viewpoint = std::nullopt;
};
// Nothing stops the loading, and leaves the network that was open before.
struct SetNetworkLoading {
  std::optional<Loading> loading;
};
struct OpenNetwork {
  Consultation consultation;
};
struct Browse {
  Browsing browsing;
};
struct SetDisplay {
  Display display;
};
struct TogglePin {};
struct Undo {};
struct Redo {};
struct OpenLink {
  std::vector<Parameter> parameters;
  // The link that the page was loaded with has nothing before it to undo to.
  bool atLoad = false;
};
struct DismissLinkError {};
struct Point {
  Groups groups;
};
// Selecting the same groups again clears the selection.
struct Select {
  Groups groups;
};
struct Enlarge {
  std::optional<FigureKind> figure = std::nullopt;
  bool zoomed = false;
};
// From a file, from storage or from the embedding page.
struct Open {
  Document document;
  bool atLoad = false;
};
struct OpenExample {
  const Example* example;
};
struct SetDesk {
  Desk desk;
};
// Makes the document and the desk's vignette a question of the set.
struct AddQuestion {};
// A lesson, or else the desk's set. `then` is the screen to go to.
struct Begin {
  const Lesson* lesson = nullptr;
  Screen then = Screen::view;
};
struct SetReply {
  Reply reply;
};
// Commits to the reply, or goes on from its verdict.
struct Proceed {};
struct SetProgress {
  Progress progress;
};
struct Reveal {};
struct Show {
  Screen screen;
};
// Through a presentation.
struct Advance {
  int slides;
};
struct SetSharing {
  Embed embed;
};
struct SetSaveName {
  std::string name;
};
struct AskToDelete {
  std::string key;
};
struct Notify {
  std::optional<Notice> notice;
};
struct SetHost {
  Host host;
};
// Clears the selection, or else goes back to the view.
struct Escape {};

} // namespace action

using Action = std::variant<action::Type, action::Settle, action::Commit, action::Slide, action::Set, action::Choose,
                            action::Add, action::Repeat, action::Remove, action::Swap, action::Paste, action::SetStudy,
                            action::UseTest, action::SetLoading, action::SetCohort, action::Derive, action::Consult,
                            action::SetNetworkLoading, action::OpenNetwork, action::Browse, action::SetDisplay,
                            action::TogglePin, action::Undo, action::Redo, action::OpenLink, action::DismissLinkError,
                            action::Point, action::Select, action::Enlarge, action::Open, action::OpenExample,
                            action::SetDesk, action::AddQuestion, action::Begin, action::SetReply, action::Proceed,
                            action::SetProgress, action::Reveal, action::Show, action::Advance, action::SetSharing,
                            action::SetSaveName, action::AskToDelete, action::Notify, action::SetHost, action::Escape>;

void apply(State& state, const Action& action);

bool canUndo(const State& state);
bool canRedo(const State& state);

} // namespace bayeside
