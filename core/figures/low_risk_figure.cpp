#include <algorithm>
#include <cmath>

#include "core/diagnosis/frequencies.hpp"
#include "core/figures/icon_blocks.hpp"
#include "core/figures/paragraph.hpp"
#include "core/figures/study_figures.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {

namespace {

Figure drawAtPitch(const Tally& tally, const Case& subject, Size size, double pitch) {
  const Outcomes counts = tally.marker->outcomes(tally.cutoffs.front());
  const double total = counts.of(Groups::everyone);
  const Outcomes people = Frequencies(mostIcons, Probability(counts.of(Groups::sick) / total),
                                      accuracyOf(tally.test.performance).value_or(Accuracy{}))
                              .people();
  Figure figure{.size = size,
                .table = {{say(Str::riskColumn), subject.nameOf(Groups::sick), subject.nameOf(Groups::well),
                           say(Str::tableAll)}}};
  Rect room{0, 0, size.width, 0};
  for (const Groups result : {Groups::negative, Groups::positive}) {
    const auto cell = [&](Groups groups) {
      return TableCell(peopleText(people.of(groups), mostIcons * counts.of(groups) / total), people.of(groups));
    };
    const auto& cells = figure.table.emplace_back(
        std::vector{TableCell(say(result == Groups::negative ? Str::lowRiskGroup : Str::otherRiskGroup,
                                  {fieldPercent(Probability(tally.cutoffs.front()))})),
                    cell(result & Groups::sick), cell(result & Groups::well), cell(result)});
    const Rect heading = drawBlocksTotal(figure.drawing, say(Str::peopleCount, {cells[3].text}), room);
    figure.drawing.add(fittedLabel(cells[0].text, heading, {blocksHeadingFont}));
    drawBlocks(
        figure.drawing,
        {{people.of(result & Groups::sick), people.of(result & Groups::well)}, {cells[1].text, cells[2].text}, result},
        subject.condition(), pitch, room);
  }
  figure.description = say(Str::scaledFrom, {countText(total)});
  figure.size.height = room.y + drawParagraph(figure.drawing, {figure.description}, room, {{12}, Ink::muted});
  return figure;
}

} // namespace

Figure drawLowRisk(const Tally& tally, const Case& subject, const FigureOptions& options) {
  constexpr double wordsHeight = 122;
  const double ideal = std::sqrt(options.room.width * std::max(0.0, options.room.height - wordsHeight) / mostIcons);
  const double step = 0.5 / options.pixelRatio;
  // The largest icons that fit, so that the card keeps its height during a drag.
  for (auto steps = std::lround(std::clamp(ideal, smallestPitch, zoomedPitch) / step);; --steps) {
    const double pitch = static_cast<double>(steps) * step;
    Figure figure = drawAtPitch(tally, subject, options.room, pitch);
    if (figure.size.height <= options.room.height || pitch - step < smallestPitch) return figure;
  }
}

} // namespace bayeside
