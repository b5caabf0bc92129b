#include "core/figures/curve.hpp"

#include <algorithm>
#include <cmath>

#include "core/figures/trace.hpp"
#include "core/figures/unit_square.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr double curveLeftMargin = 40;
constexpr double curveRightMargin = 72;
constexpr double curveTopMargin = 30;
constexpr double curveBottomMargin = 44;
constexpr double shortestPlot = 150;

// Sampled evenly along both axes, so that a curve that hugs a corner is as smooth as a gentle one.
std::vector<Point> curveOf(LikelihoodRatio ratio, const Rect& plot) {
  constexpr int samples = 48;
  std::vector<Point> points;
  for (int i = 0; i <= samples; ++i) {
    const Probability even(static_cast<double>(i) / samples);
    if (const auto post = update(even, ratio)) points.push_back(plotted(plot, even.value(), post->value()));
    if (const auto pre = update(even, {1 / ratio.value})) points.push_back(plotted(plot, pre->value(), even.value()));
  }
  const auto progress = [](Point point) { return point.x - point.y; };
  std::ranges::sort(points, {}, progress);
  const auto repeats =
      std::ranges::unique(points, [&](Point a, Point b) { return std::abs(progress(a) - progress(b)) < 0.5; });
  points.erase(repeats.begin(), repeats.end());
  return points;
}

void drawGrid(Drawing& drawing, Obstacles& taken, const Rect& plot) {
  for (const Label& label : drawQuarters(drawing, plot)) taken.drawIfFree(drawing, label);
  drawing.add(Line{{plotted(plot, 0, 0), plotted(plot, 1, 1)}, Ink::border});
  drawing.add(fittedLabel(say(Str::postTestProbability), {0, 0, plot.right(), 16}, {{12}, Ink::muted}));
  drawing.add(
      fittedLabel(say(Str::prior), {plot.x, plot.bottom() + 27, plot.width, 16}, {{12}, Ink::muted, Align::centre}));
}

} // namespace

Figure drawCurve(const Case& subject, const FigureOptions& options) {
  const Rect plot{curveLeftMargin, curveTopMargin, options.room.width - curveLeftMargin - curveRightMargin,
                  std::max(shortestPlot, options.room.height - curveTopMargin - curveBottomMargin)};
  Figure figure{.size = {options.room.width, plot.bottom() + curveBottomMargin}};
  Drawing& drawing = figure.drawing;
  Obstacles taken;

  const double prior = subject.prior().value();
  const Rect priorRoom = Rect::around({plotted(plot, prior, 0).x, plot.bottom() + 15}, {2 * curveLeftMargin, 0});
  taken.drawIfFree(
      drawing, fittedLabel(percentText(subject.prior()), priorRoom, {{13, Weight::strong}, Ink::text, Align::centre}));
  drawGrid(drawing, taken, plot);
  drawing.add(Line{{plotted(plot, prior, 0), plotted(plot, prior, 1)}, Ink::text});

  std::vector<Callout> callouts;
  for (const Trace& trace : tracesOf(subject, options.pinned)) {
    if (!subject.isConcealed()) drawing.add(trace.line(curveOf(trace.ratio, plot)), trace.groups);
    figure.description.insert(0, trace.description());
    const auto& posterior = trace.posterior;
    if (!posterior) continue;
    const Point point = plotted(plot, trace.prior.value(), posterior->value());
    drawing.add(Line{{point, {plot.right() + 3, point.y}}, trace.ink(), 0.75}, trace.groups);
    drawing.add(circle(point, 4.5, trace.ink()), trace.groups);
    callouts.push_back(trace.posteriorCallout(point.y));
  }
  const Rect column{plot.right() + 7, plot.y - 8, curveRightMargin - 7, plot.height + 14};
  drawCallouts(drawing, taken, std::move(callouts), column, Align::left);
  return figure;
}

} // namespace bayeside
