#include "core/figures/table.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/base/unicode.hpp"
#include "core/figures/paragraph.hpp"

namespace bayeside {
namespace {

constexpr Font headingFont{12};
constexpr double cellSize = 14;
constexpr double tableCellGap = 6;
constexpr double narrowestHeadings = 72;
constexpr double widestColumn = 130;

} // namespace

double drawTable(Drawing& drawing, const Table& table, const Rect& room) {
  const auto columns = static_cast<double>(table.front().size());
  const double width = std::floor(
      std::min({widestColumn, (room.width - narrowestHeadings) / (columns - 1), room.width / (columns + 0.3)}));
  Rect rest = room;
  for (const auto& cells : table) {
    const bool isTop = &cells == &table.front();
    Rect row = rest.moved({0, 5});
    const Rect first = row.cutLeft(room.width - ((columns - 1) * width));
    const auto heading = [&](const TableCell& cell, const Rect& place, Align align) {
      const Font font{isTop ? headingFont.size : cellSize, cell.strong ? Weight::strong : Weight::regular};
      return drawParagraph(drawing, {cell.text}, place, {font, isTop ? Ink::muted : Ink::text, align});
    };
    double height = heading(cells.front(), first, Align::left);
    for (const TableCell& cell : std::span(cells).subspan(1)) {
      Rect place = row.cutLeft(width);
      place.cutLeft(tableCellGap);
      const Font font{cellSize, cell.strong ? Weight::strong : Weight::regular};
      place.height = lineHeightOf(font);
      if (isTop) height = std::max(height, heading(cell, place, Align::right));
      else drawing.add(fittedLabel(cell.text, place, {font, Ink::text, Align::right}));
    }
    rest.cutTop(height + 10);
    drawing.add(Line{{{rest.x, rest.y}, {rest.right(), rest.y}}, isTop ? Ink::line : Ink::border});
  }
  return rest.y + 1 - room.y;
}

} // namespace bayeside
