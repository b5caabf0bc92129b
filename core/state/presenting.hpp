#pragma once

#include "core/state/state.hpp"

namespace bayeside {

// One step of a presentation.
struct Slide {
  FigureKind figure = FigureKind::tree;
  int treeLevels = allTreeLevels;
};

// The tree level by level, then each other figure that the link shows. Never empty.
std::vector<Slide> slidesOf(const State& state);

} // namespace bayeside
