#include "core/figures/nomogram_scales.hpp"

#include <algorithm>
#include <cmath>

#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr double tickLength = 4;
constexpr double labelOffset = 8;
constexpr double closestTicks = 20;
constexpr Font tickFont{11};
// Percentages with more digits than this are too long for the margin, so the scale goes on in odds.
constexpr int lastDecadeInPercent = 6;
// Doubles end here.
constexpr int lastDecade = 300;

std::string tickText(Probability probability) {
  const double decade = std::round(probability.log10Odds());
  if (std::abs(decade) <= lastDecadeInPercent) return numberText(probability.value() * 100, 8);
  const std::string power = "1e" + countText(std::abs(decade));
  return decade < 0 ? "1:" + power : power + ":1";
}

Line tick(Point at, double length) { return {{at, {at.x + length, at.y}}}; }

} // namespace

double NomogramScales::yAt(double decadesDown) const {
  if (std::abs(decadesDown) <= decades_ + 1e-9) return frame_.centre().y + (decadesDown * pixelsPerDecade());
  return decadesDown < 0 ? frame_.y - overhang : frame_.bottom() + overhang;
}

Point NomogramScales::ratio(LikelihoodRatio ratio) const {
  return {frame_.centre().x, yAt(-std::log10(ratio.value) / 2)};
}

int NomogramScales::stride(double pixelsPerStep) const {
  for (const int decades : {1, 2, 3, 5, 10, 20, 50})
    if (decades * pixelsPerStep >= closestTicks) return decades;
  return std::max(100, decades_ / 300 * 100);
}

void NomogramScales::drawAxes(Drawing& drawing, Obstacles& taken) const {
  for (const double x : {frame_.x, frame_.centre().x, frame_.right()}) {
    const double half = x == frame_.centre().x ? ratioDecades_ * pixelsPerDecade() / 2 : frame_.height / 2;
    const Line axis{{{x, frame_.centre().y - half}, {x, frame_.centre().y + half}}};
    drawing.add(axis);
    taken.add(axis);
  }
}

void NomogramScales::drawProbabilityTick(Drawing& drawing, Obstacles& taken, double width,
                                         Probability probability) const {
  if (std::abs(probability.log10Odds()) > decades_) return;
  const std::string text = tickText(probability);
  const Point left = pre(probability);
  const Point right = post(probability);
  const Rect leftRoom{0, left.y, left.x - labelOffset, 0};
  const Rect rightRoom{right.x + labelOffset, right.y, width - right.x - labelOffset, 0};
  if (taken.drawIfFree(drawing, fittedLabel(text, leftRoom, {tickFont, Ink::muted, Align::right})))
    drawing.add(tick(left, -tickLength));
  if (taken.drawIfFree(drawing, fittedLabel(text, rightRoom, {tickFont, Ink::muted})))
    drawing.add(tick(right, tickLength));
}

void NomogramScales::drawRatioTick(Drawing& drawing, Obstacles& taken, double value) const {
  const bool isLong = value > 1e5 || value < 1e-4;
  const std::string text = isLong ? "1e" + std::to_string(std::lround(std::log10(value))) : numberText(value, 1);
  const Point at = ratio({value});
  const double width = textWidth(text, tickFont);
  drawing.add(tick({at.x - 3, at.y}, 6));
  for (const double side : {1.0, -1.0}) {
    const Rect room = Rect::around({at.x + (side * (labelOffset + (width / 2))), at.y}, {width, 0});
    const Label label = fittedLabel(text, room, {tickFont, Ink::muted});
    if (frame_.inset(0, -overhang).contains(label.bounds()) && taken.drawIfFree(drawing, label)) return;
  }
}

void NomogramScales::drawTicks(Drawing& drawing, Obstacles& taken, double width) const {
  const auto bothEnds = [&](double rarer) {
    drawProbabilityTick(drawing, taken, width, Probability(rarer));
    drawProbabilityTick(drawing, taken, width, Probability(rarer).complement());
  };
  drawProbabilityTick(drawing, taken, width, Probability(0.5));
  const int step = stride(pixelsPerDecade());
  for (int decade = step; decade <= std::min(decades_, lastDecade); decade += step)
    bothEnds(1 / std::pow(10.0, decade));
  if (pixelsPerDecade() >= 2.5 * closestTicks)
    for (int decade = 1; decade <= std::min(decades_, lastDecadeInPercent - 1); ++decade)
      for (const int digit : {2, 5})
        if (decade > 1 || digit == 2) bothEnds(digit / std::pow(10.0, decade));

  drawRatioTick(drawing, taken, 1);
  const int ratioStep = stride(pixelsPerDecade() / 2);
  for (int decade = ratioStep; decade <= std::min(ratioDecades_, lastDecade); decade += ratioStep) {
    drawRatioTick(drawing, taken, std::pow(10.0, decade));
    drawRatioTick(drawing, taken, 1 / std::pow(10.0, decade));
  }
}

} // namespace bayeside
