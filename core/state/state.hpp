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

  Groups lit() const { return pointed == Groups::none ? selected : pointed; }
};

// Makes `next` the document, as one step of undo or as more of the gesture in progress.
void changeDocument(State& state, Document next, std::optional<Field> gesture = std::nullopt);

} // namespace bayeside
