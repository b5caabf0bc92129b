#pragma once

#include <optional>
#include <string>

#include "core/diagnosis/thresholds.hpp"
#include "core/figures/figure.hpp"

namespace bayeside {

Ink fillOf(Decision decision);
Ink inkOf(Decision decision);

// "Exercise E…: positive". A name gives way before its result does.
std::string fittedFinding(const std::string& name, const std::string& result, Font font, double width);

TableCell chanceCell(Probability chance);
// "20% → 82%".
std::string moveText(Probability from, Probability to);
// Ends a figure at `top` with its key, which is also its description.
void addFootnote(Figure& figure, double top, const std::string& note, std::size_t leftOut);

// Rows that each have a label, a value and a horizontal scale of probability. The label stands beside the scale where
// there is room, and otherwise over it.
class Rails {
public:
  static constexpr Font labelFont{14};
  static constexpr Font valueFont{15, Weight::strong};

  // From 0% to 100% in even steps, until fit() is called. `widestValue` is the longest text that a value will be.
  Rails(double width, std::string_view widestValue);
  // Makes it a scale of log odds, on which equal ratios are equal steps, and extends it to this value.
  void fit(Probability probability);

  double rowHeight() const { return beside_ ? 30 : 40; }
  double labelWidth() const;
  // Returns the rectangle of the row's scale, which is left to draw.
  Rect drawTexts(Drawing& drawing, double top, std::string_view label, std::string_view value,
                 Ink ink = Ink::text) const;
  double xOf(Probability probability) const;
  void drawScale(Drawing& drawing, const Rect& scale, const std::optional<Thresholds>& zones = std::nullopt) const;
  // An arrow and a dot. One that only might happen is dashed and hollow.
  void drawMove(Drawing& drawing, const Rect& scale, Probability from, Probability to, Ink ink,
                bool happened = true) const;
  // These two return the height used.
  double drawZoneNames(Drawing& drawing, double top, const Thresholds& zones) const;
  double drawTicks(Drawing& drawing, double top) const;

private:
  double width_;
  bool beside_;
  double valueWidth_;
  double left_;
  double right_;
  // On each side of even odds. None for an even scale.
  int decades_ = 0;
};

} // namespace bayeside
