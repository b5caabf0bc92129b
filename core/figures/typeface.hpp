#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Measures text from the bundled font's own glyph widths, so that the canvas, SVG and the tests agree.
namespace bayeside {

enum class Weight : std::uint8_t { regular, strong };

struct Font {
  double size = 14;
  Weight weight = Weight::regular;

  bool operator==(const Font&) const = default;
};

// In ems. A character that the font lacks gets a generous guess, since the browser will draw it in another.
double advanceOf(char32_t character, Weight weight);
double textWidth(std::string_view text, Font font);
bool fontCovers(std::string_view text);

// The longest start of `text` that fits, and at least one character.
std::string_view startThatFits(std::string_view text, Font font, double width);
std::string ellipsised(std::string_view text, Font font, double width);

} // namespace bayeside
