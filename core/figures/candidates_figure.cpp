#include <algorithm>
#include <cmath>

#include "core/explain/appraisal_answer.hpp"
#include "core/figures/paragraph.hpp"
#include "core/figures/study_figures.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr double candidateGap = 14;
constexpr double narrowestPanel = 128;
constexpr double widestPanel = 250;
constexpr double axisWidth = 34;
constexpr TextStyle smallStyle{{12}, Ink::muted};

// The same for all candidates, so that they can be compared.
double axisEndFor(const Validation& validation, bool showsApparent) {
  double highest = 0;
  for (const Candidate& candidate : validation.candidates)
    for (const Merit* merit : {&candidate.validated, showsApparent ? &candidate.apparent : &candidate.validated})
      for (const auto& [meanRisk, sick] : merit->calibration) highest = std::max({highest, meanRisk, sick.value()});
  for (const double end : {0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.8})
    if (highest <= end) return end;
  return 1;
}

void drawCalibration(Drawing& drawing, const Candidate& candidate, bool showsApparent, double end, Rect& room) {
  drawing.add(fittedLabel(say(Str::calibrationUp), room.cutTop(24), smallStyle));
  const double side = std::floor(room.width - axisWidth - 14);
  room.cutTop(6);
  const Rect plot{room.x + axisWidth, room.cutTop(side).y, side, side};
  const auto at = [&](double risk, double share) {
    return Point{plot.x + (side * risk / end), plot.bottom() - (side * share / end)};
  };
  const Rect ticks = room.cutTop(22);
  for (const double value : {0.0, end / 2, end}) {
    const Ink ink = value == 0 ? Ink::line : Ink::border;
    drawing.add(Line{{at(value, 0), at(value, end)}, ink});
    drawing.add(Line{{at(0, value), at(end, value)}, ink});
    const std::string text = percentText(Probability(value));
    drawing.add(fittedLabel(text, {room.x, at(0, value).y, axisWidth - 5, 0}, {{11}, Ink::muted, Align::right}));
    drawing.add(fittedLabel(text, Rect::around({at(value, 0).x, ticks.centre().y + 2}, {28, 0}),
                            {{11}, Ink::muted, Align::centre}));
  }
  drawing.add(Line{{at(0, 0), at(end, end)}, Ink::line, 1, 4});
  drawing.add(fittedLabel(say(Str::calibrationAcross), {plot.x, room.cutTop(18).y, side, 18},
                          {smallStyle.font, Ink::muted, Align::centre}));
  if (showsApparent)
    for (const auto& [meanRisk, sick] : candidate.apparent.calibration)
      drawing.add(circle(at(meanRisk, sick.value()), 4, Ink::none, Ink::muted, 1.25));
  for (const auto& [meanRisk, sick] : candidate.validated.calibration)
    drawing.add(circle(at(meanRisk, sick.value()), 3.5, Ink::tp));
}

void drawScore(Figure& figure, Str name, Str gloss, const std::string& value, Rect& room) {
  Rect row = room.cutTop(22);
  row.cutLeft(figure.addTerm(name, gloss, row, {13}) + 6);
  figure.drawing.add(fittedLabel(value, row, {{15, Weight::strong}}));
}

void drawCandidate(Figure& figure, const Candidate& candidate, bool showsApparent, double end, Rect& room) {
  constexpr std::array glosses{Str::structureNaiveGloss, Str::structureTreeGloss, Str::structureSearchGloss,
                               Str::structureOwnGloss};
  const auto& [structure, validated, apparent] = candidate;
  const auto aside = [&](const std::string& text) {
    figure.drawing.add(fittedLabel(text, room.cutTop(17), smallStyle));
  };
  figure.addTerm(nameOf(structure), glosses[std::to_underlying(structure)], room.cutTop(26), {15, Weight::strong});
  drawScore(figure, Str::rocArea, Str::rocAreaGloss, areaText(validated.area.value), room);
  if (const auto& limits = validated.area.limits) aside(say(Str::areaInterval, {limitsText(*limits, areaText)}));
  if (showsApparent) aside(say(Str::apparentValue, {areaText(apparent.area.value)}));
  drawScore(figure, Str::brier, Str::brierGloss, numberText(validated.brier, 3), room);
  if (showsApparent) aside(say(Str::apparentValue, {numberText(apparent.brier, 3)}));
  drawCalibration(figure.drawing, candidate, showsApparent, end, room);
}

void addRow(Table& table, std::string name, const Merit& merit) {
  table.push_back(
      {std::move(name), {areaText(merit.area.value), merit.area.value}, {numberText(merit.brier, 3), merit.brier}});
}

} // namespace

Str nameOf(Structure structure) {
  constexpr std::array names{Str::structureNaive, Str::structureTree, Str::structureSearch, Str::structureOwn};
  return names[std::to_underlying(structure)];
}

Figure drawCandidates(const Validation& validation, const Derivation& derivation, const FigureOptions& options) {
  const auto count = static_cast<double>(validation.candidates.size());
  const double fitting =
      std::max(1.0, std::floor((options.room.width + candidateGap) / (narrowestPanel + candidateGap)));
  const double columns = std::ceil(count / std::ceil(count / fitting));
  const double width =
      std::floor(std::min(widestPanel, ((options.room.width + candidateGap) / columns) - candidateGap));
  const double end = axisEndFor(validation, derivation.showsApparent);
  Figure figure{.size = options.room, .table = {{say(Str::candidateColumn), say(Str::rocArea), say(Str::brier)}}};
  Rect room{0, 0, options.room.width, 0};
  for (double column = 0; const Candidate& candidate : validation.candidates) {
    Rect panel{column * (width + candidateGap), room.y, width, 0};
    drawCandidate(figure, candidate, derivation.showsApparent, end, panel);
    column = std::fmod(column + 1, columns);
    if (column == 0 || &candidate == &validation.candidates.back()) room.y = panel.y + candidateGap;
    const std::string name = say(nameOf(candidate.structure));
    addRow(figure.table, name, candidate.validated);
    if (derivation.showsApparent) addRow(figure.table, say(Str::onLearnt, {name}), candidate.apparent);
  }
  const auto advise = [&](const std::string& advice) {
    room.cutTop(drawParagraph(figure.drawing, {advice}, room, {{13}, Ink::muted}) + 4);
    figure.description = say(Str::summaryValue, {figure.description, advice});
  };
  advise(say(Str::calibrationAdvice));
  if (derivation.showsApparent) advise(say(Str::apparentAdvice));
  if (count > 1) advise(say(Str::choiceAdvice, {say(nameOf(validation.rule.structure))}));
  figure.size.height = room.y;
  return figure;
}

} // namespace bayeside
