#include "core/figures/figure.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/document/choices.hpp"
#include "core/explain/appraisal_answer.hpp"
#include "core/figures/curve.hpp"
#include "core/figures/differential_figures.hpp"
#include "core/figures/differential_table.hpp"
#include "core/figures/expected_value.hpp"
#include "core/figures/frequency_figure.hpp"
#include "core/figures/funnel.hpp"
#include "core/figures/network_figures.hpp"
#include "core/figures/nomogram.hpp"
#include "core/figures/pair_figure.hpp"
#include "core/figures/paragraph.hpp"
#include "core/figures/result_tree.hpp"
#include "core/figures/strategy_figure.hpp"
#include "core/figures/study_figures.hpp"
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

std::optional<Str> whyEmpty(FigureKind kind, const Appraisal& appraisal) {
  if (kind >= FigureKind::lowRisk) return appraisal.validation ? std::nullopt : std::optional(Str::noRuleYet);
  if (appraisal.study->derives() && kind != FigureKind::scores) return Str::needsOneFinding;
  if (kind == FigureKind::forest && appraisal.counts()) return std::nullopt;
  if (!appraisal.test()) return Str::noTestYet;
  if (kind == FigureKind::joint && !appraisal.joint) return Str::needsSecond;
  if (kind <= FigureKind::roc && !appraisal.marker()) return Str::needsScores;
  if (kind >= FigureKind::forest && !appraisal.counts()) return Str::needsCounts;
  return std::nullopt;
}

Figure drawFigure(FigureKind kind, const Appraisal& appraisal, const Case& subject, const FigureOptions& options) {
  const auto& tally = appraisal.finding.tally;
  if (kind == FigureKind::scores && tally) return drawScores(appraisal, *tally, subject, options);
  if (kind == FigureKind::roc && tally) return drawRoc(appraisal, *tally, options);
  if (kind == FigureKind::joint && appraisal.joint) return drawJoint(*appraisal.joint, options);
  if (kind == FigureKind::lowRisk && tally) return drawLowRisk(*tally, subject, options);
  if (kind == FigureKind::candidates)
    return drawCandidates(*appraisal.validation, appraisal.study->derivation, options);
  if (kind == FigureKind::study) return drawStudyCounts(appraisal, subject, options);
  if (kind == FigureKind::forest)
    return drawForest(*appraisal.counts(), appraisal.study->methods, subject.prior(), options);
  return drawSignificance(*appraisal.counts(), *appraisal.study, subject, options);
}

std::optional<std::string> whyEmpty(FigureKind kind, const Reasoning& reasoning, bool isConcealed) {
  if (kind == FigureKind::graph) return std::nullopt;
  if (isConcealed) return say(Str::concealedFigure);
  if (auto reason = reasoning.whyNoInsight()) return reason;
  const Insight& insight = *reasoning.reasoner->insight();
  if (kind == FigureKind::influence && insight.observed.empty()) return say(Str::noFindingsSet);
  if (kind == FigureKind::leads && insight.unobserved.empty()) return say(Str::nothingMoreToTell);
  return std::nullopt;
}

Figure drawContent(FigureKind kind, const Exhibit& exhibit, FigureOptions options) {
  if (const auto& reasoning = exhibit.reasoning) {
    if (kind == FigureKind::graph) return drawGraph(*reasoning, exhibit.isConcealed(), options);
    // A file cannot be dimmed until the new one arrives, as the page is.
    if (!options.isLive && !reasoning->reasoner->hasCurrentInsight())
      return drawMessage(say(Str::stillWorking), options.room);
    return (kind == FigureKind::influence ? drawInfluence : drawLeads)(reasoning->network(),
                                                                       *reasoning->reasoner->insight(), options);
  }
  if (exhibit.workup) return drawFigure(kind, *exhibit.workup, options);
  if (exhibit.weighing) return drawFigure(kind, *exhibit.weighing, options);
  if (exhibit.appraisal && exhibit.appraisal->isOutdated && !options.isLive)
    return drawMessage(say(Str::stillWorking), options.room);
  if (exhibit.appraisal) return drawFigure(kind, *exhibit.appraisal, exhibit.subject, options);
  if (exhibit.pinned) options.pinned = &*exhibit.pinned;
  return drawFigure(kind, exhibit.subject, options);
}

} // namespace

