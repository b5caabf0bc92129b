#include "core/figures/nomogram.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/explain/working.hpp"
#include "core/figures/nomogram_scales.hpp"
#include "core/figures/paragraph.hpp"
#include "core/figures/rail.hpp"
#include "core/figures/trace.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr double scaleHeadingHeight = 16;
constexpr double shortestScale = 220;
constexpr double handleRadius = 9;
constexpr double scaleDotRadius = 4.5;
// Between a scale and the values beside it.
constexpr double clearance = handleRadius + 2;

// The classic chart runs from 0.1% to 99.9%. A little spare lets a handle at the end be dragged on.
Reach reachFor(const Chart& chart) {
  Reach reach{.odds = 3, .ratio = 4};
  const auto extend = [](int& decades, double value) {
    if (!std::isinf(value)) decades = std::max(decades, static_cast<int>(std::ceil(std::abs(value) + 0.05)));
  };
  extend(reach.odds, chart.prior.log10Odds());
  for (const auto& interval : {chart.before, chart.after}) {
    const auto [low, high] = interval.value_or(Interval{chart.prior, chart.prior});
    for (const Probability limit : {low, high}) extend(reach.odds, limit.log10Odds());
  }
  for (const Trace& trace : chart.traces) {
    extend(reach.ratio, std::log10(trace.ratio.value));
    extend(reach.odds, trace.prior.log10Odds());
    if (const auto& posterior = trace.posterior) extend(reach.odds, posterior->log10Odds());
  }
  reach.odds = std::max(reach.odds, (reach.ratio + 1) / 2);
  return reach;
}

// Wide enough for the longest value at the smallest type size.
double marginFor(const std::vector<Trace>& traces, Probability prior, double width) {
  double margin = std::clamp(width * 0.21, 56.0, 140.0);
  const auto include = [&](const std::string& text) {
    margin = std::max(margin, textWidth(text, {10, Weight::strong}) + clearance);
  };
  include(percentText(prior));
  for (const Trace& trace : traces) {
    include(percentText(trace.prior));
    include(trace.posteriorText);
  }
  return margin;
}

double drawKey(Drawing& drawing, const Chart& chart, double width) {
  Rect rest{0, 0, width, 0};
  for (const RichText& line : chart.key)
    rest.cutTop(drawParagraph(drawing, line, rest, {{13}, Ink::muted, Align::centre}));
  return rest.y;
}

// It covers every line from one interval to the other.
void drawBand(Drawing& drawing, const Chart& chart, const NomogramScales& scales) {
  if (!chart.before || !chart.after) return;
  Drawing band;
  band.add(Area{{scales.pre(chart.before->low), scales.post(chart.after->high), scales.post(chart.after->low),
                 scales.pre(chart.before->high)},
                Ink::fnIcon});
  drawing.append(std::move(band), {}, 0.4);
}

// The stretch of the post-test scale in which a decision holds.
Rect zoneOf(const Thresholds& zones, Decision decision, const NomogramScales& scales) {
  constexpr double width = 9;
  const Rect& frame = scales.frame();
  const auto heightOf = [&](double probability) {
    return std::clamp(scales.post(Probability(probability)).y, frame.y, frame.bottom());
  };
  const std::array edges{frame.bottom(), heightOf(zones.test), heightOf(zones.treat), frame.y};
  const std::size_t index = std::to_underlying(decision);
  return {frame.right() - width, edges[index + 1], width, edges[index] - edges[index + 1]};
}

// At the first free place beside its zone, from the outer end.
void drawZoneName(Drawing& drawing, Obstacles& taken, const Rect& zone, Decision decision, double width) {
  constexpr double height = 14;
  for (int step = 0; (step * 6) + height <= zone.height; ++step) {
    const double y = decision == Decision::ruleOut ? zone.bottom() - height - (step * 6) : zone.y + (step * 6);
    if (taken.drawIfFree(drawing, fittedLabel(decisionName(decision, true), {zone.x - 4 - width, y, width, height},
                                              {{12, Weight::strong}, inkOf(decision), Align::right})))
      return;
  }
}

