#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/figures/network_figures.hpp"
#include "core/figures/paragraph.hpp"
#include "core/figures/rail.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

std::size_t rowsShown(const std::vector<Clue>& clues, const FigureOptions& options) {
  return std::min<std::size_t>(clues.size(), options.complete ? (options.isLive ? 100 : mostNodes) : 5);
}

// On the page, a row opens in One test.
void addSpot(Figure& figure, const Clue& clue, const Rect& row, const FigureOptions& options) {
  if (options.isLive && !clue.rates.empty()) figure.spots.push_back({Spot::Kind::clue, clue.finding, row});
}

std::string moveRow(Figure& figure, const Rails& rails, const std::string& name, Probability from, Probability to,
                    const Rect& row, bool happened = true) {
  const Ink ink = to.value() > from.value() ? Ink::tp : Ink::fp;
  const bool moves = percentText(from) != percentText(to);
  const Rect scale = rails.drawTexts(figure.drawing, row.y, name, moves ? moveText(from, to) : say(Str::noChange),
                                     moves ? ink : Ink::text);
  rails.drawScale(figure.drawing, scale);
  rails.drawMove(figure.drawing, scale, from, to, moves ? ink : Ink::muted, happened);
  figure.table.push_back({name, chanceCell(from), chanceCell(to)});
  return percentText(to);
}

} // namespace

Figure drawInfluence(const Network& network, const Insight& insight, const FigureOptions& options) {
  const std::size_t count = rowsShown(insight.observed, options);
  std::string widest = "0.00% → 0.00%";
  const auto widen = [&](Probability from, Probability to) {
    if (std::string text = moveText(from, to); text.size() > widest.size()) widest = std::move(text);
  };
  for (const Clue& clue : std::span(insight.observed).first(count)) widen(clue.before, insight.posterior);
  for (const Probability to : {insight.posterior, insight.ifIndependent.value_or(insight.posterior)})
    widen(insight.prior, to);
  const Rails rails(options.room.width, widest);
  Figure figure{.size = options.room, .table = {{say(Str::findingName), say(Str::withoutIt), say(Str::withIt)}}};
  Rect room{0, 0, options.room.width, 0};
  for (const Clue& clue : std::span(insight.observed).first(count)) {
    const Rect row = room.cutTop(touchSize);
    moveRow(figure, rails, observationName(network, clue.finding), clue.before, insight.posterior, row);
    addSpot(figure, clue, row, options);
  }
  std::string verdict;
  if (insight.observed.size() > 1) {
    figure.drawing.add(Line{{{0, room.y + 2}, {room.width, room.y + 2}}, Ink::border});
    room.cutTop(8);
    const std::string together =
        moveRow(figure, rails, say(Str::allTogether), insight.prior, insight.posterior, room.cutTop(touchSize));
    verdict = say(Str::independenceFails);
    if (const auto& naive = insight.ifIndependent) {
      const std::string apart =
          moveRow(figure, rails, say(Str::ifIndependent), insight.prior, *naive, room.cutTop(touchSize), false);
      verdict = say(apart == together ? Str::independenceAgrees : Str::independenceDiffers, {apart, together});
    }
  }
  room.cutTop(rails.drawTicks(figure.drawing, room.y - 6) - 6);
  if (!verdict.empty()) room.cutTop(drawParagraph(figure.drawing, {verdict}, room.moved({0, 6}), {{14}}) + 8);
  addFootnote(figure, room.y, say(Str::influenceKey, {conditionName(network, insight.diagnosis)}),
              insight.observed.size() - count);
  figure.description = say(Str::summaryValue, {figure.description, verdict});
  return figure;
}

Figure drawLeads(const Network& network, const Insight& insight, const FigureOptions& options) {
  const std::size_t count = rowsShown(insight.unobserved, options);
  const double best = insight.unobserved.front().information();
  const Rails rails(options.room.width, "0.00001 bits");
  Figure figure{.size = options.room,
                .table = {{say(Str::nodeColumn), say(Str::informationColumn), say(Str::couldGive)}}};
  Rect room{0, 0, options.room.width, 0};
  for (const Clue& clue : std::span(insight.unobserved).first(count)) {
    const Rect top = room;
    const std::string name = nodeName(network, clue.finding.node);
    const std::string bits = say(Str::bits, {numberText(clue.information(), 2)});
    const Rect scale = rails.drawTexts(figure.drawing, room.cutTop(rails.rowHeight() - 4).y, name, bits).inset(0, 3);
    rails.drawScale(figure.drawing, scale);
    figure.drawing.add(Box{Rect(scale).cutLeft(std::max(1.0, scale.width * clue.information() / best)), 3, Ink::line});
    // Of the states that can occur, those that would move the diagnosis furthest each way.
    std::vector<std::pair<Probability, std::size_t>> ends;
    for (std::size_t state = 0; state < clue.rates.size(); ++state)
      if (const auto after = clue.after(state)) ends.emplace_back(*after, state);
    const auto [lowest, highest] = std::ranges::minmax(ends, {}, [](const auto& end) { return end.first.value(); });
    const auto textOf = [&](const auto& end) {
      return say(Str::ifState,
                 {shortened(network[clue.finding.node].states[end.second], longestNameShown), percentText(end.first)});
    };
    const std::string range = say(Str::listed, {textOf(highest), textOf(lowest)});
    room.cutTop(drawParagraph(figure.drawing, {range}, room, {{13}, Ink::muted}) + 8);
    figure.table.push_back({name, {bits, clue.information()}, range});
    addSpot(figure, clue, {top.x, top.y, top.width, room.y - top.y}, options);
  }
  addFootnote(figure, room.y - 4, say(Str::leadsKey, {conditionName(network, insight.diagnosis)}),
              insight.unobserved.size() - count);
  return figure;
}

} // namespace bayeside
