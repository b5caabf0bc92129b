#include "core/figures/funnel.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/base/optionals.hpp"
#include "core/diagnosis/crowd.hpp"
#include "core/figures/icon_blocks.hpp"
#include "core/figures/paragraph.hpp"
#include "core/figures/rail.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr double funnelHeadingHeight = 40;

struct Stage {
  std::string name;
  std::string result;
  Crowd crowd;
  ByStatus icons;
};

// It ends where nobody is left.
std::vector<Stage> stagesOf(const Workup& workup) {
  const Battery& battery = workup.battery();
  const Scenario& scenario = workup.scenario();
  const Crowd everyone = wholeCrowd(battery);
  const bool hasFindings = std::ranges::any_of(everyone.position.known, hasValue);
  std::vector<Stage> stages{{say(hasFindings ? Str::everyoneSoFar : Str::everyoneTitle), "", everyone,
                             crowdAt(everyone.position, std::min(scenario.population, mostIcons)).people}};
  for (const std::size_t test : workup.counted()) {
    const Stage& last = stages.back();
    if (!battery.divides(test) || last.crowd.people.total() == 0) continue;
    const Result result = workup.known()[test].value_or(Result{});
    const auto people = divide(battery, last.crowd, test)[std::to_underlying(result)];
    const auto icons = divide(battery, {last.crowd.position, last.icons}, test)[std::to_underlying(result)];
    if (people && icons)
      stages.push_back({testName(scenario, test), resultName(scenario.tests[test], result), *people, icons->people});
  }
  return stages;
}

double pitchFor(const std::vector<Stage>& stages, const FigureOptions& options) {
  double icons = 0;
  for (const Stage& stage : stages) icons += stage.icons.total();
  const double height =
      std::max(0.0, options.room.height - (static_cast<double>(stages.size()) * (funnelHeadingHeight + 12)) - 20);
  const double ideal =
      options.zoomed ? zoomedPitch
                     : std::clamp(0.85 * std::sqrt(options.room.width * height / icons), smallestPitch, zoomedPitch);
  const double step = 0.5 / options.pixelRatio;
  return std::ceil(ideal / step) * step;
}

} // namespace

Figure drawFunnel(const Workup& workup, const FigureOptions& options) {
  const Scenario& scenario = workup.scenario();
  const std::vector<Stage> stages = stagesOf(workup);
  const double pitch = pitchFor(stages, options);
  const std::string condition = conditionOf(scenario);
  const std::array statuses{say(Str::withCondition, {condition}), say(Str::withoutCondition, {condition})};
  Figure figure{.size = options.room,
                .table = {{say(Str::resultsColumn), statuses[0], statuses[1], say(Str::tableAll)}}};
  Drawing& drawing = figure.drawing;
  Rect room{0, 0, options.room.width, 0};
  for (const Stage& stage : stages) {
    const auto cell = [&](double whole, double share) {
      return TableCell(peopleText(whole, share * scenario.population), whole);
    };
    const auto& [position, people] = stage.crowd;
    const auto& cells = figure.table.emplace_back(
        std::vector{TableCell(stage.result.empty() ? stage.name : say(Str::errorAt, {stage.name, stage.result})),
                    cell(people.sick, position.share.sick), cell(people.well, position.share.well),
                    cell(people.total(), position.share.total())});
    const Rect heading =
        drawBlocksTotal(drawing, say(stage.result.empty() ? Str::peopleCount : Str::peopleLeft, {cells[3].text}), room);
    drawing.add(fittedLabel(
        stage.result.empty() ? stage.name : fittedFinding(stage.name, stage.result, blocksHeadingFont, heading.width),
        heading, {blocksHeadingFont}));
    drawBlocks(drawing, {stage.icons, {cells[1].text, cells[2].text}}, condition, pitch, room);
  }
  figure.description = say(Str::summaryValue, {say(stages.size() == 1 ? Str::funnelNeedsResult : Str::funnelNote),
                                               iconNote(scenario.population)});
  figure.size.height = room.y + drawParagraph(drawing, {figure.description}, room, {{12}, Ink::muted});
  return figure;
}

} // namespace bayeside
