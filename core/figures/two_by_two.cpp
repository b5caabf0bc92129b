#include "core/figures/two_by_two.hpp"

#include <algorithm>

#include "core/figures/grouping.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr std::array columns{Groups::sick, Groups::well, Groups::everyone};
constexpr std::array rows{Groups::positive, Groups::negative, Groups::everyone};
constexpr double headingWidth = 56;
constexpr double cellGap = 3;
constexpr double cellPadding = 2;
constexpr double cellRadius = 6;

Str headingOf(Groups row) {
  if (row == Groups::everyone) return Str::tableAll;
  return row == Groups::positive ? Str::tablePositive : Str::tableNegative;
}

double drawColumnHeadings(Drawing& drawing, const Case& subject, Rect room, double columnWidth) {
  constexpr double lineHeight = 15;
  const TextStyle style{{12}, Ink::muted, Align::centre};
  room.cutLeft(headingWidth);
  for (const Groups column : columns) {
    Rect heading = room.cutLeft(columnWidth).inset(1, 0);
    const Rect upper = heading.cutTop(lineHeight);
    const bool isMargin = column == Groups::everyone;
    if (!isMargin)
      drawing.add(fittedLabel(say(column == Groups::sick ? Str::tableWith : Str::tableWithout), upper, style), column);
    const std::string name = isMargin ? say(Str::tableAll) : subject.condition(Str::disease);
    drawing.add(fittedLabel(name, heading.cutTop(lineHeight), style), column);
  }
  return (2 * lineHeight) + frameMargin + 1;
}

void drawCell(Figure& figure, const Case& subject, Groups groups, const Rect& cell) {
  const bool isInner = std::ranges::contains(fourGroups, groups);
  const bool isStrong = isInner || groups == subject.observed().groups;
  TextStyle style{{cell.width > 80 ? 18.0 : 15.0, isStrong ? Weight::strong : Weight::regular},
                  isInner ? textInkOn(groups) : Ink::text,
                  Align::centre};
  if (isInner) figure.drawing.add(Box{cell, cellRadius, fillOf(groups)}, groups);
  const Rect room = cell.inset(cellPadding);
  const std::string people = peopleTextWithin(room.width, subject, groups);
  // "fewer than 1" takes two lines in a narrow cell.
  if (const auto space = people.find(' ');
      space != std::string::npos && textWidth(people, {12, Weight::strong}) > room.width) {
    style.font.size = 12;
    figure.drawing.add(fittedLabel(people.substr(0, space), room.moved({0, -6.5}), style), groups);
    figure.drawing.add(fittedLabel(people.substr(space + 1), room.moved({0, 6.5}), style), groups);
  } else {
    figure.drawing.add(fittedLabel(people, room, style), groups);
  }
  if (groups != Groups::everyone) figure.parts.push_back({partId("cell", groups), groups, cell});
}

} // namespace

Table twoByTwoRows(const Case& subject, const Frequencies& table) {
  const std::string condition = subject.condition(Str::disease);
  Table cells{{say(Str::tableResult), say(Str::summaryValue, {say(Str::tableWith), condition}),
               say(Str::summaryValue, {say(Str::tableWithout), condition}), say(Str::tableAll)}};

  for (const Groups row : rows) {
    cells.push_back({say(headingOf(row))});
    for (const Groups column : columns)
      cells.back().emplace_back(subject.peopleText(row & column),
                                subject.isConcealed() ? std::nullopt : std::optional(table.people().of(row & column)));
  }
  return cells;
}

double narrowestTwoByTwo(const Case& subject) {
  // Sized for the longest count that this population can give, so that the table holds still under a slider.
  const double number =
      textWidth(say(Str::approximately, {subject.peopleText(Groups::everyone)}), {10, Weight::strong});
  const double name = std::min(textWidth(subject.condition(Str::disease), {11}), 64.0);
  const double column = std::max({number + 1 + (2 * cellPadding) + cellGap, name + 2, 54.0});
  return (2 * frameMargin) + headingWidth + (3 * column);
}

double drawTwoByTwo(Figure& figure, const Case& subject, const Rect& room, double rowHeight) {
  Rect rest = room.inset(frameMargin, 0);
  const double columnWidth = (rest.width - headingWidth) / 3;
  rest.cutTop(drawColumnHeadings(figure.drawing, subject, rest, columnWidth));
  for (const Groups row : rows) {
    const bool isMargin = row == Groups::everyone;
    Rect line = rest.cutTop(isMargin ? touchSize : rowHeight);
    if (!isMargin) rest.cutTop(frameMargin + cellGap);
    if (row == subject.observed().groups) figure.drawing.add(denominatorFrame(line, cellRadius), row);
    figure.drawing.add(fittedLabel(say(headingOf(row)), line.cutLeft(headingWidth).inset(3, 0), {{12}, Ink::muted}),
                       row);
    for (const Groups column : columns)
      drawCell(figure, subject, row & column, line.cutLeft(columnWidth).inset(cellGap / 2, 0));
  }
  return rest.y - room.y;
}

} // namespace bayeside
