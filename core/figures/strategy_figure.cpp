#include "core/figures/strategy_figure.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/figures/paragraph.hpp"
#include "core/figures/result_tree.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr double narrowestStrategyAbreast = 640;
constexpr double strategyGap = 28;
constexpr double widestStrategyTable = 560;

Table comparisonOf(const Strategy& strategy, Str bestName) {
  const Scenario& scenario = strategy.battery().scenario();
  const std::string population = countText(scenario.population);
  Table table{{std::string(), say(bestName), say(Str::ownOrder)},
              {say(bestName == Str::cheapestOrder ? Str::costPerPerson : Str::harmPerPerson)},
              {say(Str::testsPerPerson)},
              {say(Str::missedAmong, {population})},
              {say(Str::needlessAmong, {population})},
              {say(Str::leftUndecided)},
              {say(Str::undecidedAmong, {population})}};
  table.front().front().text = say(Str::onAverage);
  for (const PlanOutcome& outcome : {strategy.outcome(), strategy.ownOrderOutcome()}) {
    const auto people = [&](double share) {
      return TableCell(peopleText(roundHalfUp(share * scenario.population), share * scenario.population),
                       share * scenario.population);
    };
    table[1].emplace_back(numberText(outcome.expectedCost, 3), outcome.expectedCost).strong = true;
    table[2].emplace_back(numberText(outcome.expectedTests, 3), outcome.expectedTests);
    table[3].push_back(people(outcome.errors.missed));
    table[4].push_back(people(outcome.errors.needless));
    const double unresolved = outcome.unresolved.total();
    table[5].emplace_back(percentText(Probability(reaches(unresolved, 1) ? 1 : unresolved)), unresolved);
    table[6].push_back(people(outcome.unresolved.sick));
  }
  if (std::holds_alternative<Stakes>(scenario.thresholds)) table.pop_back();

  return table;
}

RichText verdictOf(const Strategy& strategy, bool byStakes) {
  const auto first = strategy.plan()(strategy.start());
  if (!first) return compose(byStakes ? Str::noTestWorthIt : Str::noTestNeeded);
  const double best = strategy.outcome().expectedCost;
  const bool missesMore = !reaches(strategy.ownOrderOutcome().errors.missed, strategy.outcome().errors.missed);
  const Str remark = reaches(best, strategy.ownOrderOutcome().expectedCost)
                         ? Str::ownOrderAsGood
                         : (byStakes ? Str::doesLeastHarm : (missesMore ? Str::cheaperButMisses : Str::costsLeast));
  return compose(Str::startWith, {strong(testName(strategy.battery().scenario(), *first)), say(remark)});
}

} // namespace

Figure drawStrategy(const Workup& workup, const FigureOptions& options) {
  const Planner* planner = workup.planner;
  if (const auto error = planner ? planner->error() : std::nullopt)
    return drawMessage(error->withoutPlace(), options.room);
  if (!planner || !planner->latest()) return drawMessage(say(Str::planning), options.room);
  const Strategy& strategy = *planner->latest();
  const Battery& battery = strategy.battery();
  const bool byStakes = std::holds_alternative<Stakes>(battery.scenario().thresholds);
  const Str bestName = byStakes ? Str::bestForPatient : Str::cheapestOrder;
  const RichText verdict = planner->isWorking() ? compose(Str::planning) : verdictOf(strategy, byStakes);
  Figure figure{.size = options.room, .description = plainText(verdict), .table = comparisonOf(strategy, bestName)};

  Rect room{0, 0, options.room.width, 0};
  room.cutTop(drawParagraph(figure.drawing, verdict, room, {{15}}) + 6);
  room.cutTop(drawTable(figure.drawing, figure.table, Rect(room).cutLeft(std::min(room.width, widestStrategyTable))) +
              14);
  const auto drawPlan = [&](Str name, const char* id, Plan plan, Rect& column) {
    figure.drawing.add(fittedLabel(say(name), column.cutTop(24), {{14, Weight::strong}}));
    const Table nodes = drawResultTree(
        figure, {&battery, crowdAt(strategy.start(), battery.scenario().population), std::move(plan), id}, column,
        options.toggled);
    figure.description += " " + say(Str::spokenAnswer, {say(name), ""});
    for (const auto& node : std::span(nodes).subspan(1))
      figure.description += say(Str::nodeDescription, {node[0].text, node[1].text, node[3].text, node[4].text});
    column.cutTop(6);
  };
  const bool abreast = room.width >= narrowestStrategyAbreast;
  Rect second = abreast ? room.cutRight((room.width - strategyGap) / 2) : Rect{};
  if (abreast) room.cutRight(strategyGap);
  drawPlan(bestName, "best", strategy.plan(), room);
  drawPlan(Str::ownOrder, "own", ownOrder(battery), abreast ? second : room);
  figure.size.height = std::max(room.y, second.y);
  if (planner->isWorking()) figure.drawing.append(std::exchange(figure.drawing, {}), {}, 0.5);
  return figure;
}

} // namespace bayeside
