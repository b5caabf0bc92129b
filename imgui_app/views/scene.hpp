#pragma once

#include "core/state/state.hpp"

namespace bayeside {

inline constexpr double cardPadding = 14;
// For what does not yet show the values in the fields.
inline constexpr double staleOpacity = 0.5;

// Between cards, and around them.
constexpr double gapFor(double windowWidth) { return windowWidth < 600 ? 8 : 12; }

// All that a view draws from.
struct Scene {
  const State& state;
  const Case& subject;
  const Case* pinned;
  // The visible area, and the device pixels to one of its own.
  Size window;
  double pixelRatio;
  // How far each figure's groups have moved since their order was changed, from 0 to 1.
  double treeRegrouped;
  double iconsRegrouped;
};

} // namespace bayeside
