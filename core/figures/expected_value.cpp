#include "core/figures/expected_value.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/figures/callouts.hpp"
#include "core/figures/paragraph.hpp"
#include "core/figures/rail.hpp"
#include "core/probability/ladder.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr double valueLeftMargin = 52;
constexpr double valueRightMargin = 84;
constexpr double valueTopMargin = 24;
constexpr double valueBottomMargin = 46;
constexpr double narrowestWithTableBeside = 760;
constexpr double valueTableWidth = 340;

// The three things that can be done, as a Decision names them.
struct Choices {
  Stakes stakes;
  // Of the next test. Empty if none is left.
  std::vector<ByStatus> rules;

  bool has(Decision choice) const { return choice != Decision::test || !rules.empty(); }
  Errors errors(Decision choice, Probability probability) const {
    if (choice == Decision::test) return errorsOfBest(stakes, rules, probability);
    return errorsOf(choice == Decision::treat ? ByStatus{1, 1} : ByStatus{0, 0}, probability);
  }
  double harm(Decision choice, Probability probability) const {
    return errors(choice, probability).harmUnder(stakes) + (choice == Decision::test ? stakes.testHarm : 0);
  }
  // Against doing nothing.
  double value(Decision choice, double probability) const {
    return (probability * stakes.benefit) - harm(choice, Probability(probability));
  }
};

std::string nameOf(Decision choice) {
  return choice == Decision::ruleOut ? say(Str::doNothing) : decisionName(choice, true);
}

// Where all that matters happens at low probabilities, the plot shows only those.
double lastProbability(double needed) {
  double last = 1;
  while (last > 1e-5 && last / 5 >= needed * 1.5) last /= 5;
  return last == 1 ? 1 : roundedRatio(std::log10(last));
}

void drawPlot(Drawing& drawing, const Choices& choices, const Thresholds& zones, Probability now, const Rect& room) {
  const Rect plot{room.x + valueLeftMargin, room.y + valueTopMargin, room.width - valueLeftMargin - valueRightMargin,
                  room.height - valueTopMargin - valueBottomMargin};
  const double last = lastProbability(std::max(zones.treat, now.value()));
  double lowest = 0;
  double highest = 0;
  for (const Decision choice : allDecisions) {
    if (!choices.has(choice)) continue;
    lowest = std::min({lowest, choices.value(choice, 0), choices.value(choice, last)});
    highest = std::max(highest, choices.value(choice, last));
  }
  const auto at = [&](double probability, double value) {
    return Point{plot.x + (plot.width * std::min(1.0, probability / last)),
                 plot.bottom() - (plot.height * (value - lowest) / std::max(highest - lowest, 1e-300))};
  };
  const std::array edges{0.0, zones.test, zones.treat, last};
  for (const Decision choice : allDecisions) {
    const double left = at(edges[std::to_underlying(choice)], 0).x;
    Drawing zone;
    zone.add(Box{.rect = {left, plot.y, at(edges[std::to_underlying(choice) + 1U], 0).x - left, plot.height},
                 .fill = fillOf(choice)});
    drawing.append(std::move(zone), {}, 0.6);
  }

  Obstacles taken;
  const auto under = [&](double probability, const std::string& text, TextStyle style) {
    taken.drawIfFree(
        drawing,
        fittedLabel(text, Rect::around({at(probability, 0).x, plot.bottom() + 13}, {2 * valueLeftMargin, 0}), style));
  };
  for (const double threshold : {zones.treat, zones.test}) {
    drawing.add(Line{{at(threshold, lowest), at(threshold, highest)}, Ink::line, 1, 3});
    under(threshold, percentText(Probability(threshold)), {{13, Weight::strong}, Ink::text, Align::centre});
  }
  for (const double end : {0.0, last}) under(end, percentText(Probability(end)), {{11}, Ink::muted, Align::centre});
  for (const double value : {0.0, highest, lowest})
    taken.drawIfFree(drawing, fittedLabel(numberText(value, 2), {room.x, at(0, value).y, valueLeftMargin - 6, 0},
                                          {{11}, Ink::muted, Align::right}));
  drawing.add(fittedLabel(say(Str::valueAxis), {room.x, room.y, room.width, 16}, {{12}, Ink::muted}));
  drawing.add(fittedLabel(say(Str::valueAcross, {percentText(now)}), {room.x, plot.bottom() + 24, room.width, 16},
                          {{12}, Ink::muted, Align::centre}));

  std::vector<Callout> callouts;
  for (const Decision choice : allDecisions) {
    if (!choices.has(choice)) continue;
    // Only a test with bands has a line that bends.
    const int pieces = choice == Decision::test && choices.rules.size() > 1 ? 48 : 1;
    const Ink ink = choice == Decision::test ? Ink::text : inkOf(choice);
    Line line{{}, ink, 2.25};
    for (int piece = 0; piece <= pieces; ++piece)
      line.points.push_back(at(last * piece / pieces, choices.value(choice, last * piece / pieces)));
    callouts.push_back({nameOf(choice), "", ink, Groups::none, line.points.back().y});
    drawing.add(std::move(line));
    drawing.add(circle(at(now.value(), choices.value(choice, now.value())), 4.5, ink));
  }
  drawCallouts(drawing, taken, std::move(callouts),
               {plot.right() + 7, plot.y - 4, valueRightMargin - 7, plot.height + 6}, Align::left);
}

