#include "core/document/cells.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/rows.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {

namespace {

// Spreadsheets save empty rows and columns too, so this is well past the largest differential.
constexpr std::size_t mostEachWay = 1000;
constexpr std::size_t longestTable = 4'000'000;

std::string cellText(std::string_view raw) {
  const std::string text(trimmed(printable(raw)));
  // The mark that keeps a name from being run as a formula.
  return text.starts_with('\'') && text.find_first_of("=+-@") == 1 ? text.substr(1) : text;
}

std::vector<std::string> placesOf(Str name, std::size_t count) {
  std::vector<std::string> places(count);
  for (std::size_t index = 0; index < count; ++index) places[index] = say(name, {std::to_string(index + 1)});
  return places;
}

Cells withoutEmptyRows(const Cells& cells, std::size_t first) {
  Cells kept{{}, {}, cells.columnPlaces};
  for (std::size_t row = first; row < cells.rows.size(); ++row) {
    if (std::ranges::all_of(cells.rows[row], &std::string::empty)) continue;
    kept.rows.push_back(cells.rows[row]);
    kept.rowPlaces.push_back(cells.rowPlaces[row]);
  }
  return kept;
}

} // namespace

Expected<Cells> readCells(std::string_view text, char separator) {
  const auto tooLarge = [] {
    return failure(ErrorCode::tooLarge, say(Str::tableTooLarge, {countText(mostEachWay), countText(longestTable)}));
  };
  if (text.size() > longestTable) return tooLarge();
  if (text.contains("\uFFFD")) return invalid(say(Str::tableNotUtf8));
  Cells cells;
  std::size_t width = 0;
  text = text.substr(0, text.find_last_not_of(std::string("\r\n") + separator) + 1);
  for (auto& row : firstRows(text, separator, mostEachWay + 1, mostEachWay + 1)) {
    row.resize(extentOf(row));
    if (cells.rows.size() == mostEachWay || row.size() > mostEachWay) return tooLarge();
    std::ranges::transform(row, row.begin(), cellText);
    width = std::max(width, row.size());
    cells.rows.push_back(std::move(row));
  }
  if (leavesQuoteOpen(text, separator)) return invalid(say(Str::quoteLeftOpen, {std::to_string(cells.rows.size())}));
  if (width == 0) return invalid(say(Str::tableEmpty));
  for (auto& row : cells.rows) row.resize(width);
  cells.rowPlaces = placesOf(Str::numberedRow, cells.rows.size());
  cells.columnPlaces = placesOf(Str::numberedColumn, width);
  return cells;
}

Cells withoutEmpty(const Cells& cells, std::size_t first) {
  return transposed(withoutEmptyRows(transposed(withoutEmptyRows(cells, first)), 0));
}

Cells transposed(const Cells& cells) {
  Cells turned{std::vector<std::vector<std::string>>(cells.width()), cells.columnPlaces, cells.rowPlaces};
  for (const auto& row : cells.rows)
    for (std::size_t column = 0; column < row.size(); ++column) turned.rows[column].push_back(row[column]);
  return turned;
}

} // namespace bayeside
