#include "core/figures/differential_figures.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "core/base/order.hpp"
#include "core/figures/paragraph.hpp"
#include "core/figures/rail.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

// Unless the figure is complete.
constexpr std::size_t mostBars = 8;
constexpr std::size_t mostFindingsShown = 4;
constexpr std::size_t mostMovesShown = 3;

void drawBar(Drawing& drawing, const Rails& rails, const Rect& scale, const Weighing& weighing, std::size_t disease,
             Probability shown) {
  const Differential& differential = *weighing.differential;
  rails.drawScale(drawing, scale);
  const Ink ink = weighing.isOverThreshold(disease)
                      ? Ink::tp
                      : (disease < differential.diseases.size() ? Ink::fnIcon : Ink::tnIcon);
  if (shown.value() > 0)
    drawing.add(Box{{scale.x, scale.y, std::max(1.0, rails.xOf(shown) - scale.x), scale.height}, 3, ink});
  const double prior = std::clamp(rails.xOf(weighing.ranking.priors[disease]), scale.x + 4, scale.right() - 4);
  drawing.add(circle({prior, scale.centre().y}, 4, Ink::card, Ink::text, 1.25));
  if (const Cell threshold =
          disease < differential.diseases.size() ? differential.diseases[disease].threshold : Cell()) {
    const double x = rails.xOf(Probability(*threshold));
    drawing.add(Line{{{x, scale.y}, {x, scale.bottom() + 4}}, Ink::text, 2});
  }
}

// What a result would do to the diseases that it would move furthest.
std::string prospectText(const Weighing& weighing, std::size_t finding, Result result) {
  const Chances& now = weighing.ranking.posteriors;
  const auto after = chancesAfter(*weighing.differential, now, finding, result);
  if (!after) return say(Str::cannotOccur);
  std::vector<std::string> moves;
  for (const std::size_t disease : mostMoved(now, *after, 2))
    moves.push_back(say(Str::summaryValue,
                        {diseaseName(*weighing.differential, disease), moveText(now[disease], (*after)[disease])}));
  return moves.empty() ? say(Str::noChange) : listText(moves);
}

} // namespace

Figure drawRanking(const Weighing& weighing, const FigureOptions& options) {
  const Differential& differential = *weighing.differential;
  const Ranking& ranking = weighing.ranking;
  std::vector<std::size_t> shown;
  for (const std::size_t disease : inOrder(ranking.posteriors))
    if (options.complete || shown.size() < mostBars || weighing.isOverThreshold(disease)) shown.push_back(disease);
  const bool isMoving = options.regrouped < 1 && options.earlier.size() == ranking.posteriors.size();
  const Chances earlier = isMoving ? Chances(options.earlier.begin(), options.earlier.end()) : ranking.posteriors;
  const std::vector<std::size_t> earlierOrder = isMoving ? inOrder(earlier) : shown;

  const Rails rails(options.room.width, "");
  Figure figure{.size = options.room,
                .table = {{say(Str::diseaseName), say(Str::prior), say(Str::probabilityColumn),
                           say(Str::treatThreshold), say(Str::decisionColumn)}}};
  for (std::size_t place = 0; place < shown.size(); ++place) {
    const std::size_t disease = shown[place];
    const Probability chance = ranking.posteriors[disease];
    const bool treat = weighing.isOverThreshold(disease);
    const std::string name = diseaseName(differential, disease);
    const auto earlierPlace =
        std::min(std::ranges::find(earlierOrder, disease) - earlierOrder.begin(), std::ssize(shown) - 1);
    const double top =
        rails.rowHeight() * std::lerp(static_cast<double>(earlierPlace), static_cast<double>(place), options.regrouped);
    const Rect scale =
        rails.drawTexts(figure.drawing, top,
                        treat ? fittedFinding(name, say(Str::treatInline), Rails::labelFont, rails.labelWidth()) : name,
                        percentText(chance), treat ? Ink::tp : Ink::text);
    drawBar(figure.drawing, rails, scale, weighing, disease,
            Probability(std::lerp(earlier[disease].value(), chance.value(), options.regrouped)));
    const Cell threshold = disease < differential.diseases.size() ? differential.diseases[disease].threshold : Cell();
    figure.table.push_back({name, chanceCell(ranking.priors[disease]), chanceCell(chance),
                            threshold ? chanceCell(Probability(*threshold)) : TableCell(),
                            treat ? say(Str::decideTreat) : ""});
  }
  const double bottom = rails.rowHeight() * static_cast<double>(shown.size());
  addFootnote(figure, bottom + rails.drawTicks(figure.drawing, bottom), say(Str::rankingKey),
              ranking.posteriors.size() - shown.size());
  return figure;
}

