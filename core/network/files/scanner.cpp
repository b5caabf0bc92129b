#include "core/network/files/scanner.hpp"

#include <algorithm>

#include <fast_float/fast_float.h>

#include "core/base/unicode.hpp"

namespace bayeside {
namespace {

bool isSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

// For each character, a bit for each dialect in which it ends a word.
constexpr auto wordEnds = [] {
  std::array<std::uint8_t, 256> ends{};
  std::fill_n(ends.begin(), ' ' + 1, 0xFF);
  for (const char c : std::string_view("{}(),;|\"")) ends[static_cast<unsigned char>(c)] = 0b011;
  ends['='] = ends['%'] = 1U << Scanner::net;
  return ends;
}();

// Its end, or `from` where none stands.
const char* readNumber(const char* from, const char* end, double& value) {
  constexpr fast_float::parse_options options{fast_float::chars_format::general | fast_float::chars_format::no_infnan |
                                              fast_float::chars_format::allow_leading_plus};
  const auto result = fast_float::from_chars_advanced(from, end, value, options);
  return result.ec == std::errc::invalid_argument ? from : result.ptr;
}

std::string signText(char sign) { return say(Str::quoted, {{&sign, 1}}); }

} // namespace

Scanner::Scanner(Assembly& assembly, Dialect dialect, std::string_view text)
    : assembly_(assembly), dialect_(dialect), text_(text) {}

bool Scanner::endsWord(std::size_t place) const {
  return place == text_.size() || ((wordEnds[static_cast<unsigned char>(text_[place])] >> dialect_) & 1) != 0 ||
         isHardSpace(place);
}

// Text that was copied from a web page has these.
bool Scanner::isHardSpace(std::size_t place) const {
  return text_[place] == '\xC2' && text_.substr(place).starts_with("\u00A0");
}

bool Scanner::skipComment() {
  const std::string_view rest = text_.substr(next_);
  std::size_t length = 0;
  if (dialect_ == net ? rest.front() == '%' : dialect_ == bif && rest.starts_with("//"))
    length = std::min(rest.size(), rest.find_first_of("\r\n"));
  else if (dialect_ == bif && rest.starts_with("/*")) length = std::min(rest.size() - 2, rest.find("*/", 2)) + 2;
  next_ += length;
  return length > 0;
}

char Scanner::peek() {
  if (assembly_.hasFailed()) next_ = text_.size();
  while (next_ < text_.size()) {
    const char c = text_[next_];
    if (isSpace(c)) ++next_;
    else if (isHardSpace(next_)) next_ += 2;
    else if ((c != '/' && c != '%') || !skipComment()) return c;
  }
  return 0;
}

bool Scanner::take(char sign) {
  if (peek() != sign) return false;
  ++next_;
  return true;
}

void Scanner::expect(char sign) {
  if (!take(sign)) complain(signText(sign));
}

bool Scanner::goesOnTo(char sign) {
  if (take(sign)) return false;
  if (peek() == 0) complain(signText(sign));
  return !assembly_.hasFailed();
}

std::string_view Scanner::quoted() {
  const std::size_t start = next_++;
  unquoted_.clear();
  for (; next_ < text_.size() && text_[next_] != '"'; ++next_) {
    const std::string_view rest = text_.substr(next_);
    const char coded = rest.starts_with("\\x22") ? '"' : (rest.starts_with("\\x3b") ? ';' : '\0');
    if (coded != 0) next_ += 3;
    else if (rest.starts_with("\\\"") || rest.starts_with("\\\\")) ++next_;
    unquoted_ += coded != 0 ? coded : text_[next_];
  }
  if (next_ < text_.size()) {
    ++next_;
  } else {
    assembly_.offset = start;
    assembly_.fail(say(Str::quoteNotClosed));
  }
  return unquoted_;
}

std::string_view Scanner::word() {
  if (peek() == '"' && dialect_ != plain) return quoted();
  const std::size_t start = next_;
  while (!endsWord(next_)) ++next_;
  return text_.substr(start, next_ - start);
}

bool Scanner::takeKeyword(std::string_view keyword) {
  if ((peek() | 0x20) != keyword.front()) return false;
  const std::string_view rest = text_.substr(next_);
  const bool isThere =
      std::ranges::equal(rest.substr(0, keyword.size()), keyword, {}, [](char c) { return c | 0x20; }) &&
      (endsWord(next_ + keyword.size()) || rest[keyword.size()] == '[');
  next_ += isThere ? keyword.size() : 0;
  return isThere;
}

void Scanner::names(char end, std::vector<std::string>& found) {
  found.clear();
  const std::size_t start = next_;
  bool joins = false;
  for (bool continues = false; found.size() <= mostStates + 1 && goesOnTo(end);) {
    const char first = peek();
    if (first == ',' || first == '|') {
      ++next_;
      continues = false;
      // The words so far were one name after all.
      if (first == ',' && end == '}' && !std::exchange(joins, true) && found.size() > 1) {
        found.clear();
        next_ = start;
      }
      continue;
    }
    const std::string_view name = word();
    if (name.empty() && first != '"') complain(say(Str::nameOr, {signText(end)}));
    else if (continues && first != '"') found.back().append(" ").append(name);
    else found.emplace_back(name);
    continues = joins && first != '"';
  }
}

void Scanner::numbers(char end, std::vector<double>& found) {
  for (char c = peek(); c != end && !assembly_.hasFailed(); c = peek()) {
    if (c == ',' || (dialect_ == net && (c == '(' || c == ')'))) {
      ++next_;
      continue;
    }
    const char* const from = text_.data() + next_;
    const char* const last = text_.data() + text_.size();
    const char* const after = readNumber(from, last, found.emplace_back());
    if (after == from || (!endsWord(static_cast<std::size_t>(after - text_.data())) && *after != ',' && *after != '/'))
      complain(end == 0 ? say(Str::aNumber) : say(Str::numberOr, {signText(end)}));
    else next_ += static_cast<std::size_t>(after - from);
  }
  if (end != 0) take(end);
}

std::string Scanner::textUpTo(char end) {
  std::string text;
  while (goesOnTo(end)) {
    const std::size_t start = next_;
    text.append(text.empty() ? "" : " ").append(word());
    if (next_ == start) text += text_[next_++];
  }
  return text;
}

void Scanner::mark() {
  peek();
  // A list inside XML has its element's place.
  if (dialect_ != plain && !assembly_.hasFailed()) assembly_.offset = next_;
}

void Scanner::complain(const std::string& expected) {
  mark();
  std::size_t end = std::min(next_ + 1, text_.size());
  while (!endsWord(end)) ++end;
  assembly_.fail(end == next_ ? say(Str::expectedAtEnd, {expected})
                              : say(Str::expectedHere, {expected, shortened(text_.substr(next_, end - next_), 30)}));
}

bool isAnyOf(std::string_view word, std::string_view words) {
  return word.size() < words.size() + 1 && std::ranges::contains(splitAtAny(words, " "), asciiLowerCase(word));
}

std::vector<double> numbersAmong(std::string_view text) {
  std::vector<double> numbers;
  const char* const end = text.data() + text.size();
  for (const char* next = text.data(); next != end;) {
    double value = 0;
    const char* const after = readNumber(next, end, value);
    if (after != next) numbers.push_back(value);
    next = std::max(after, next + 1);
  }
  return numbers;
}

} // namespace bayeside
