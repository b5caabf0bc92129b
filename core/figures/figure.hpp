#pragma once

#include "core/document/document.hpp"
#include "core/document/embed.hpp"
#include "core/explain/case.hpp"
#include "core/explain/exhibit.hpp"
#include "core/figures/drawing.hpp"
#include "core/figures/table.hpp"
#include "core/figures/viewport.hpp"

namespace bayeside {

inline constexpr int allTreeLevels = 3;
// Room beside a group of people for the ring that lights it.
inline constexpr double frameMargin = 4;

// The tree and the frequencies need a full 2×2 table.
constexpr bool showsGroups(FigureKind kind) { return kind == FigureKind::tree || kind == FigureKind::frequencies; }

// An area that stands for a group of people, and can be pointed at.
struct Part {
  std::string id;
  Groups groups = Groups::none;
  Rect rect;
  // What is ringed when it is lit, where that is less than the whole area.
  std::optional<Rect> shape = std::nullopt;
};

// A point on a vertical log scale that a drag moves.
struct Handle {
  Field field = Field::prior;
  Point centre;
  // The area that takes the pointer.
  Rect rect;
  // Where the scale has odds or a ratio of 1, how far down a factor of 10 is, and how many it shows each way.
  double yOfOne = 0;
  double pixelsPerDecade = 0;
  int decades = 0;
};

// A cut-off, which a drag moves sideways.
struct Grip {
  Slot cutoff;
  Rect rect;
  double score = 0;
  double pixelsPerUnit = 1;
};

// A label that has a gloss.
struct GlossedTerm {
  Label label;
  Str gloss;
};

// A node of a tree that can be opened and closed.
struct Fold {
  std::string id;
  std::string name;
  Rect rect;
  bool open = false;
};

// What can be pressed in a network's figures.
struct Spot {
  enum class Kind : std::uint8_t { title, state, port, clue } kind;
  Observation about;
  Rect rect;
};

// How many factors of 10 the nomogram's scales show on each side of 1.
struct Reach {
  int odds = 0;
  int ratio = 0;
};

struct Figure {
  // Taller than the room offered where the content needs it.
  Size size;
  Drawing drawing{};
  std::vector<Part> parts{};
  std::vector<Handle> handles{};
  // The same facts for a screen reader.
  std::string description{};
  Table table{};
  std::vector<Fold> folds{};
  Reach reach{};
  std::vector<Grip> grips{};
  std::vector<GlossedTerm> terms{};
  std::vector<Spot> spots{};

  // Draws one line from the left of `room`, and returns its width.
  double addTerm(Str name, Str gloss, const Rect& room, Font font);
};

// No figure is drawn narrower than this, except the nomogram.
inline constexpr double narrowestFigure = 276;
inline constexpr double narrowestNomogram = 216;

struct FigureOptions {
  Size room;
  Display display{};
  const Case* pinned = nullptr;
  // How far the groups have moved from their places in the other order, from 0 to 1.
  double regrouped = 1;
  // A presentation reveals the tree from the top.
  int treeLevels = allTreeLevels;
  // Icons large enough to be people, however tall that makes the figure.
  bool zoomed = false;
  // Icons are spaced in step with the device's pixels, or they would shimmer.
  double pixelRatio = 1;
  // Its locked inputs get no handles.
  Embed embed{};
  // Holds the nomogram's scales still during a drag. Otherwise they fit the values.
  std::optional<Reach> heldReach = std::nullopt;
  // The ids of the folds that the user has opened or closed.
  std::span<const std::string> toggled{};
  // Long lists in full, as in a file or an enlarged figure.
  bool complete = false;
  // On the page, and not in a file.
  bool isLive = false;
  // The chances from which ranked bars are moving, as far as `regrouped` says.
  std::span<const Probability> earlier{};
  // What a student expected, to draw beside the answer.
  std::optional<Probability> estimate = std::nullopt;
  GraphView graph{};
};

// As the library spells it.
std::string_view figureName(FigureKind kind);
Expected<FigureKind> figureKindNamed(std::string_view name);

Str titleOf(FigureKind kind);
Str glossOf(FigureKind kind, View view);
// Why a figure of the exhibit's view has nothing to show, if that is so.
std::optional<std::string> whyEmpty(FigureKind kind, const Exhibit& exhibit);
// Those that the link shows and that have something to show, in the order of the page.
std::vector<FigureKind> figuresWorthShowing(const Exhibit& exhibit, const Embed& embed);

// What must stay with a figure that leaves its answer behind: that it is optimistic, or simulated. Often empty.
std::string provenanceOf(const Exhibit& exhibit);

bool hasTable(FigureKind kind, const Exhibit& exhibit);

Figure drawMessage(const std::string& message, Size room);
Figure drawFigure(FigureKind kind, const Case& subject, const FigureOptions& options);
Figure drawFigure(FigureKind kind, const Exhibit& exhibit, FigureOptions options);

} // namespace bayeside
