#include "core/figures/frequency_figure.hpp"

#include <algorithm>

#include "core/figures/grouping.hpp"
#include "core/figures/icon_array.hpp"
#include "core/figures/paragraph.hpp"
#include "core/figures/two_by_two.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr double frequencyGap = 12;
constexpr double narrowestIcons = 200;
constexpr double widestFrequencyTable = 400;

std::string noteOn(const Case& subject, const Frequencies& table) {
  std::string note = iconNote(table.population());
  if (!subject.isConcealed() && std::ranges::any_of(fourGroups, [&](Groups group) { return table.isRounded(group); }))
    note += " " + say(Str::roundedPeople);
  return note;
}

double drawTableAndKey(Figure& figure, const Case& subject, const Frequencies& table, const Rect& room) {
  Rect rest = room;
  rest.cutTop(drawTwoByTwo(figure, subject, rest, room.width > 340 ? 52 : touchSize));
  rest.cutTop(drawFractionKey(figure.drawing, subject, rest, TreeNumbers::counts, Align::centre));
  const std::string note = noteOn(subject, table);
  rest.cutTop(drawParagraph(figure.drawing, {note}, rest, {{12}, Ink::muted, Align::centre}));
  for (const Groups half : halvesOf(Split::byResult))
    figure.description +=
        say(Str::splitDescription, {subject.namedPeopleText(half), subject.namedPeopleText(half & Groups::sick),
                                    subject.namedPeopleText(half & Groups::well)});
  figure.description += note;
  return rest.y - room.y;
}

} // namespace

Figure drawFrequencies(const Case& subject, const Frequencies& table, const FigureOptions& options) {
  Figure figure{.size = options.room, .table = twoByTwoRows(subject, table)};
  Rect room{0, 0, options.room.width, options.room.height};
  const double tableWidth = std::max(narrowestTwoByTwo(subject), std::min(room.width * 0.36, widestFrequencyTable));
  if (room.width - tableWidth - frequencyGap >= narrowestIcons) {
    const double tableHeight = drawTableAndKey(figure, subject, table, room.cutRight(tableWidth));
    figure.size.height = std::max(figure.size.height, tableHeight);
    room.cutRight(frequencyGap);
  } else {
    const Rect column = room.inset(std::max(0.0, (room.width - widestFrequencyTable) / 2), 0);
    room.cutTop(drawTableAndKey(figure, subject, table, column) + frequencyGap);
    room.height = std::max(room.height, room.width);
  }
  figure.size.height = std::max(figure.size.height, room.y + drawIconArray(figure, subject, table, room, options));
  return figure;
}

} // namespace bayeside
