#pragma once

#include <array>
#include <string>

#include "core/explain/appraisal.hpp"
#include "core/figures/figure.hpp"

namespace bayeside {

// A cut-off that is best by some measure.
struct Optimum {
  Str name;
  Str gloss;
  CutPoint point;

  // The cut-off, or that no cut-off beats calling everybody or nobody positive.
  std::string text() const;
  // A square for Youden's and a diamond for the other, which fits inside it.
  void drawSymbol(Drawing& drawing, Point centre) const;
};

// Youden's, and the best for the pre-test probability and the cost of errors.
std::array<Optimum, 2> optimaOf(const Appraisal& appraisal, const Marker& marker);

// Names both beside their symbols, in rows from the top of `room`.
void drawOptimaKey(Figure& figure, const std::array<Optimum, 2>& optima, Rect& room);

} // namespace bayeside
