#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/explain/exhibit.hpp"
#include "core/figures/figure.hpp"
#include "core/state/learning.hpp"

namespace bayeside {

inline constexpr std::size_t mostUndoSteps = 200;

// Text in a field that is still being typed, or that could not be used.
struct Draft {
  Slot field;
  std::string text;
  std::optional<double> value = std::nullopt;
  std::optional<std::string> error = std::nullopt;
  // Whether the document holds this value.
  bool applied = false;
  // The typist has paused or left, so a complaint no longer interrupts a half-typed "1 in".
  bool settled = false;
};

enum class Screen : std::uint8_t { view, share, save, present, workbench, practice, examples };

struct Notice {
  std::string text;
  bool isError = false;
  // The id of the button that it answers, and stands under. Without one it stands at the top of the page.
  std::string source{};
};

// Work in the browser's storage, as its list shows it.
struct StoredWork {
  std::string key;
  std::string name;
  std::string when;
  // Kept automatically, and not named by the user.
  bool isRecent = false;
};

// What only the browser knows.
struct Host {
  bool isLocalFile = false;
  // An iPad or an iPhone, which cannot run a saved page.
  bool needsHomeScreen = false;
  std::vector<StoredWork> stored;
};

// What is unfolded, and which part of a long table is in sight.
struct Browsing {
  // Work-up shows the fields of one test at a time, in its own form unless another is being filled in.
  std::optional<std::size_t> openTest = std::nullopt;
  std::optional<Form> openForm = std::nullopt;
  bool jointCounts = false;
  // The ids of the folds that are not as they were at first.
  std::vector<std::string> toggled{};
  std::size_t firstDisease = 0;
  std::size_t firstFinding = 0;
  // The place of the one in which to read the patient file again.
  std::size_t encoding = 0;

  // Network. The last four are the first in sight of its nodes, and of a node's rows, states and columns.
  GraphView graph{};
  std::string search{};
  bool noisyOr = false;
  // Chosen in the menu, and not yet added.
  std::size_t newCause = nowhere;
  std::size_t firstNode = 0;
  std::size_t firstRow = 0;
  std::size_t firstState = 0;
  std::size_t firstColumn = 0;

  // Learning a network. The first two are the first in sight, and the arc's ends are places among its columns.
  std::size_t firstTicked = 0;
  std::size_t firstPatient = 0;
  std::size_t arcFrom = 0;
  std::size_t arcTo = 1;
  std::string soughtRow{};
  // The power of ten.
  std::size_t simulatedSize = 3;
  bool simulatesGaps = false;

  bool isToggled(const std::string& id) const;
  void toggle(const std::string& id);
};

// What a choice has replaced, which comes back if the choice is changed back.
struct SetAside {
  std::array<decltype(Scenario::thresholds), 3> thresholds{};
  // A test's bands before they were given the other way, and right after.
  Performance bandsBefore{};
  Performance bandsAfter{};
};

// A file on its way in.
struct Loading {
  std::string name;
  double progress = 0;
};

// A plain value. Only apply() changes it.
struct State {
  Document document = openingDocument();
  std::vector<Document> past;
  std::vector<Document> future;

  // The rest is outside undo and links.
  std::vector<Draft> drafts;
  // Changes to this field merge into one undo step until its drag or typing ends.
  std::optional<Slot> gesture;
  // Typing 150 passes through 1 and 15, which nobody meant. This is what stood before them.
  std::optional<Document> beforeTyping;
  std::optional<std::string> linkError;
  Groups pointed = Groups::none;
  Groups selected = Groups::none;
  std::optional<FigureKind> enlarged;
  bool zoomed = false;
  // The nomogram's scales while one of its handles is dragged.
  std::optional<Reach> heldReach;
  Browsing browsing;
  SetAside setAside;

  // How the link presents the document, and whether its hidden answer has been asked for.
  Embed embed;
  bool revealed = false;
  // The views that the link came with work for. The others have only the page's own made-up cases.
  std::vector<View> linkedViews;
  bool isPracticeLinked = false;

  Screen screen = Screen::view;
  std::size_t slide = 0;
  // The options being put together for an embed.
  Embed sharing;
  std::string saveName;
  // The key of stored work whose deletion waits for a second press.
  std::string deleting;
  std::optional<Notice> notice;
  Host host;

  // The open file of patients. It is outside the document, so that no link, file or message can hold its rows.
  std::shared_ptr<const Cohort> cohort;
  // The one to validate on.
  std::shared_ptr<const Cohort> secondCohort;
  // Holds nothing but what follows from those and the document's study.
  std::shared_ptr<Deriver> deriver = std::make_shared<Deriver>();
  // How often patients have been simulated, which seeds the next ones.
  double simulations = 0;
  std::optional<Loading> loading;
  std::optional<Loading> networkLoading;
  // Holds nothing but what follows from the document's network.
  std::shared_ptr<Reasoner> reasoner = std::make_shared<Reasoner>();

  // The example that the document was opened from.
  const Example* example = nullptr;
  Desk desk;
  std::optional<Exercise> exercise;
  // Left for a look at another view.
  std::optional<Exercise> pausedExercise;
  Progress progress;

  // The open file, or the simulated patients that stand in for it.
  const std::shared_ptr<const Cohort>& patients() const;
  bool isLinked(View view) const;
  Groups lit() const { return pointed == Groups::none ? selected : pointed; }
};

// The document, worked out as far as the link lets it be seen. It is valid until the state changes.
Exhibit exhibitOf(const State& state);
Appraisal appraisalOf(const State& state);

// While inputs do not fit together, the screen keeps the figures of the last ones that did.
std::optional<Exhibit> lastSoundExhibit(const State& state);

// The form whose fields are shown for a test.
Form shownForm(const State& state, std::size_t test);

// Makes `next` the document, as one step of undo or as more of the gesture in progress.
void changeDocument(State& state, Document next, std::optional<Slot> gesture = std::nullopt);

// A change from outside the fields, which a later correction of typed text must not take back.
void editDocument(State& state, const auto& change) {
  Document next = state.document;
  change(next);
  changeDocument(state, std::move(next));
  state.beforeTyping.reset();
}

} // namespace bayeside
