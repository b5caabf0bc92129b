#include "core/figures/optima.hpp"

#include <cmath>

#include "core/probability/wording.hpp"

namespace bayeside {

std::string Optimum::text() const {
  if (std::isinf(point.reached)) return say(Str::callNobody);
  return std::isinf(point.next) ? say(Str::callEverybody) : scoreText(point.roundest());
}

void Optimum::drawSymbol(Drawing& drawing, Point centre) const {
  const auto [x, y] = centre;
  if (name == Str::youdenOptimum) drawing.add(Box{Rect::around(centre, {13, 13}), 1, Ink::none, Ink::text, 1.5});
  else drawing.add(Area{{{x, y - 6}, {x + 6, y}, {x, y + 6}, {x - 6, y}}, Ink::text});
}

std::array<Optimum, 2> optimaOf(const Appraisal& appraisal, const Marker& marker) {
  return {{{Str::youdenOptimum, Str::youdenOptimumGloss, marker.roc().youden()},
           {Str::cheapestCutoff, Str::cheapestCutoffGloss, marker.roc().best(appraisal.errorCosts)}}};
}

void drawOptimaKey(Figure& figure, const std::array<Optimum, 2>& optima, Rect& room) {
  for (const Optimum& optimum : optima) {
    Rect row = room.cutTop(22);
    optimum.drawSymbol(figure.drawing, row.cutLeft(14).centre());
    row.cutLeft(6);
    row.cutLeft(figure.addTerm(optimum.name, optimum.gloss, row, {13}) + 8);
    figure.drawing.add(fittedLabel(optimum.text(), row, {{13, Weight::strong}}));
  }
}

} // namespace bayeside
