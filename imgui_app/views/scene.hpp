#pragma once

#include "core/state/state.hpp"
#include "imgui_app/ui/ui.hpp"

namespace bayeside {

inline constexpr double cardPadding = 14;
// For what does not yet show the values in the fields.
inline constexpr double staleOpacity = 0.5;

// Between cards, and around them.
constexpr double gapFor(double windowWidth) { return windowWidth < 600 ? 8 : 12; }

// All that a view draws from.
struct Scene {
  const State& state;
  // While there is a problem, this is the last work that had none.
  const Exhibit& exhibit;
  const Case& subject;
  // Why the inputs do not fit together.
  std::string problem;
  // That the figures do not show what the fields hold.
  bool isStale;
  // The visible area, and the device pixels to one of its own.
  Size window;
  double pixelRatio;
  // How far each figure's groups have moved since their order was changed, from 0 to 1.
  double treeRegrouped;
  double iconsRegrouped;
  // The same for the ranked bars, and the chances that they left.
  double reranked;
  std::span<const Probability> earlierChances;
  // A figure's card that begins below this may stay as it was in the frame before.
  double urgentHeight;
  const Ui& earlier;
};

} // namespace bayeside
