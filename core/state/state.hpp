#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/figures/figure.hpp"

namespace bayeside {

inline constexpr std::size_t mostUndoSteps = 200;

// Text in a field that is still being typed, or that could not be used.
struct Draft {
  Field field = Field::prior;
  std::string text;
  std::optional<double> value = std::nullopt;
  std::optional<std::string> error = std::nullopt;
  // Whether the document holds this value.
  bool applied = false;
  // The typist has paused or left, so a complaint no longer interrupts a half-typed "1 in".
  bool settled = false;
};

enum class Screen : std::uint8_t { view, share, save, present };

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

// A plain value. Only apply() changes it.
struct State {
  Document document = openingDocument();
  std::vector<Document> past;
  std::vector<Document> future;

  // The rest is outside undo and links.
  std::vector<Draft> drafts;
  // Changes to this field merge into one undo step until its drag or typing ends.
  std::optional<Field> gesture;
  // Typing 150 passes through 1 and 15, which nobody meant. This is what stood before them.
  std::optional<Document> beforeTyping;
  std::optional<std::string> linkError;
  Groups pointed = Groups::none;
  Groups selected = Groups::none;
  std::optional<FigureKind> enlarged;
  bool zoomed = false;
  // The nomogram's scales while one of its handles is dragged.
  std::optional<Reach> heldReach;

  // How the link presents the document, and whether its hidden answer has been asked for.
  Embed embed;
  bool revealed = false;

  Screen screen = Screen::view;
  std::size_t slide = 0;
  // The options being put together for an embed.
  Embed sharing;
  std::string saveName;
  // The key of stored work whose deletion waits for a second press.
  std::string deleting;
  std::optional<Notice> notice;
  Host host;

  Groups lit() const { return pointed == Groups::none ? selected : pointed; }
};

// The document, worked out as far as the link lets it be seen.
struct Cases {
  Case subject;
  std::optional<Case> pinned;

  const Case* pinnedOrNull() const { return pinned ? &*pinned : nullptr; }
};

Cases casesOf(const State& state);

// Makes `next` the document, as one step of undo or as more of the gesture in progress.
void changeDocument(State& state, Document next, std::optional<Field> gesture = std::nullopt);

} // namespace bayeside
