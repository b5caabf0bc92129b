#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace bayeside {

// In bytes of UTF-8.
inline constexpr std::size_t longestCharacter = 4;

// Removes the first character from `text`, which must be valid UTF-8 and not empty.
char32_t takeLongCharacter(std::string_view& text);
// Measuring text is the inner loop of layout, so ASCII takes no call.
inline char32_t takeCharacter(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  if (first >= 0x80) return takeLongCharacter(text);
  text.remove_prefix(1);
  return first;
}

std::size_t characterCount(std::string_view text);

// Valid UTF-8 on one line, without the control characters that XML forbids or that reorder the text around them.
std::string printable(std::string_view text);

// At most `characters` of printable text, with an ellipsis where it was cut.
std::string shortened(std::string_view text, std::size_t characters);

// Printable text in cells and lines, which keeps its tabs and line feeds.
std::string printableTable(std::string_view text);

// Text as the content of an XML or HTML element.
std::string escapedText(std::string_view text);

// The pieces between any of the `separators`, trimmed. Empty ones are kept.
std::vector<std::string_view> splitAtAny(std::string_view text, std::string_view separators);

std::string_view trimmed(std::string_view text);
std::string asciiLowerCase(std::string_view text);
// For the alphabets of the font: Latin, Greek and Cyrillic. `text` must be valid UTF-8.
std::string lowerCase(std::string_view text);

} // namespace bayeside
