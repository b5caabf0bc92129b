#include "core/study/table_shape.hpp"

#include <algorithm>
#include <span>

#include "core/base/rows.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/probability/numeral.hpp"
#include "core/probability/wording.hpp"
#include "core/study/cell_values.hpp"
#include "core/study/header_row.hpp"

namespace bayeside {
namespace {

constexpr std::size_t rowsToJudgeBy = 200;

Expected<void> checkIsText(std::string_view start) {
  const std::string_view signature = start.substr(0, 16);
  // A ZIP archive, or the compound file of an older Excel as decoding leaves it.
  if (signature.starts_with("PK\3\4") || (signature.contains('\x11') && signature.contains('\x1A')))
    return failure(ErrorCode::unsupported, say(Str::fileIsWorkbook));
  if (signature.starts_with("$FL") || signature.starts_with("%PDF") || signature.starts_with('\x1F'))
    return failure(ErrorCode::unsupported, say(Str::fileIsNotText));
  return {};
}

// What a column's numbers say about its decimal mark.
struct MarkEvidence {
  bool point = false;
  bool comma = false;
  // The mark of a number such as 1,500, and whether one such as 950 stands beside it.
  char lone = unknownMark;
  bool hasHundreds = false;

  void add(std::string_view cell) {
    const std::string signedNumeral = numeralIn(cell);
    const std::string_view numeral = std::string_view(signedNumeral).substr(signedNumeral.starts_with('-') ? 1 : 0);
    const auto number = readNumeral(numeral.substr(0, numeral.find('%')), LoneMark::decimal);
    if (!number) return;
    const auto mark = evidentDecimalMark(numeral);
    if (mark) (*mark == '.' ? point : comma) = true;
    else if (const auto ambiguous = ambiguousMark(numeral)) lone = *ambiguous;
    else hasHundreds = hasHundreds || *number >= 100;
  }

  bool isEvident() const { return point || comma; }
  char evidentMark() const { return point == comma ? unknownMark : (point ? '.' : ','); }
};

void setDecimalMarks(TableShape& shape, const Rows& rows) {
  std::vector<MarkEvidence> columns(shape.headings.size());
  MarkEvidence table;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    for (const auto& row : std::span(rows).subspan(shape.rowsAbove))
      if (column < row.size()) columns[column].add(row[column]);
    table.point = table.point || columns[column].point;
    table.comma = table.comma || columns[column].comma;
  }
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const MarkEvidence& own = columns[column];
    char& mark = shape.headings[column].decimalMark;
    if (own.isEvident()) mark = own.evidentMark();
    else if (table.evidentMark() != unknownMark) mark = table.evidentMark();
    else if (shape.separator == ',') mark = '.';
    else mark = own.hasHundreds ? unknownMark : own.lone;
  }
}

// R's write.table gives its row names no heading. An unquoted decimal comma also makes a cell too many, but R quotes.
bool hasRowNames(std::string_view start, const TableShape& shape, const Rows& rows, std::size_t named) {
  if (shape.separator == ',' && !start.contains("\n\"")) return false;
  std::vector<std::string_view> names;
  bool fillsLast = false;
  for (const auto& row : std::span(rows).subspan(shape.rowsAbove)) {
    if (row.empty()) continue;
    if (row.size() != named + 1 || std::ranges::contains(names, row.front())) return false;
    names.emplace_back(row.front());
    fillsLast = fillsLast || !row.back().empty();
  }
  return fillsLast;
}

void setNames(TableShape& shape, const std::vector<std::string>& header) {
  std::vector<std::string> taken;
  for (std::size_t column = 0; column < header.size(); ++column) {
    const std::string number = std::to_string(column + 1);
    std::string name = shortened(tidied(header[column]), longestColumnName - 10);
    if (name.empty()) name = say(Str::numberedColumn, {number});
    while (std::ranges::contains(taken, caseless(name))) name = say(Str::branchDescription, {name, number});
    taken.push_back(caseless(name));
    shape.headings.push_back({std::move(name)});
  }
}

} // namespace

Expected<TableShape> shapeOf(std::string_view start, bool isWhole) {
  if (const auto isText = checkIsText(start); !isText) return std::unexpected(isText.error());
  TableShape shape{separatorOf(start)};
  const auto split = [&](char separator) {
    return firstRows(start, separator, rowsToJudgeBy, mostColumns + 1, isWhole);
  };
  Rows rows = split(shape.separator);
  // Spaces divide the cells of R's write.table, which starts with a quoted name.
  if (start.starts_with('"') && std::ranges::all_of(rows, [](const auto& row) { return row.size() < 2; })) {
    shape.separator = ' ';
    rows = split(shape.separator);
  }
  const auto found = findHeader(rows);
  if (!found && start.contains('"')) return invalid(say(Str::quoteLeftOpen, {std::to_string(rows.size())}));
  if (!found) return invalid(say(Str::fileHasNoTable));
  shape.rowsAbove = found->firstPatient;
  for (std::size_t row = 0; row < shape.rowsAbove; ++row)
    shape.notes += row != found->names && extentOf(rows[row]) > 0 ? 1U : 0U;

  std::vector<std::string> header =
      found->names ? rows[*found->names] : std::vector<std::string>(rows[shape.rowsAbove].size());
  if (hasRowNames(start, shape, rows, header.size())) header.emplace(header.begin());
  std::size_t used = extentOf(header);
  for (const auto& row : std::span(rows).subspan(shape.rowsAbove)) used = std::max(used, extentOf(row));
  header.resize(std::min(header.size(), used));
  if (header.size() > mostColumns)
    return failure(ErrorCode::tooLarge, say(Str::tooManyColumns, {countText(mostColumns)}));
  setNames(shape, header);
  setDecimalMarks(shape, rows);
  return shape;
}

} // namespace bayeside
