#include "core/figures/typeface.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/unicode.hpp"

namespace bayeside {
namespace {

struct Glyph {
  char32_t character;
  // In thousandths of an em, for each weight.
  std::array<std::uint16_t, 2> advances;
};

constexpr auto glyphs = std::to_array<Glyph>({
#include "core/figures/glyph_widths.inc"
});

const Glyph* findGlyph(char32_t character) {
  if (character >= U' ' && character <= U'~') return &glyphs[character - U' '];
  const auto found = std::ranges::lower_bound(glyphs, character, {}, &Glyph::character);
  return found != glyphs.end() && found->character == character ? &*found : nullptr;
}

int thousandthsOf(char32_t character, Weight weight) {
  if (const Glyph* glyph = findGlyph(character)) return glyph->advances[std::to_underlying(weight)];
  constexpr char32_t firstSymbol = 0x2190;
  constexpr char32_t firstEmoji = 0x1F000;
  if (character >= firstEmoji) return 1350;
  return character >= firstSymbol ? 1030 : 700;
}

} // namespace

double advanceOf(char32_t character, Weight weight) { return thousandthsOf(character, weight) / 1000.0; }

double textWidth(std::string_view text, Font font) {
  int thousandths = 0;
  while (!text.empty()) thousandths += thousandthsOf(takeCharacter(text), font.weight);
  return thousandths * font.size / 1000;
}

bool fontCovers(std::string_view text) {
  while (!text.empty())
    if (!findGlyph(takeCharacter(text))) return false;
  return true;
}

std::string_view startThatFits(std::string_view text, Font font, double width) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t taken = text.size() - rest.size();
    width -= advanceOf(takeCharacter(rest), font.weight) * font.size;
    if (width < 0 && taken > 0) return text.substr(0, taken);
  }
  return text;
}

std::string ellipsised(std::string_view text, Font font, double width) {
  constexpr double roundingSlack = 1e-6;
  if (textWidth(text, font) <= width + roundingSlack) return std::string(text);
  return std::string(trimmed(startThatFits(text, font, width - textWidth("…", font)))) + "…";
}

} // namespace bayeside
