#include "core/study/cell_values.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include <fast_float/fast_float.h>

#include "core/base/unicode.hpp"
#include "core/probability/numeral.hpp"
#include "core/probability/reading.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

// "None" and "-" are results in many files.
bool meansMissing(std::string_view cell) {
  constexpr auto words =
      std::to_array<std::string_view>({"", "na", "n/a", "n.a.", "?", ".", "nan", "null", "#n/a", "#null!"});
  constexpr std::size_t longestWithSpaces = 40;
  return cell.size() <= longestWithSpaces && std::ranges::contains(words, asciiLowerCase(tidied(cell)));
}

// Turns away words and dates before the slower reading.
bool mayBeNumeral(std::string_view text) {
  char before = ' ';
  for (const char c : text) {
    const bool fits = (c >= '0' && c <= '9') || std::string_view(" .,'%eE+").contains(c) ||
                      static_cast<unsigned char>(c) >= 0x80 || (c == '-' && (before < '0' || before > '9'));
    if (!fits) return false;
    before = c;
  }
  return true;
}

CellValue readUnusualCell(std::string_view cell, char decimalMark) {
  if (meansMissing(cell)) return {};
  std::string numeral = numeralIn(cell);
  const bool isPercentage = numeral.ends_with('%');
  if (isPercentage) numeral = trimmed(std::string_view(numeral).substr(0, numeral.size() - 1));
  const auto mark = ambiguousMark(std::string_view(numeral).substr(numeral.starts_with('-') ? 1 : 0));
  const auto number =
      readNumeral(numeral, mark == decimalMark ? LoneMark::decimal : LoneMark::thousands, isPercentage ? -2 : 0);
  if (!number || (mark && decimalMark == unknownMark)) return {CellValue::Kind::word};
  return {CellValue::Kind::number, *number};
}

} // namespace

CellValue readCell(std::string_view cell, char decimalMark) {
  if (cell.empty()) return {};
  using enum fast_float::chars_format;
  const char* const end = std::to_address(cell.end());
  double number = 0;
  const auto [stop, error] = fast_float::from_chars_advanced(
      std::to_address(cell.begin()), end, number, fast_float::parse_options(general | no_infnan, decimalMark));
  // Adding 0 turns −0 into 0.
  if (stop == end && error == std::errc()) return {CellValue::Kind::number, number + 0.0};
  return readUnusualCell(cell, decimalMark);
}

CellValue readCellOrLimit(std::string_view cell, char decimalMark) {
  if (!cell.starts_with('<') && !cell.starts_with('>')) return readCell(cell, decimalMark);
  const CellValue limit = readCell(cell.substr(1), decimalMark);
  if (limit.kind != CellValue::Kind::number) return {CellValue::Kind::word};
  return {limit.kind, std::nextafter(limit.number, cell.front() == '<' ? -HUGE_VAL : HUGE_VAL)};
}

std::string numeralIn(std::string_view cell) {
  if (cell.size() > longestNumber || !mayBeNumeral(cell)) return {};
  const std::string numeral = normalised(cell);
  return mayBeNumeral(numeral) ? numeral : "";
}

std::string tidied(std::string_view cell) {
  std::string text = printable(cell);
  for (const std::string_view space : {"\u00A0", "\u200B", "\uFEFF"})
    for (auto at = text.find(space); at != std::string::npos; at = text.find(space, at))
      std::fill_n(text.begin() + static_cast<std::ptrdiff_t>(at), space.size(), ' ');
  const auto doubled = std::ranges::unique(text, [](char a, char b) { return a == ' ' && b == ' '; });
  text.erase(doubled.begin(), doubled.end());
  return std::string(trimmed(text));
}

std::string caseless(std::string_view cell) { return lowerCase(tidied(cell)); }

std::string levelKey(std::string_view cell, char decimalMark) {
  const CellValue value = readCell(cell, decimalMark);
  return value.kind == CellValue::Kind::number ? exactText(value.number) : caseless(cell);
}

} // namespace bayeside