void drawHeadings(Drawing& drawing, const Rect& frame, double width) {
  const double outerWidth = std::min(2 * frame.x, frame.width - 20);
  const auto heading = [&](Str text, double x, double room) {
    const Rect line = Rect::around({x, scaleHeadingHeight / 2}, {room, scaleHeadingHeight});
    drawing.add(fittedLabel(say(text), line, {{12}, Ink::muted, Align::centre}));
  };
  heading(Str::preTestAxis, frame.x, outerWidth);
  heading(Str::likelihoodRatioShort, width / 2, 18);
  heading(Str::postTestAxis, frame.right(), outerWidth);
}

// The nearest free place beside the middle scale.
void drawRatioCallout(Drawing& drawing, Obstacles& taken, const Trace& trace, const NomogramScales& scales) {
  const Point at = scales.ratio(trace.ratio);
  const Callout callout{ratioText(trace.ratio), trace.ratioName, trace.ink(), trace.groups};
  const Size size{std::min(callout.size().width, (scales.frame().width / 2) - 6), callout.size().height};
  const Rect allowed = scales.frame().inset(0, -NomogramScales::overhang - handleRadius);
  for (int distance = 0; distance < allowed.height; distance += 3) {
    for (const double offset : {clearance + 1, 3.0}) {
      for (const Point side : {Point{1, -1}, Point{-1, 1}, Point{1, 1}, Point{-1, -1}}) {
        const Rect room =
            Rect::around({at.x + (side.x * (offset + (size.width / 2))), at.y + (side.y * distance)}, size);
        if (!allowed.contains(room) || !taken.isFree(room)) continue;
        if (textWidth(callout.value, {10, Weight::strong}) > room.width) return;
        callout.draw(drawing, room, side.x > 0 ? Align::left : Align::right);
        taken.add(room);
        return;
      }
    }
  }
}

void drawPoint(Drawing& drawing, Obstacles& taken, const Box& point, Groups groups) {
  drawing.add(point, groups);
  taken.add(point.rect);
}

void addHandle(Figure& figure, Field field, Point centre, const NomogramScales& scales) {
  const bool isPrior = field == Field::prior;
  figure.handles.push_back({.field = field,
                            .centre = centre,
                            .rect = Rect::around(centre, {touchSize, touchSize}),
                            .yOfOne = scales.frame().centre().y,
                            .pixelsPerDecade = scales.pixelsPerDecade() * (isPrior ? 1 : -0.5),
                            .decades = isPrior ? scales.reach().odds : scales.reach().ratio});
}

// Two handles close together share the space between them, and each keeps its full size outwards.
void separate(Handle& a, Handle& b) {
  if (!a.rect.intersects(b.rect)) return;
  const double middle = (a.centre.y + b.centre.y) / 2;
  const bool firstIsAbove = a.centre.y <= b.centre.y;
  (firstIsAbove ? a : b).rect.y = middle - touchSize;
  (firstIsAbove ? b : a).rect.y = middle;
}

