#include <algorithm>
#include <cmath>

#include "core/explain/appraisal_answer.hpp"
#include "core/figures/paragraph.hpp"
#include "core/figures/study_figures.hpp"
#include "core/probability/wording.hpp"
#include "core/study/fisher.hpp"

namespace bayeside {
namespace {

std::vector<TableCell> columnFor(const Outcomes& counts, std::string heading, const Methods& methods,
                                 const Case& subject) {
  const double patients = counts.of(Groups::everyone);
  const double p = fisherP(counts);
  std::vector<TableCell> cells{std::move(heading), {numberText(patients, 3), patients}, {pText(p), p}};
  cells.back().strong = true;
  for (const Result result : bothResults) {
    const auto ratio = likelihoodRatio(StudyCounts{counts}, result);
    cells.push_back(ratio ? TableCell(ratioText(*ratio), ratio->value) : TableCell(say(Str::undefined)));
  }
  const auto& posterior = subject.observed().posterior;
  cells.emplace_back(subject.chanceText(posterior), posterior.transform(&Probability::value));
  cells.back().strong = true;
  const auto estimate = posteriorOf(counts, subject.test().result.value_or(Result{}), subject.prior(), methods);
  const auto limits = estimate ? estimate->limits : std::nullopt;
  for (const auto end : {&Limits::low, &Limits::high})
    cells.push_back(limits ? TableCell(percentText(Probability((*limits).*end)), (*limits).*end) : TableCell());
  return cells;
}

} // namespace

Figure drawSignificance(const Outcomes& counts, const Study& study, const Case& subject, const FigureOptions& options) {
  // P takes longer the more patients there are.
  const double scale =
      std::min(study.scale, std::floor(largestStudyCount / std::max({counts.tp, counts.fp, counts.fn, counts.tn})));
  const auto own = columnFor(counts, say(Str::thisStudy), study.methods, subject);
  const auto larger = columnFor({counts.tp * scale, counts.fp * scale, counts.fn * scale, counts.tn * scale},
                                say(Str::timesAsLarge, {countText(scale)}), study.methods, subject);
  Figure figure{.size = options.room, .description = say(Str::significanceLesson)};
  for (const Str name : {Str::measureColumn, Str::patients, Str::fisherP, Str::lrPositive, Str::lrNegative,
                         Str::postTestProbability, Str::lowColumn, Str::highColumn})
    figure.table.push_back({say(name), own[figure.table.size()], larger[figure.table.size()]});
  Rect room{0, 0, std::min(options.room.width, 520.0), 0};
  room.cutTop(drawTable(figure.drawing, figure.table, room) + 8);
  room.cutTop(drawParagraph(figure.drawing, {figure.description}, room, {{13}, Ink::muted}));
  figure.size.height = room.y;
  return figure;
}

} // namespace bayeside
