#include "core/figures/figure.hpp"

#include <algorithm>

#include "core/document/choices.hpp"
#include "core/figures/curve.hpp"
#include "core/figures/differential_figures.hpp"
#include "core/figures/differential_table.hpp"
#include "core/figures/expected_value.hpp"
#include "core/figures/frequency_figure.hpp"
#include "core/figures/funnel.hpp"
#include "core/figures/nomogram.hpp"
#include "core/figures/pair_figure.hpp"
#include "core/figures/paragraph.hpp"
#include "core/figures/result_tree.hpp"
#include "core/figures/strategy_figure.hpp"
#include "core/figures/track.hpp"
#include "core/figures/tree.hpp"

namespace bayeside {
namespace {

std::optional<Str> whyEmpty(FigureKind kind, const Workup& workup) {
  const Scenario& scenario = workup.scenario();
  if (kind == FigureKind::value && !std::holds_alternative<Stakes>(scenario.thresholds)) return Str::valueNeedsStakes;
  if (kind == FigureKind::strategy && !workup.evaluation().thresholds) return Str::strategyNeedsThresholds;
  if (kind == FigureKind::strategy &&
      std::ranges::all_of(scenario.tests, [](const Test& test) { return resultOf(test).has_value(); }))
    return Str::strategyNeedsTests;
  if (kind == FigureKind::pairs &&
      std::ranges::none_of(scenario.tests, [](const Test& test) { return test.isTied(Tie::Kind::covaries); }))
    return Str::noPairs;
  if (showsGroups(kind) && !workup.battery().nextTest(Results(scenario.tests.size()))) return Str::needsRates;
  return std::nullopt;
}

Figure drawFigure(FigureKind kind, const Workup& workup, const FigureOptions& options) {
  switch (kind) {
  case FigureKind::tree: return drawAllResults(workup, options);
  case FigureKind::frequencies: return drawFunnel(workup, options);
  case FigureKind::nomogram: return drawNomogram(withEstimate(chartOf(workup), options.estimate), options);
  case FigureKind::value: return drawExpectedValue(workup, options);
  case FigureKind::strategy: return drawStrategy(workup, options);
  case FigureKind::pairs: return drawPairs(workup, options);
  default: return drawTrack(workup, options);
  }
}

Figure drawFigure(FigureKind kind, const Weighing& weighing, const FigureOptions& options) {
  if (kind == FigureKind::table) return drawDifferentialTable(*weighing.differential, options);
  if (kind == FigureKind::ranking) return drawRanking(weighing, options);
  return kind == FigureKind::effects ? drawEffects(weighing, options) : drawNextFindings(weighing, options);
}

} // namespace

Figure drawMessage(const std::string& message, Size room) {
  Drawing text;
  const Rect column = Rect::around({room.width / 2, 0}, {std::min(room.width, 380.0), 0});
  const double height = drawParagraph(text, {message}, column, {{15}, Ink::muted, Align::centre});
  Figure figure{.size = {room.width, std::max(room.height, height)}, .description = message};
  figure.drawing.append(std::move(text), {0, (figure.size.height - height) / 2});
  return figure;
}

std::string_view figureName(FigureKind kind) { return specOf(EmbedOption::figures).words[std::to_underlying(kind)]; }

Expected<FigureKind> figureKindNamed(std::string_view name) {
  const auto index = indexOf(name, specOf(EmbedOption::figures).words);
  if (!index) return at("figure", index.error());
  return static_cast<FigureKind>(*index);
}

Str titleOf(FigureKind kind) {
  constexpr std::array titles{Str::treeTitle,    Str::frequenciesTitle, Str::nomogramTitle, Str::curveTitle,
                              Str::trackTitle,   Str::valueTitle,       Str::strategyTitle, Str::pairsTitle,
                              Str::rankingTitle, Str::effectsTitle,     Str::nextTitle,     Str::tableTitle};
  return titles[std::to_underlying(kind)];
}

Str glossOf(FigureKind kind, View view) {
  constexpr std::array glosses{Str::treeGloss,    Str::frequenciesGloss, Str::nomogramGloss, Str::curveGloss,
                               Str::trackGloss,   Str::valueGloss,       Str::strategyGloss, Str::pairsGloss,
                               Str::rankingGloss, Str::effectsGloss,     Str::nextGloss,     Str::tableGloss};
  constexpr std::array ofSeveralTests{Str::resultTreeGloss, Str::funnelGloss, Str::chainGloss};
  const std::size_t index = std::to_underlying(kind);
  return view == View::workup && index < ofSeveralTests.size() ? ofSeveralTests[index] : glosses[index];
}

std::optional<std::string> whyEmpty(FigureKind kind, const Exhibit& exhibit) {
  if (exhibit.view == View::test)
    return showsGroups(kind) && !exhibit.subject.frequencies() ? std::optional(exhibit.subject.whyNoFrequencies())
                                                               : std::nullopt;
  std::optional<Str> reason = exhibit.workup ? whyEmpty(kind, *exhibit.workup) : std::nullopt;
  if (!exhibit.workup && !exhibit.weighing) reason = Str::inputsDoNotFit;
  // Even the lack of an effect would give some of the answer away.
  else if (!reason && exhibit.isConcealed() && kind != FigureKind::table) reason = Str::concealedFigure;
  else if (exhibit.weighing && kind == FigureKind::effects && exhibit.weighing->ranking.moves.empty())
    reason = Str::noFindingsKnown;
  else if (exhibit.weighing && kind == FigureKind::next && exhibit.weighing->ranking.next.empty())
    reason = Str::noFindingsLeft;
  return reason ? std::optional(say(*reason)) : std::nullopt;
}

bool hasTable(FigureKind kind, const Exhibit& exhibit) {
  if (whyEmpty(kind, exhibit)) return false;
  return exhibit.view == View::test ? kind == FigureKind::frequencies : kind != FigureKind::nomogram;
}

std::vector<FigureKind> figuresWorthShowing(const Exhibit& exhibit, const Embed& embed) {
  std::vector<FigureKind> kinds;
  for (const FigureKind kind : figuresOf(exhibit.view))
    if (embed.shows(kind) && !whyEmpty(kind, exhibit)) kinds.push_back(kind);
  return kinds;
}

Figure drawFigure(FigureKind kind, const Exhibit& exhibit, FigureOptions options) {
  if (const auto reason = whyEmpty(kind, exhibit)) return drawMessage(*reason, options.room);
  if (exhibit.workup) return drawFigure(kind, *exhibit.workup, options);
  if (exhibit.weighing) return drawFigure(kind, *exhibit.weighing, options);
  if (exhibit.pinned) options.pinned = &*exhibit.pinned;
  return drawFigure(kind, exhibit.subject, options);
}

Figure drawFigure(FigureKind kind, const Case& subject, const FigureOptions& options) {
  if (kind == FigureKind::nomogram)
    return drawNomogram(withEstimate(chartOf(subject, options.pinned), options.estimate), options);
  if (kind == FigureKind::curve) return drawCurve(subject, options);
  const auto& table = subject.frequencies();
  if (!table) return drawMessage(subject.whyNoFrequencies(), options.room);
  return kind == FigureKind::tree ? drawTree(subject, *table, options) : drawFrequencies(subject, *table, options);
}

} // namespace bayeside