double Figure::addTerm(Str name, Str gloss, const Rect& room, Font font) {
  const Label label = fittedLabel(say(name), room, {font});
  drawing.add(label);
  terms.push_back({label, gloss});
  return label.bounds().width;
}

std::string provenanceOf(const Exhibit& exhibit) {
  if (exhibit.reasoning) return madeUpNote(*exhibit.reasoning->consultation);
  if (exhibit.weighing || (exhibit.appraisal && !exhibit.appraisal->test())) return {};
  std::string note = optimismIn(exhibit.workup ? exhibit.workup->scenario() : exhibit.subject.scenario());
  if (const auto& appraisal = exhibit.appraisal) {
    if (appraisal->joint && note.empty()) note = optimismIn(appraisal->joint->scenario);
    if (appraisal->isSimulated()) note = say(Str::summaryValue, {say(simulationNote(*appraisal->study)), note});
    if (appraisal->study->source == StudySource::curves)
      note =
          say(Str::summaryValue, {say(appraisal->study->isSimulated() ? Str::simulatedNote : Str::curvesNote), note});
  }
  return std::string(trimmed(note));
}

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
  constexpr std::array titles{
#define FIGURE(kind, word, label, title, gloss) Str::title,
#include "core/document/figures.inc"
#undef FIGURE
  };
  return titles[std::to_underlying(kind)];
}

Str glossOf(FigureKind kind, View view) {
  constexpr std::array glosses{
#define FIGURE(kind, word, label, title, gloss) Str::gloss,
#include "core/document/figures.inc"
#undef FIGURE
  };
  constexpr std::array ofSeveralTests{Str::resultTreeGloss, Str::funnelGloss, Str::chainGloss};
  const std::size_t index = std::to_underlying(kind);
  return view == View::workup && index < ofSeveralTests.size() ? ofSeveralTests[index] : glosses[index];
}

std::optional<std::string> whyEmpty(FigureKind kind, const Exhibit& exhibit) {
  if (exhibit.reasoning) return whyEmpty(kind, *exhibit.reasoning, exhibit.isConcealed());
  if (exhibit.view == View::test)
    return showsGroups(kind) && !exhibit.subject.frequencies() ? std::optional(exhibit.subject.whyNoFrequencies())
                                                               : std::nullopt;
  std::optional<Str> reason = exhibit.workup ? whyEmpty(kind, *exhibit.workup) : std::nullopt;
  if (exhibit.appraisal) reason = whyEmpty(kind, *exhibit.appraisal);
  if (!exhibit.problem.empty()) reason = Str::inputsDoNotFit;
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
  if (kind == FigureKind::scores) return exhibit.appraisal && !exhibit.appraisal->marker()->bells();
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
  // The graph takes all the room that the page gives it.
  const std::string note =
      options.complete && (!options.isLive || kind != FigureKind::graph) ? provenanceOf(exhibit) : "";
  if (note.empty()) return drawContent(kind, exhibit, options);
  constexpr TextStyle style{{13}, Ink::muted};
  const double height = paragraphHeight({note}, options.room.width, style.font) + 6;
  options.room.height = std::max(0.0, options.room.height - height);
  Figure figure = drawContent(kind, exhibit, options);
  drawParagraph(figure.drawing, {note}, {0, figure.size.height + 6, options.room.width, 0}, style);
  figure.size.height += height;
  figure.description = say(Str::summaryValue, {trimmed(figure.description), note});
  return figure;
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
