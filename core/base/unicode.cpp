#include "core/base/unicode.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <utf8/unchecked.h>

namespace bayeside {
namespace {

bool isControl(char32_t c) {
  const bool overridesDirection = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || c == 0xFFFE || c == 0xFFFF || overridesDirection;
}

// Removes the first run of printable ASCII from `text`, or of other bytes. The former needs no decoding.
std::string_view takeRun(std::string_view& text, bool isPlain) {
  std::size_t length = 0;
  while (length < text.size() && (text[length] >= ' ' && text[length] <= '~') == isPlain) ++length;
  return std::exchange(text, text.substr(length)).substr(0, length);
}

// towlower would depend on the process's locale.
char32_t lowerCaseOf(char32_t c) {
  const auto isIn = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
  if (isIn(U'A', U'Z') || (isIn(U'À', U'Þ') && c != U'×') || isIn(U'Α', U'Ϋ') || isIn(U'А', U'Я')) return c + 0x20;
  if (isIn(U'Ѐ', U'Џ')) return c + 0x50;
  if (isIn(U'Ā', U'į') || isIn(U'Ŋ', U'ŷ') || isIn(U'Ș', U'ț')) return c | 1U;
  return isIn(U'Ĺ', U'ň') || isIn(U'Ź', U'ž') ? c + (c % 2) : c;
}

} // namespace

char32_t takeLongCharacter(std::string_view& text) {
  auto next = text.begin();
  const char32_t character = utf8::unchecked::next(next);
  text = {next, text.end()};
  return character;
}

std::size_t characterCount(std::string_view text) {
  return static_cast<std::size_t>(utf8::unchecked::distance(text.begin(), text.end()));
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    result += takeRun(text, true);
    if (text.empty()) break;
    const std::string valid = utf8::unchecked::replace_invalid(std::string(takeRun(text, false)));
    for (std::string_view rest = valid; !rest.empty();) {
      const char32_t character = takeCharacter(rest);
      utf8::unchecked::append(isControl(character) ? U' ' : character, std::back_inserter(result));
    }
  }
  return result;
}

std::string shortened(std::string_view text, std::size_t characters) {
  std::string start = printable(text.substr(0, (characters + 1) * longestCharacter));
  if (characterCount(start) <= characters) return start;
  auto end = start.begin();
  utf8::unchecked::advance(end, characters - 1);
  return std::string(trimmed({start.begin(), end})) + "…";
}

std::string printableTable(std::string_view text) {
  std::string table;
  for (auto end = text.find_first_of("\t\n"); end != std::string_view::npos; end = text.find_first_of("\t\n")) {
    table += printable(text.substr(0, end)) + text[end];
    text.remove_prefix(end + 1);
  }
  return table + printable(text);
}

std::string escapedText(std::string_view text) {
  const std::string plain = printable(text);
  std::string safe;
  safe.reserve(plain.size());
  std::size_t copied = 0;
  for (std::size_t index = 0; index < plain.size(); ++index) {
    const char c = plain[index];
    if (c != '&' && c != '<' && c != '>') continue;
    safe.append(plain, copied, index - copied).append(c == '&' ? "&amp;" : (c == '<' ? "&lt;" : "&gt;"));
    copied = index + 1;
  }
  safe.append(plain, copied);
  return safe;
}

std::vector<std::string_view> splitAtAny(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (auto end = text.find_first_of(separators); end != std::string_view::npos; end = text.find_first_of(separators)) {
    pieces.push_back(trimmed(text.substr(0, end)));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(trimmed(text));
  return pieces;
}

std::string_view trimmed(std::string_view text) {
  const auto first = text.find_first_not_of(' ');
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(' ') - first + 1);
}

std::string asciiLowerCase(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(),
                         [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; });
  return lower;
}

std::string lowerCase(std::string_view text) {
  std::string lower;
  while (!text.empty()) utf8::unchecked::append(lowerCaseOf(takeCharacter(text)), std::back_inserter(lower));
  return lower;
}

} // namespace bayeside
