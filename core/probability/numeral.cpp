#include "core/probability/numeral.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include <fast_float/fast_float.h>

#include "core/base/unicode.hpp"

namespace bayeside {
namespace {

constexpr auto npos = std::string_view::npos;

struct Lookalikes {
  std::u32string_view characters;
  std::string_view ascii;
};

constexpr auto lookalikes = std::to_array<Lookalikes>({
    {U"\u00A0\u2007\u2008\u2009\u200A\u202F\u3000", " "},
    {U"\u200B\u200E\u200F\uFEFF", ""},
    {U"\u2019\u2018\u02BC\u00B4\u066C_", "'"},
    {U"\u066B\u00B7", "."},
    {U"\u2212\u2013", "-"},
    {U"\u066A", "%"},
    {U"\u2044\u2215\u00F7", "/"},
    {U"\u2236", ":"},
    {U"\u221E", "infinity"},
    {U"\u2030", " per 1000"},
});

// Arabic, Persian, Devanagari and Bengali.
constexpr std::u32string_view zeroDigits = U"\u0660\u06F0\u0966\u09E6";

std::string asciiFor(char32_t c) {
  for (const auto& [characters, ascii] : lookalikes)
    if (characters.contains(c)) return std::string(ascii);
  for (const char32_t zero : zeroDigits)
    if (c >= zero && c <= zero + 9) c = U'0' + (c - zero);
  constexpr char32_t fullWidthOffset = 0xFEE0;
  if (c >= U'\uFF01' && c <= U'\uFF5E') c -= fullWidthOffset;
  return {c < 0x80 ? static_cast<char>(c) : '?'};
}

bool isDigits(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

char otherMark(char mark) { return mark == '.' ? ',' : '.'; }

// The digits of a whole number with or without separators: 1,000,000, or 10,00,000 as in India.
std::optional<std::string> ungrouped(std::string_view whole) {
  const auto first = whole.find_first_of(".,' ");
  if (first == npos) return isDigits(whole) ? std::optional(std::string(whole)) : std::nullopt;
  if (first == 0 || first > 3 || whole.front() == '0') return std::nullopt;
  const char separator = whole[first];
  std::string digits(whole.substr(0, first));
  for (std::string_view rest = whole.substr(first); !rest.empty();) {
    const std::string_view group = rest.substr(1, rest.find(separator, 1) - 1);
    rest.remove_prefix(group.size() + 1);
    if (group.size() != 3 && (group.size() != 2 || rest.empty())) return std::nullopt;
    digits += group;
  }
  return isDigits(digits) ? std::optional(digits) : std::nullopt;
}

// Removes a closing word such as "million" and returns its power of ten.
int takeScaleWord(std::string_view& numeral) {
  constexpr auto words = std::to_array<std::pair<std::string_view, int>>(
      {{"hundred", 2}, {"thousand", 3}, {"k", 3}, {"million", 6}, {"billion", 9}});
  for (const auto& [word, power] : words) {
    if (!numeral.ends_with(word)) continue;
    numeral = trimmed(numeral.substr(0, numeral.size() - word.size()));
    if (numeral.empty() && word != "k") numeral = "1";
    return power;
  }
  return 0;
}

std::optional<int> readExponent(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  std::int16_t exponent = 0;
  const char* const end = std::to_address(text.end());
  const auto [stop, error] = fast_float::from_chars(std::to_address(text.begin()), end, exponent);
  return error == std::errc() && stop == end ? std::optional<int>(exponent) : std::nullopt;
}

} // namespace

std::string normalised(std::string_view typed) {
  const std::string valid = printable(typed);
  std::string ascii;
  for (std::string_view rest = valid; !rest.empty();) {
    const std::string next = asciiFor(takeCharacter(rest));
    if (next != " " || !ascii.ends_with(' ')) ascii += next;
  }
  return asciiLowerCase(trimmed(ascii));
}

std::optional<char> ambiguousMark(std::string_view numeral) {
  const auto mark = numeral.find_first_of(".,");
  if (mark == npos || mark + 4 != numeral.size() || !isDigits(numeral.substr(0, mark))) return std::nullopt;
  return ungrouped(numeral) ? std::optional(numeral[mark]) : std::nullopt;
}

std::optional<char> evidentDecimalMark(std::string_view numeral) {
  const auto last = numeral.find_last_of(".,");
  if (last == npos || ambiguousMark(numeral)) return std::nullopt;
  const bool repeats = numeral.find(numeral[last]) != last;
  return repeats ? otherMark(numeral[last]) : numeral[last];
}

std::optional<double> readNumeral(std::string_view numeral, LoneMark loneMark, int shift) {
  numeral = trimmed(numeral);
  if (numeral == "one" || numeral == "a") numeral = "1";
  if (numeral.starts_with("a ") || numeral.starts_with("one ")) numeral.remove_prefix(numeral.find(' '));
  shift += takeScaleWord(numeral);
  const bool negative = numeral.starts_with('-');
  if (negative || numeral.starts_with('+')) numeral.remove_prefix(1);

  if (const auto e = numeral.find('e'); e != npos) {
    const auto exponent = readExponent(numeral.substr(e + 1));
    if (!exponent) return std::nullopt;
    shift += *exponent;
    numeral = numeral.substr(0, e);
    loneMark = LoneMark::decimal;
  }

  char decimalMark = evidentDecimalMark(numeral).value_or('.');
  if (const auto mark = ambiguousMark(numeral)) decimalMark = loneMark == LoneMark::decimal ? *mark : otherMark(*mark);
  const auto point = numeral.find(decimalMark);
  const auto whole = ungrouped(numeral.substr(0, point));
  const std::string_view fraction = point == npos ? "" : numeral.substr(point + 1);
  if (!whole || !isDigits(fraction) || (whole->empty() && fraction.empty())) return std::nullopt;

  const std::string plain = "0" + *whole + "." + std::string(fraction) + "e" + std::to_string(shift);
  double value = 0;
  if (fast_float::from_chars(plain.data(), plain.data() + plain.size(), value).ec != std::errc()) return std::nullopt;
  return negative ? 0 - value : value;
}

} // namespace bayeside
