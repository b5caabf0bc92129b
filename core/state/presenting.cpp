#include "core/state/presenting.hpp"

namespace bayeside {

std::vector<Slide> slidesOf(const State& state) {
  std::vector<Slide> slides;
  const View view = state.document.view;
  for (const FigureKind figure : figuresWorthShowing(exhibitOf(state), state.embed)) {
    const bool grows = figure == FigureKind::tree && view == View::test;
    for (int levels = grows ? 1 : allTreeLevels; levels <= allTreeLevels; ++levels) slides.push_back({figure, levels});
  }
  if (slides.empty())
    slides.push_back({.figure = view < View::differential ? FigureKind::nomogram : figuresOf(view).front()});
  return slides;
}

} // namespace bayeside
