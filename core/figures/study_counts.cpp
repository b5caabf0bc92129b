#include <algorithm>
#include <cmath>

#include "core/document/slots.hpp"
#include "core/explain/appraisal_answer.hpp"
#include "core/figures/pair_figure.hpp"
#include "core/figures/paragraph.hpp"
#include "core/figures/study_figures.hpp"
#include "core/figures/two_by_two.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr double narrowestCountsAbreast = 640;
constexpr TextStyle noteStyle{{13}, Ink::muted};

// The study's own people, as the crowd of a case.
Case studiedCase(const Outcomes& counts, const Case& subject) {
  const Test test{accuracyOf(StudyCounts{counts}).value_or(Accuracy{}), subject.test().result};
  return Case({Probability::share(counts.of(Groups::sick), counts.of(Groups::well)).value_or(Probability()),
               {test},
               counts.of(Groups::everyone),
               subject.scenario().condition});
}

// A band is judged against all the others together.
void addLimits(std::vector<TableCell>& row, ByStatus people, std::optional<ByStatus> size, const Methods& methods) {
  const Measure measure = size ? ratioOf({people.sick, people.well, size->sick - people.sick, size->well - people.well},
                                         Result::positive, methods)
                               : std::unexpected(Str::undefined);
  const auto limits = measure ? measure->limits : std::nullopt;
  for (const auto end : {&Limits::low, &Limits::high})
    row.push_back(limits ? TableCell(ratioText({(*limits).*end}), (*limits).*end) : TableCell());
}

// One row for each result.
Table ratiosTable(const Case& subject, const Methods& methods) {
  const Test& test = subject.test();
  const auto* banded = std::get_if<Bands>(&test.performance);
  const auto size = studySize(test.performance);
  const std::vector<ByStatus> rates = ratesOf(test.performance);
  Table table{{say(Str::tableResult), say(Str::bandSick), say(Str::bandWell), say(Str::likelihoodRatioShort),
               say(Str::lowColumn), say(Str::highColumn), say(Str::afterFrom, {percentText(subject.prior())})}};
  for (std::size_t index = 0; index < rates.size(); ++index) {
    const auto result = static_cast<Result>(index);
    auto& row = table.emplace_back(1, banded ? resultName(test, result)
                                             : say(index == 0 ? Str::tablePositive : Str::tableNegative));
    const ByStatus people =
        size ? ByStatus{std::round(rates[index].sick * size->sick), std::round(rates[index].well * size->well)}
             : rates[index];
    for (const double amount : {people.sick, people.well})
      row.emplace_back(size ? countText(amount) : percentText(Probability(amount)), amount);
    const auto ratio = ratioOf(rates[index]);
    row.push_back(ratio ? TableCell(ratioText(*ratio), ratio->value) : TableCell(say(Str::undefined)));
    addLimits(row, people, size, methods);
    const auto after = ratio ? update(subject.prior(), *ratio) : std::nullopt;
    row.emplace_back(subject.chanceText(after), after.transform(&Probability::value));
  }
  return table;
}

// Two lines for each row, since a phone has no room for seven columns.
void drawRatios(Drawing& drawing, const Table& table, std::size_t observed, bool withPeople, Rect& room) {
  const auto drawLine = [&](const std::array<std::string, 3>& texts, TextStyle style) {
    Rect row = room.cutTop(lineHeightOf(style.font));
    const double width = row.width;
    drawing.add(fittedLabel(texts[0], row.cutLeft(0.42 * width), style));
    style.align = Align::right;
    drawing.add(fittedLabel(texts[1], row.cutLeft(0.33 * width).inset(2, 0), style));
    drawing.add(fittedLabel(texts[2], row, style));
  };
  for (const auto& row : table) {
    const bool isTop = &row == &table.front();
    room.cutTop(4);
    if (isTop) drawLine({row[0].text, say(Str::likelihoodRatio), say(Str::afterColumn)}, {{12}, Ink::muted});
    else
      drawLine({row[0].text, row[3].text, row[6].text},
               {{14, &row == &table[observed + 1] ? Weight::strong : Weight::regular}});
    if (const bool hasInterval = !table[1][4].text.empty() || !row[4].text.empty();
        !isTop && (withPeople || hasInterval)) {
      Rect line = room.cutTop(16);
      const double width = line.width;
      const Rect people = line.cutLeft(0.47 * width);
      if (withPeople)
        drawing.add(fittedLabel(say(Str::sickAndWell, {row[1].text, row[2].text}), people, {{12}, Ink::muted}));
      const std::string interval = row[4].text.empty() ? "" : say(Str::fromTo, {row[4].text, row[5].text});
      const Rect place = textWidth(interval, {12}) < 0.27 * width ? line.cutLeft(0.28 * width).inset(2, 0) : line;
      drawing.add(fittedLabel(interval, place, {{12}, Ink::muted, Align::right}));
    }
    room.cutTop(5);
    drawing.add(Line{{{room.x, room.y}, {room.right(), room.y}}, isTop ? Ink::line : Ink::border});
  }
  room.cutTop(8);
}