void drawTraces(Figure& figure, Obstacles& taken, const Chart& chart, const NomogramScales& scales,
                const Embed& embed) {
  Drawing points;
  const auto drawInput = [&](std::optional<Field> field, Point centre, Ink ink, Groups groups) {
    const bool locked = !field || embed.locks(*field);
    drawPoint(points, taken,
              locked ? circle(centre, scaleDotRadius, ink) : circle(centre, handleRadius, Ink::card, ink, 2), groups);
    if (field && !locked) addHandle(figure, *field, centre, scales);
  };
  std::vector<Callout> before{{percentText(chart.prior), "", Ink::text, Groups::none, scales.pre(chart.prior).y}};
  std::vector<Callout> after;
  for (const Trace& trace : chart.traces) {
    const Probability prior = trace.prior;
    Line line = trace.line({scales.pre(prior), scales.ratio(trace.ratio)});
    if (const auto& posterior = trace.posterior) {
      line.points.push_back(scales.post(*posterior));
      drawPoint(points, taken, circle(line.points.back(), scaleDotRadius, trace.ink()), trace.groups);
      after.push_back(trace.posteriorCallout(line.points.back().y));
    }
    if (trace.role != Trace::Role::pinned) drawInput(trace.field, line.points[1], trace.ink(), trace.groups);
    if (prior != chart.prior) {
      drawPoint(points, taken, circle(line.points[0], scaleDotRadius, trace.ink()), Groups::none);
      before.push_back({percentText(prior), trace.priorNote, trace.ink(), Groups::none, line.points[0].y});
    }

    // Even the first half of the line points at the answer.
    if (chart.concealed) continue;
    taken.add(line);
    figure.drawing.add(std::move(line), trace.groups);
  }
  drawInput(chart.priorIsInput ? std::optional(Field::prior) : std::nullopt, scales.pre(chart.prior), Ink::text,
            Groups::none);
  figure.drawing.append(std::move(points));

  Rect columns = scales.frame().inset(-scales.frame().x, -NomogramScales::overhang - handleRadius);
  const double columnWidth = scales.frame().x - clearance;
  drawCallouts(figure.drawing, taken, std::move(before), columns.cutLeft(columnWidth), Align::right);
  drawCallouts(figure.drawing, taken, std::move(after), columns.cutRight(columnWidth), Align::left);
}

} // namespace

Figure drawNomogram(const Chart& chart, const FigureOptions& options) {
  const double width = options.room.width;
  const std::vector<Trace>& traces = chart.traces;
  Drawing key;
  // Two lines are always kept for the key, so that the scales hold still as its numbers change.
  constexpr double keyRoom = 34;
  const double keyHeight = std::max(keyRoom, drawKey(key, chart, width));

  const double margin = marginFor(traces, chart.prior, width);
  const double beyond = NomogramScales::overhang + handleRadius + 1;
  const double top = scaleHeadingHeight + beyond;
  const Rect frame{
      margin, top, width - (2 * margin),
      std::max(shortestScale, options.room.height - top - beyond - (chart.key.size() > 2 ? keyHeight : keyRoom))};
  const NomogramScales scales(frame, options.heldReach.value_or(reachFor(chart)));

  Figure figure{
      .size = {width, frame.bottom() + beyond + keyHeight}, .description = chart.description, .reach = scales.reach()};
  Obstacles taken;
  Drawing backdrop;
  drawBand(backdrop, chart, scales);
  for (const Decision decision : allDecisions) {
    if (!chart.zones) break;
    const Rect zone = zoneOf(*chart.zones, decision, scales);
    backdrop.add(Box{.rect = zone, .fill = fillOf(decision)});
    taken.add(zone);
  }
  drawHeadings(backdrop, frame, width);
  scales.drawAxes(backdrop, taken);
  drawTraces(figure, taken, chart, scales, options.embed);
  for (const Trace& trace : std::views::reverse(traces))
    if (trace.role != Trace::Role::pinned) drawRatioCallout(figure.drawing, taken, trace, scales);
  for (const Decision decision : allDecisions)
    if (chart.zones) drawZoneName(backdrop, taken, zoneOf(*chart.zones, decision, scales), decision, frame.width / 2);
  // Ticks take what room is left, and lie under everything else.
  scales.drawTicks(backdrop, taken, width);
  figure.drawing.append(std::exchange(figure.drawing, std::move(backdrop)));
  figure.drawing.append(std::move(key), {0, frame.bottom() + beyond});

  // In a fixed order, whichever result was observed, so that the keyboard meets them the same way.
  std::ranges::sort(figure.handles, {}, &Handle::field);
  const auto ratios = std::ranges::find(figure.handles, Field::lrPositive, &Handle::field);
  if (figure.handles.end() - ratios == 2) separate(ratios[0], ratios[1]);
  return figure;
}

} // namespace bayeside