Table errorsTable(const Choices& choices, const Workup& workup) {
  const double population = workup.scenario().population;
  const Probability now = workup.evaluation().posterior;
  const auto people = [&](double share) {
    return TableCell(peopleText(roundHalfUp(share * population), share * population), share * population);
  };
  Table table{{say(Str::amongPeople, {countText(population)}), say(Str::missedColumn), say(Str::needlessColumn),
               say(Str::harmColumn)}};
  for (const Decision choice : allDecisions) {
    if (!choices.has(choice)) continue;
    const Errors errors = choices.errors(choice, now);
    const double harm = choices.harm(choice, now) * population;
    table.push_back({nameOf(choice),
                     people(errors.missed),
                     people(errors.needless),
                     {harm < 1e7 ? numberText(harm, 3) : say(Str::aboutMillions, {numberText(harm / 1e6, 3)}), harm}});
    for (TableCell& cell : table.back()) cell.strong = choice == workup.evaluation().decision();
  }
  return table;
}

} // namespace

Figure drawExpectedValue(const Workup& workup, const FigureOptions& options) {
  const auto& stakes = std::get<Stakes>(workup.scenario().thresholds);
  const auto next = workup.nextTest();
  const Battery& battery = workup.battery();
  const Choices choices =
      next ? Choices{battery.stakesFor(stakes, *next), treatmentRules(battery.rates(*next, workup.known()))}
           : Choices{stakes, {}};
  const Thresholds zones = workup.evaluation().thresholds.value_or(Thresholds{});
  const std::string lesson =
      say(next ? Str::valueLesson : Str::valueLessonWithoutTest,
          {fieldNumber(stakes.benefit), fieldNumber(stakes.harm), fieldNumber(choices.stakes.testHarm),
           next ? testName(workup.scenario(), *next) : ""});
  Figure figure{.size = options.room,
                .description =
                    say(Str::summaryValue, {lesson, say(Str::zonesKey, {percentText(Probability(zones.test)),
                                                                        percentText(Probability(zones.treat))})}),
                .table = errorsTable(choices, workup)};

  Rect room{0, 0, options.room.width, 0};
  const bool beside = room.width >= narrowestWithTableBeside;
  Rect aside = beside ? room.cutRight(valueTableWidth) : Rect{};
  if (beside) room.cutRight(16);
  drawPlot(figure.drawing, choices, zones, workup.evaluation().posterior,
           room.cutTop(std::max(260.0, options.room.height - (beside ? 0 : 190))));
  Rect& rest = beside ? aside : room;
  rest.cutTop(drawTable(figure.drawing, figure.table, rest) + 8);
  rest.cutTop(drawParagraph(figure.drawing, {lesson}, rest, {{13}, Ink::muted}));
  figure.size.height = std::max(room.y, aside.y);
  return figure;
}

} // namespace bayeside
