#include <algorithm>
#include <cmath>

#include "core/explain/appraisal_answer.hpp"
#include "core/figures/optima.hpp"
#include "core/figures/paragraph.hpp"
#include "core/figures/study_figures.hpp"
#include "core/figures/unit_square.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr double rocLeftMargin = 40;
constexpr double rocRightMargin = 16;
constexpr double rocTopMargin = 26;
constexpr double axisHeight = 42;
constexpr double rocKeyHeight = 88;
constexpr double shortestSide = 150;

Point pointOf(const Rect& plot, ByStatus shares) { return plotted(plot, shares.well, shares.sick); }

void drawGrid(Drawing& drawing, const Rect& plot, double width) {
  for (const Label& label : drawQuarters(drawing, plot)) drawing.add(label);
  drawing.add(Line{{plotted(plot, 0, 0), plotted(plot, 1, 1)}, Ink::line, 1, 4});
  drawing.add(fittedLabel(say(Str::sensitivity), {plot.x - rocLeftMargin, 0, plot.width, 16}, {{12}, Ink::muted}));
  drawing.add(fittedLabel(say(Str::rocAcross), {0, plot.bottom() + 24, width, 16}, {{12}, Ink::muted, Align::centre}));
}

void drawArea(Figure& figure, const Estimate& area, Rect& room) {
  Rect row = room.cutTop(22);
  row.cutLeft(figure.addTerm(Str::rocArea, Str::rocAreaGloss, row, {14}) + 8);
  figure.drawing.add(fittedLabel(areaText(area.value), row, {{15, Weight::strong}}));
  const std::string interval = area.limits ? say(Str::rocAreaInterval, {limitsText(*area.limits, areaText)}) : "";
  if (area.limits) figure.drawing.add(fittedLabel(interval, room.cutTop(20), {{13}, Ink::muted}));
  if (area.value < 0.5 && area.limits)
    room.cutTop(drawParagraph(figure.drawing, compose(Str::areaBelowHalf), room, {{13}, Ink::alarm}) + 2);
  figure.description +=
      say(Str::spokenAnswer, {say(Str::summaryValue, {say(Str::rocArea), areaText(area.value)}), interval});
}

} // namespace

Figure drawRoc(const Appraisal& appraisal, const Tally& tally, const FigureOptions& options) {
  const Marker& marker = *tally.marker;
  const ByStatus total = marker.roc().total();
  const auto shares = [&](ByStatus people) { return ByStatus{people.sick / total.sick, people.well / total.well}; };
  const double width = options.room.width;
  const double side =
      std::floor(std::clamp(options.room.height - rocTopMargin - axisHeight - rocKeyHeight, shortestSide,
                            std::max(shortestSide, width - rocLeftMargin - rocRightMargin)));
  const Rect plot{std::floor((width - side + rocLeftMargin - rocRightMargin) / 2), rocTopMargin, side, side};
  Figure figure{.size = options.room, .table = {{say(Str::cutoff), say(Str::sensitivity), say(Str::specificity)}}};
  drawGrid(figure.drawing, plot, width);
  Line curve{{}, Ink::tp, 2.5};
  for (const ByStatus point : marker.roc().outline()) curve.points.push_back(pointOf(plot, shares(point)));
  figure.drawing.add(std::move(curve));

  const auto addRow = [&](std::string name, ByStatus rates) {
    const Probability specificity = Probability(rates.well).complement();
    figure.table.push_back({std::move(name),
                            {percentText(Probability(rates.sick)), rates.sick},
                            {percentText(specificity), specificity.value()}});
  };
  for (const double cutoff : tally.cutoffs) {
    const ByStatus rates = shares(marker.between(marker.beyondAll(), cutoff));
    figure.drawing.add(circle(pointOf(plot, rates), 8.5, Ink::card, Ink::tp, 3));
    addRow(say(marker.direction() == Direction::higher ? Str::atLeast : Str::atMost, {scoreText(cutoff)}), rates);
  }
  const auto optima = optimaOf(appraisal, marker);
  for (const Optimum& optimum : optima) {
    optimum.drawSymbol(figure.drawing, pointOf(plot, shares(optimum.point.positives)));
    addRow(say(Str::errorAt, {say(optimum.name), optimum.text()}), shares(optimum.point.positives));
  }

  Rect room =
      Rect{0, plot.bottom() + axisHeight + 2, width, 0}.inset(std::max(0.0, (width - std::max(side, 300.0)) / 2), 0);
  drawArea(figure, marker.roc().area(), room);
  drawOptimaKey(figure, optima, room);
  figure.size.height = room.y;
  return figure;
}

} // namespace bayeside