Figure drawEffects(const Weighing& weighing, const FigureOptions& options) {
  const Ranking& ranking = weighing.ranking;
  const auto before = [&](std::size_t move) -> const Chances& {
    return move == 0 ? ranking.priors : ranking.moves[move - 1].after;
  };
  std::vector<double> reach(ranking.moves.size());
  for (std::size_t move = 0; move < reach.size(); ++move)
    for (std::size_t disease = 0; disease < ranking.priors.size(); ++disease)
      reach[move] =
          std::max(reach[move], std::abs(ranking.moves[move].after[disease].value() - before(move)[disease].value()));
  std::vector<std::size_t> furthest = largestFirst(reach);
  if (!options.complete) furthest.resize(std::min(furthest.size(), mostFindingsShown));

  const Rails rails(options.room.width, "0.00% → 0.00%");
  Figure figure{
      .size = options.room,
      .table = {{say(Str::findingName), say(Str::diseaseName), say(Str::beforeColumn), say(Str::afterColumn)}}};
  double top = 0;
  for (std::size_t move = 0; move < reach.size(); ++move) {
    if (!std::ranges::contains(furthest, move)) continue;
    const auto& [finding, after] = ranking.moves[move];
    const std::string name = weighing.findingName(finding);
    const auto moved = mostMoved(before(move), after, options.complete ? 2 * mostMovesShown : mostMovesShown);
    top += 4 + drawParagraph(figure.drawing,
                             {moved.empty() ? say(Str::branchDescription, {name, say(Str::noChange)}) : name},
                             {0, top + 4, options.room.width, 0}, {{14, Weight::strong}});
    for (const std::size_t disease : moved) {
      const Probability from = before(move)[disease];
      const Ink ink = after[disease].value() > from.value() ? Ink::tp : Ink::fp;
      const std::string whole = moveText(from, after[disease]);
      const Rect scale =
          rails.drawTexts(figure.drawing, top, diseaseName(*weighing.differential, disease),
                          whole.size() <= 20 ? whole : say(Str::pathStep, {"", percentText(after[disease])}), ink);
      rails.drawScale(figure.drawing, scale);
      rails.drawMove(figure.drawing, scale, from, after[disease], ink);
      top += rails.rowHeight();
      figure.table.push_back(
          {name, diseaseName(*weighing.differential, disease), chanceCell(from), chanceCell(after[disease])});
    }
  }
  addFootnote(figure, top, say(Str::effectsKey), reach.size() - furthest.size());
  return figure;
}

Figure drawNextFindings(const Weighing& weighing, const FigureOptions& options) {
  const auto& next = weighing.ranking.next;
  const std::size_t count = options.complete ? next.size() : std::min(next.size(), mostFindingsShown);
  const double best = next.front().information.value_or(0);
  const Rails rails(options.room.width, "0.00001 bits");
  Figure figure{
      .size = options.room,
      .table = {{say(Str::findingName), say(Str::informationColumn), say(Str::ifPresent), say(Str::ifAbsent)}}};
  Rect room{0, 0, options.room.width, 0};
  for (const auto& [finding, information] : std::span(next).first(count)) {
    const std::string name = findingName(*weighing.differential, finding);
    const std::string bits = information ? say(Str::bits, {numberText(*information, 2)}) : say(Str::hasBlanks);
    const Rect scale = rails.drawTexts(figure.drawing, room.cutTop(rails.rowHeight()).y, name, bits).inset(0, 3);
    rails.drawScale(figure.drawing, scale);
    if (information > 0)
      figure.drawing.add(Box{
          {scale.x, scale.y, std::max(1.0, scale.width * information.value_or(0) / best), scale.height}, 3, Ink::line});
    auto& cells = figure.table.emplace_back(std::vector<TableCell>{name, {bits, information}, {}, {}});
    room.cutTop(-4);
    for (const Result result : bothResults) {
      if (!information) break;
      const std::size_t column = 2U + std::to_underlying(result);
      cells[column].text = prospectText(weighing, finding, result);
      room.cutTop(drawParagraph(figure.drawing,
                                compose(Str::errorAt, {figure.table.front()[column].text, cells[column].text}), room,
                                {{13}, Ink::muted}));
    }
    room.cutTop(8);
  }
  addFootnote(figure, room.y - 4, say(Str::nextKey), next.size() - count);
  return figure;
}

} // namespace bayeside
