#include "core/figures/unit_square.hpp"

#include "core/probability/wording.hpp"

namespace bayeside {

Point plotted(const Rect& plot, double across, double up) {
  return {plot.x + (across * plot.width), plot.bottom() - (up * plot.height)};
}

std::vector<Label> drawQuarters(Drawing& drawing, const Rect& plot) {
  std::vector<Label> labels;
  for (int quarter = 0; quarter <= 4; ++quarter) {
    const double share = quarter / 4.0;
    const Ink ink = quarter == 0 ? Ink::line : Ink::border;
    drawing.add(Line{{plotted(plot, 0, share), plotted(plot, 1, share)}, ink});
    drawing.add(Line{{plotted(plot, share, 0), plotted(plot, share, 1)}, ink});
    const std::string text = percentText(Probability(share));
    const Point at = plotted(plot, share, share);
    labels.push_back(fittedLabel(text, {plot.x - 40, at.y, 31, 0}, {{11}, Ink::muted, Align::right}));
    labels.push_back(
        fittedLabel(text, Rect::around({at.x, plot.bottom() + 15}, {40, 0}), {{11}, Ink::muted, Align::centre}));
  }
  return labels;
}

} // namespace bayeside
