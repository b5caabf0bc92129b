#include "core/figures/rail.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/explain/workup.hpp"
#include "core/figures/callouts.hpp"
#include "core/figures/paragraph.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr double narrowestBeside = 520;
constexpr double scaleHeight = 14;
constexpr double railDotRadius = 6;
// Values beyond this stand at the end of the scale.
constexpr int mostDecades = 6;

} // namespace

Ink fillOf(Decision decision) {
  constexpr std::array inks{Ink::tn, Ink::track, Ink::fn};
  return inks[std::to_underlying(decision)];
}

Ink inkOf(Decision decision) {
  constexpr std::array inks{Ink::fp, Ink::muted, Ink::tp};
  return inks[std::to_underlying(decision)];
}

std::string fittedFinding(const std::string& name, const std::string& result, Font font, double width) {
  const std::string shownResult =
      ellipsised(result, font, std::max(width * 0.55, width - textWidth(name + ": ", font)));
  return say(Str::errorAt, {ellipsised(name, font, width - textWidth(": " + shownResult, font)), shownResult});
}

TableCell chanceCell(Probability chance) { return {percentText(chance), chance.value()}; }
std::string moveText(Probability from, Probability to) {
  return say(Str::pathStep, {percentText(from), percentText(to)});
}

void addFootnote(Figure& figure, double top, const std::string& note, std::size_t leftOut) {
  figure.description =
      leftOut == 0 ? note : say(Str::summaryValue, {note, say(Str::leftOut, {std::to_string(leftOut)})});
  figure.size.height =
      top + 4 +
      drawParagraph(figure.drawing, {figure.description}, {0, top + 4, figure.size.width, 0}, {{12}, Ink::muted});
}

Rails::Rails(double width, std::string_view widestValue)
    : width_(width), beside_(width >= narrowestBeside),
      valueWidth_(std::clamp(textWidth(widestValue, valueFont) + 10, 66.0, 160.0)),
      left_(beside_ ? std::round(std::min(width * 0.37, 300.0)) : 0), right_(beside_ ? width - valueWidth_ : width) {}

void Rails::fit(Probability probability) {
  const double needed = probability.isCertain() ? 0 : std::ceil(std::abs(probability.log10Odds()));
  decades_ = std::max({decades_, 2, std::min(mostDecades, static_cast<int>(needed))});
}

double Rails::labelWidth() const { return beside_ ? left_ - 10 : width_ - valueWidth_; }

Rect Rails::drawTexts(Drawing& drawing, double top, std::string_view label, std::string_view value, Ink ink) const {
  const double height = beside_ ? rowHeight() : 20;
  drawing.add(fittedLabel(ellipsised(label, {12}, labelWidth()), {0, top, labelWidth(), height},
                          {labelFont, ink == Ink::muted ? ink : Ink::text}));
  drawing.add(
      fittedLabel(value, {width_ - valueWidth_ + 4, top, valueWidth_ - 4, height}, {valueFont, ink, Align::right}));
  return {left_, top + (beside_ ? (height - scaleHeight) / 2 : height), right_ - left_, scaleHeight};
}

double Rails::xOf(Probability probability) const {
  if (decades_ == 0) return std::lerp(left_, right_, probability.value());
  return std::lerp(left_ + railDotRadius, right_ - railDotRadius,
                   std::clamp(0.5 + (probability.log10Odds() / (2 * decades_)), 0.0, 1.0));
}

void Rails::drawScale(Drawing& drawing, const Rect& scale, const std::optional<Thresholds>& zones) const {
  drawing.add(Box{scale, 3, fillOf(Decision::test)});
  if (!zones) return;
  const double test = xOf(Probability(zones->test));
  const double treat = xOf(Probability(zones->treat));
  if (zones->test > 0) drawing.add(Box{{scale.x, scale.y, test - scale.x, scale.height}, 3, fillOf(Decision::ruleOut)});
  drawing.add(Box{{treat, scale.y, scale.right() - treat, scale.height}, 3, fillOf(Decision::treat)});
  for (const double x : {test, treat}) drawing.add(Line{{{x, scale.y}, {x, scale.bottom()}}, Ink::line});
}

void Rails::drawMove(Drawing& drawing, const Rect& scale, Probability from, Probability to, Ink ink,
                     bool happened) const {
  constexpr double head = 5;
  const double y = scale.centre().y;
  const double start = xOf(from);
  const double end = std::clamp(xOf(to), left_ + railDotRadius, right_ - railDotRadius);
  const double way = end > start ? 1 : -1;
  const double tip = end - (way * (railDotRadius + 1));
  if ((tip - start) * way > 0) drawing.add(Line{{{start, y}, {tip, y}}, ink, 2, happened ? 0.0 : 3});
  if ((tip - start) * way > head)
    drawing.add(Line{{{tip - (way * head), y - head + 1}, {tip, y}, {tip - (way * head), y + head - 1}}, ink, 2});
  drawing.add(happened ? circle({end, y}, railDotRadius, ink) : circle({end, y}, railDotRadius, Ink::card, ink, 2));
}

double Rails::drawZoneNames(Drawing& drawing, double top, const Thresholds& zones) const {
  constexpr double height = 20;
  const Rect row{left_, top, right_ - left_, height};
  const auto threshold = [](double value) { return percentText(Probability(value)); };
  const auto style = [](Decision decision, Align align) {
    return TextStyle{{12, Weight::strong}, inkOf(decision), align};
  };
  Obstacles taken;
  taken.drawIfFree(drawing, fittedLabel(say(Str::zoneBelow, {threshold(zones.test)}),
                                        Rect(row).cutLeft((row.width / 2) - 2), style(Decision::ruleOut, Align::left)));
  taken.drawIfFree(drawing, fittedLabel(say(Str::zoneAbove, {threshold(zones.treat)}),
                                        Rect(row).cutRight((row.width / 2) - 2), style(Decision::treat, Align::right)));
  const double middle = (xOf(Probability(zones.test)) + xOf(Probability(zones.treat))) / 2;
  const Rect place = Rect::around({middle, row.centre().y}, {40, height});
  if (zones.test < zones.treat && row.inset(0, -1).contains(place))
    taken.drawIfFree(drawing, fittedLabel(say(Str::decideTest), place, style(Decision::test, Align::centre)));
  return height;
}

double Rails::drawTicks(Drawing& drawing, double top) const {
  constexpr double height = 16;
  constexpr Font font{11};
  Obstacles taken;
  const auto tick = [&](Probability probability) {
    const std::string text = percentText(probability);
    const double width = textWidth(text, font);
    const Label label =
        fittedLabel(text, {std::clamp(xOf(probability) - (width / 2), left_, right_ - width), top, width, height},
                    {font, Ink::muted});
    // Numbers that stand closer read as one.
    if (taken.drawIfFree(drawing, label)) taken.add(label.bounds().inset(-5, 0));
  };
  tick(Probability(0.5));
  for (int decade = 1; decade <= std::max(decades_, 2); ++decade) {
    const Probability rare(decades_ == 0 ? 0.25 * (decade - 1) : 1 / std::pow(10.0, decade));
    tick(rare);
    tick(rare.complement());
  }
  return height;
}

} // namespace bayeside
