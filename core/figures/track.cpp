#include "core/figures/track.hpp"

#include "core/figures/paragraph.hpp"
#include "core/figures/rail.hpp"
#include "core/probability/wording.hpp"
#include <algorithm>

namespace bayeside {
namespace {

struct Stop {
  std::string name;
  // Empty for the prior.
  std::string result;
  Probability from;
  Probability to;
  std::optional<LikelihoodRatio> ratio = std::nullopt;
  bool happened = true;
  std::optional<Thresholds> zones = std::nullopt;
};

std::vector<Stop> stopsOf(const Workup& workup) {
  const Scenario& scenario = workup.scenario();
  Results known(scenario.tests.size());
  std::vector<Stop> stops{{say(Str::beforeAnyTest), "", scenario.prior, scenario.prior, std::nullopt, true,
                           workup.battery().thresholds(known)}};
  for (const std::size_t test : workup.counted()) {
    const Step& step = workup.evaluation().steps[test];
    known[test] = workup.known()[test];
    stops.push_back({testName(scenario, test),
                     resultName(scenario.tests[test], workup.known()[test].value_or(Result{})), step.pre, step.post,
                     step.ratio, true, workup.battery().thresholds(known)});
  }
  const auto next = workup.nextTest();
  const Probability now = workup.evaluation().posterior;
  for (std::size_t index = 0; next && index < resultCount(scenario.tests[*next].performance); ++index) {
    const auto result = static_cast<Result>(index);
    const auto ratio = workup.battery().ratio(*next, result, workup.known());
    known[*next] = result;
    if (const auto after = ratio ? update(now, *ratio) : std::nullopt)
      stops.push_back({say(Str::ifResult, {testName(scenario, *next)}), resultName(scenario.tests[*next], result), now,
                       *after, ratio, false, workup.battery().thresholds(known)});
  }
  return stops;
}

} // namespace

Figure drawTrack(const Workup& workup, const FigureOptions& options) {
  const Evaluation& evaluation = workup.evaluation();
  const auto& zones = evaluation.thresholds;
  const std::vector<Stop> stops = stopsOf(workup);
  Rails rails(options.room.width, "");
  for (const Stop& stop : stops) rails.fit(stop.to);
  for (const auto threshold : {&Thresholds::test, &Thresholds::treat})
    if (zones) rails.fit(Probability((*zones).*threshold));

  Figure figure{.size = options.room,
                .table = {{say(Str::tableResult), say(Str::likelihoodRatio), say(Str::probabilityColumn)}}};
  Drawing& drawing = figure.drawing;
  double top = zones ? rails.drawZoneNames(drawing, 0, *zones) : 0;
  const Stop& latest = stops[workup.counted().size()];
  for (const Stop& stop : stops) {
    const std::string value = chanceText(workup.scenario(), stop.to);
    const Ink ink = &stop == &latest ? Ink::tp : (stop.happened ? Ink::text : Ink::muted);
    const Rect scale = rails.drawTexts(
        drawing, top, stop.result.empty() ? stop.name : fittedFinding(stop.name, stop.result, {12}, rails.labelWidth()),
        value, ink);
    rails.drawScale(drawing, scale, stop.zones);
    if (const auto& interval = evaluation.interval; interval && &stop == &latest) {
      const double low = rails.xOf(interval->low);
      drawing.add(Box{{low, scale.y, rails.xOf(interval->high) - low, scale.height}, 3, Ink::fnIcon});
    }
    rails.drawMove(drawing, scale, stop.from, stop.to, ink, stop.happened);
    top += rails.rowHeight();
    figure.table.push_back({stop.result.empty() ? stop.name : say(Str::errorAt, {stop.name, stop.result}),
                            stop.ratio ? TableCell(ratioText(*stop.ratio), stop.ratio->value) : TableCell(),
                            {value, stop.to.value()}});
  }
  figure.size.height = top + rails.drawTicks(drawing, top);
  if (std::ranges::any_of(stops, [&](const Stop& stop) { return stop.zones != zones; }))
    figure.size.height += 4 + drawParagraph(drawing, compose(Str::zonesMove),
                                            {0, figure.size.height + 4, options.room.width, 0}, {{12}, Ink::muted});
  figure.description = say(Str::trackDescription,
                           {percentText(workup.scenario().prior), chanceText(workup.scenario(), evaluation.posterior)});
  if (zones)
    figure.description +=
        say(Str::zonesKey, {percentText(Probability(zones->test)), percentText(Probability(zones->treat))});
  return figure;
}

} // namespace bayeside
