#include "core/study/header_row.hpp"

#include <algorithm>
#include <span>

#include "core/base/order.hpp"
#include "core/study/cell_values.hpp"

namespace bayeside {
namespace {

using Row = std::vector<std::string>;
constexpr std::size_t mostRowsOfHeadings = 20;

CellValue::Kind kindOf(std::string_view cell) { return readCell(cell, '.').kind; }

std::size_t filledIn(const Row& row) { return row.size() - static_cast<std::size_t>(std::ranges::count(row, "")); }

// What the rows below a row say about it.
class Judge {
public:
  explicit Judge(const Rows& rows) : rows_(rows) {
    for (const Row& row : std::span(rows).subspan(rows.size() / 2)) {
      lead_.resize(std::max(lead_.size(), row.size()));
      for (std::size_t column = 0; column < row.size(); ++column)
        if (const auto kind = kindOf(row[column]); kind != CellValue::Kind::missing)
          lead_[column] += kind == CellValue::Kind::number ? 1 : -1;
    }
  }

  // Patients share values, such as their outcome. A heading stands once.
  bool sharesValue(std::size_t row) const {
    for (std::size_t column = 0; column < rows_[row].size(); ++column)
      if (recurs(row, column)) return true;
    return false;
  }

  bool namesNumbers(std::size_t row) const {
    bool namesOne = false;
    for (std::size_t column = 0; column < rows_[row].size(); ++column) {
      const std::string& cell = rows_[row][column];
      if (!holdsNumbers(column) || cell.empty()) continue;
      // "<0.01" is a result.
      if (kindOf(cell) != CellValue::Kind::word || cell.find_first_of("<>0123456789") == 0) return false;
      namesOne = true;
    }
    return namesOne;
  }

  bool isPatient(std::size_t row) const {
    bool hasValue = false;
    for (std::size_t column = 0; column < rows_[row].size(); ++column) {
      const auto kind = kindOf(rows_[row][column]);
      if (kind == CellValue::Kind::missing) continue;
      const bool fits = holdsNumbers(column) ? kind == CellValue::Kind::number : recurs(row, column);
      if (!fits && (holdsNumbers(column) || (row + 1 < rows_.size() && recurs(row + 1, column)))) return false;
      hasValue = hasValue || fits;
    }
    return hasValue;
  }

private:
  bool holdsNumbers(std::size_t column) const { return column < lead_.size() && lead_[column] > 0; }

  bool recurs(std::size_t row, std::size_t column) const {
    if (column >= rows_[row].size() || kindOf(rows_[row][column]) == CellValue::Kind::missing) return false;
    const std::string key = caseless(rows_[row][column]);
    const auto isSame = [&](const Row& other) {
      return column < other.size() && other[column].size() == rows_[row][column].size() &&
             caseless(other[column]) == key;
    };
    // The header itself stands again where files were joined.
    return std::ranges::any_of(std::span(rows_).subspan(row + 1), [&](const Row& other) {
      return isSame(other) && (other != rows_[row] || !namesNumbers(row));
    });
  }

  const Rows& rows_;
  // By how many the numbers outnumber the words in each column.
  std::vector<int> lead_;
};

bool looksLikeUnits(const Row& row) {
  return std::ranges::any_of(row, [](const std::string& cell) {
    return cell == "-" || cell.starts_with('(') || cell.starts_with('[') ||
           (!cell.contains(' ') && cell.find_first_of("/%") != std::string::npos);
  });
}

// The first row that is about as full as most. A title has few cells, all at the left.
std::optional<std::size_t> firstFullRow(const Rows& rows) {
  std::vector<double> counts;
  for (const Row& row : rows)
    if (filledIn(row) > 0) counts.push_back(static_cast<double>(filledIn(row)));
  if (counts.empty()) return std::nullopt;
  const auto usual = static_cast<std::size_t>(counts[largestFirst(counts)[(counts.size() - 1) / 2]]);
  const auto found = std::ranges::find_if(rows, [&](const Row& row) {
    return 2 * filledIn(row) > usual || (extentOf(row) >= usual && row.front().empty());
  });
  return static_cast<std::size_t>(found - rows.begin());
}

} // namespace

std::optional<HeaderRow> findHeader(const Rows& rows) {
  const auto first = firstFullRow(rows);
  if (!first) return std::nullopt;
  const Judge judge(rows);
  std::size_t names = *first;
  std::size_t last = *first;
  for (std::size_t row = *first + 1; row < std::min(rows.size(), *first + mostRowsOfHeadings); ++row) {
    if (judge.sharesValue(row)) break;
    if (!judge.namesNumbers(row)) continue;
    last = row;
    const std::size_t filled = filledIn(rows[row]) - (looksLikeUnits(rows[row]) ? 1 : 0);
    if (filled >= filledIn(rows[names])) names = row;
  }
  if (last == *first && last + 1 < rows.size() && judge.isPatient(last)) return HeaderRow{std::nullopt, last};
  return HeaderRow{names, last + 1};
}

} // namespace bayeside
