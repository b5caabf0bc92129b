#include "core/state/presenting.hpp"

namespace bayeside {

std::vector<Slide> slidesOf(const State& state) {
  const bool hasTree = accuracyOf(state.document.test().performance).has_value();
  std::vector<Slide> slides;
  for (const FigureKind figure : allFigures) {
    if (!state.embed.shows(figure) || (showsGroups(figure) && !hasTree)) continue;
    for (int levels = figure == FigureKind::tree ? 1 : allTreeLevels; levels <= allTreeLevels; ++levels)
      slides.push_back({figure, levels});
  }
  if (slides.empty()) slides.push_back({.figure = FigureKind::nomogram});
  return slides;
}

} // namespace bayeside