std::string noteOn(const Appraisal& appraisal, const Case& subject) {
  const Study& study = *appraisal.study;
  std::string note = say(studySize(subject.test().performance) ? Str::ratiosKeyWithIntervals : Str::ratiosKey,
                         {percentText(subject.prior())});
  if (study.isSimulated() && appraisal.counts()) {
    const Accuracy truth =
        accuracyOf(StudyCounts{study.curves.bells.outcomes(appraisal.finding.tally.value_or(Tally{}).rule.cutoff)})
            .value_or(Accuracy{});
    note += " " + say(Str::truthOfCurves, {percentText(truth.sensitivity), percentText(truth.specificity)});
  }
  if (subject.restsOnEmptyCell()) note += " " + say(Str::noneSeenInStudy);
  return note;
}

Table jointTable(const Joint& joint, const Pair& pair) {
  const ByStatus size = studySize(joint.scenario.tests.front().performance).value_or(ByStatus{});
  Table table{{say(Str::seenAndExpected), say(Str::bandSick), say(Str::bandWell)}};
  for (std::size_t cell = 0; cell < joint.counts.size(); ++cell) {
    const ByStatus expected = size * pair.independent(bothResults[cell / 2], bothResults[cell % 2]);
    auto& row = table.emplace_back(1, jointCellName(joint.scenario, 1, cell));
    for (const auto status : {&ByStatus::sick, &ByStatus::well})
      row.emplace_back(
          say(Str::branchDescription, {countText(joint.counts[cell].*status), numberText(expected.*status, 2)}),
          joint.counts[cell].*status);
  }
  return table;
}

} // namespace

Figure drawStudyCounts(const Appraisal& appraisal, const Case& subject, const FigureOptions& options) {
  Figure figure{.size = options.room,
                .description = noteOn(appraisal, subject),
                .table = ratiosTable(subject, appraisal.study->methods)};
  Rect room{0, 0, options.room.width, 0};
  Rect aside{};
  const Outcomes* counts = appraisal.counts();
  const Case crowd = counts ? studiedCase(*counts, subject) : subject;
  const bool hasTable = crowd.frequencies() && narrowestTwoByTwo(crowd) <= room.width;
  if (hasTable) {
    const bool abreast = room.width >= narrowestCountsAbreast && narrowestTwoByTwo(crowd) <= (room.width / 2) - 14;
    aside = abreast ? room.cutLeft(room.width / 2) : room;
    if (abreast) aside.cutRight(14);
    if (abreast) room.cutLeft(14);
    aside.cutTop(drawTwoByTwo(figure, crowd, aside, touchSize));
    if (!counts)
      aside.cutTop(drawParagraph(figure.drawing, compose(Str::imaginedPeople, {countText(crowd.scenario().population)}),
                                 aside, noteStyle) +
                   4);
    if (!abreast) room.y = aside.y;
    // They would be named as the imagined crowd's.
    figure.parts.clear();
  }
  drawRatios(figure.drawing, figure.table, std::to_underlying(subject.test().result.value_or(Result{})), !hasTable,
             room);
  room.cutTop(drawParagraph(figure.drawing, {figure.description}, room, noteStyle));
  figure.size.height = std::max(room.y, aside.y);
  return figure;
}

Figure drawJoint(const Joint& joint, const FigureOptions& options) {
  const auto workup = Workup::of(joint.scenario);
  const auto pair = Pair::of(joint.scenario, 1);
  if (!workup || !pair) return drawMessage(say(Str::needsSecond), options.room);
  const auto [sick, well] = joint.scenario.tests[1].tie.value_or(Tie{}).covariance;
  Figure figure = drawPairs(*workup, options);
  figure.description = say(Str::measuredDependence, {numberText(sick, 2), numberText(well, 2)});
  Rect room{0, figure.size.height, options.room.width, 0};
  const Table table = jointTable(joint, *pair);
  room.cutTop(drawTable(figure.drawing, table, room) + 8);
  room.cutTop(drawParagraph(figure.drawing, {figure.description}, room, noteStyle));
  figure.table.insert(figure.table.end(), table.begin(), table.end());
  figure.size.height = room.y;
  return figure;
}

} // namespace bayeside
