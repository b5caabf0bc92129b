#include "core/figures/pair_figure.hpp"

#include <algorithm>

#include "core/diagnosis/dependence.hpp"
#include "core/document/slots.hpp"
#include "core/figures/paragraph.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr double narrowestPairAbreast = 680;
constexpr double pairGap = 28;

Table posteriorsOf(const Scenario& scenario, const Pair& pair, std::size_t holder) {
  const auto posterior = [&](ByStatus rates) {
    const auto ratio = ratioOf(rates);
    const auto after = ratio ? update(scenario.prior, *ratio) : std::nullopt;
    return after ? TableCell(chanceText(scenario, *after), after->value()) : TableCell(say(Str::cannotOccur));
  };
  Table table{
      {say(Str::probabilityFrom, {percentText(scenario.prior)}), say(Str::asDependent), say(Str::asIndependent)}};
  for (std::size_t cell = 0; cell < 4; ++cell) {
    const Result first = bothResults[cell / 2];
    const Result second = bothResults[cell % 2];
    table.push_back({jointCellName(scenario, holder, cell), posterior(pair.joint(first, second)),
                     posterior(pair.independent(first, second))});
    table.back()[1].strong = true;
  }
  return table;
}

Table rulesOf(const Pair& pair) {
  const auto row = [](Str name, const Accuracy& accuracy) {
    return std::vector<TableCell>{say(name),
                                  {percentText(accuracy.sensitivity), accuracy.sensitivity.value()},
                                  {percentText(accuracy.specificity), accuracy.specificity.value()}};
  };
  return {{say(Str::readAsOne), say(Str::sensitivity), say(Str::specificity)},
          row(Str::bothPositive, pair.whenBothPositive()),
          row(Str::eitherPositive, pair.whenEitherPositive())};
}

} // namespace

Figure drawPairs(const Workup& workup, const FigureOptions& options) {
  const Scenario& scenario = workup.scenario();
  Figure figure{.size = options.room, .description = say(Str::pairsGloss)};
  Rect room{0, 0, options.room.width, 0};
  for (std::size_t holder = 0; holder < scenario.tests.size(); ++holder) {
    const auto pair = Pair::of(scenario, holder);
    if (!pair) continue;
    const std::string names = listText({testName(scenario, pair->tests()[0]), testName(scenario, pair->tests()[1])});
    room.cutTop(drawParagraph(figure.drawing, {names}, room, {{14, Weight::strong}}));
    const bool abreast = room.width >= narrowestPairAbreast;
    Rect first = room;
    Rect second = abreast ? first.cutRight((room.width - pairGap) / 2) : Rect{};
    if (abreast) first.cutRight(pairGap);
    const auto add = [&](Table table, Rect& column) {
      column.cutTop(drawTable(figure.drawing, table, column) + 10);
      table.front().front().text = say(Str::errorAt, {names, table.front().front().text});
      for (auto& row : table) figure.table.push_back(std::move(row));
    };
    add(posteriorsOf(scenario, *pair, holder), first);
    add(rulesOf(*pair), abreast ? second : first);
    room.y = std::max(first.y, second.y);
  }
  figure.size.height = room.y;
  return figure;
}

} // namespace bayeside
