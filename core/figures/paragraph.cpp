#include "core/figures/paragraph.hpp"

#include <cmath>

#include "core/base/unicode.hpp"

namespace bayeside {
namespace {

struct Run {
  std::string text;
  const Span* span;
};

using Runs = std::vector<Run>;

Font fontOf(const Span& span, Font base) { return span.strong ? Font{base.size, Weight::strong} : base; }

double widthOf(const Runs& runs, Font base) {
  double width = 0;
  for (const Run& run : runs) width += textWidth(run.text, fontOf(*run.span, base));
  return width;
}

// A word may span several runs, as "(80" does. Each keeps the space that follows it.
std::vector<Runs> wordsOf(const RichText& text) {
  std::vector<Runs> words(1);
  for (const Span& span : text) {
    for (std::string_view rest = span.text; !rest.empty();) {
      const auto space = span.strong ? std::string_view::npos : rest.find(' ');
      const std::string_view piece = space == std::string_view::npos ? rest : rest.substr(0, space + 1);
      words.back().push_back({std::string(piece), &span});
      if (piece.ends_with(' ')) words.emplace_back();
      rest.remove_prefix(piece.size());
    }
  }
  return words;
}

std::vector<Runs> wrap(const RichText& text, Font base, double width) {
  std::vector<Runs> lines(1);
  double used = 0;
  const auto newLine = [&] {
    lines.emplace_back();
    used = 0;
  };
  const double space = textWidth(" ", base);
  for (const Runs& word : wordsOf(text)) {
    if (word.empty()) continue;
    const double visible = widthOf(word, base) - (word.back().text.ends_with(' ') ? space : 0);
    if (used > 0 && used + visible > width) newLine();
    for (const Run& run : word) {
      const Font font = fontOf(*run.span, base);
      for (std::string_view rest = run.text; !rest.empty();) {
        // Only a word wider than the whole line is broken.
        const std::string_view piece = visible > width ? startThatFits(rest, font, width - used) : rest;
        if (visible > width && used > 0 && used + textWidth(trimmed(piece), font) > width) newLine();
        if (lines.back().empty() || lines.back().back().span != run.span) lines.back().push_back({"", run.span});
        lines.back().back().text += piece;
        used += textWidth(piece, font);
        rest.remove_prefix(piece.size());
      }
    }
  }
  for (Runs& line : lines)
    while (!line.empty() && line.back().text.ends_with(' ')) line.back().text.pop_back();
  return lines;
}

} // namespace

double lineHeightOf(Font font) { return std::round(font.size * 1.34); }

double drawParagraph(Drawing& drawing, const RichText& text, const Rect& room, TextStyle style) {
  if (text.empty()) return 0;
  const double lineHeight = lineHeightOf(style.font);
  double y = room.y;
  for (const Runs& line : wrap(text, style.font, room.width)) {
    double x = room.x + ((room.width - widthOf(line, style.font)) * std::to_underlying(style.align) / 2);
    for (const auto& [content, span] : line) {
      const Font font = fontOf(*span, style.font);
      const double width = textWidth(content, font);
      const Ink plain = span->strong && style.ink == Ink::muted ? Ink::text : style.ink;
      if (!content.empty())
        drawing.add(fittedLabel(content, {x, y, width, lineHeight}, {font, hueOf(span->groups, plain)}), span->groups);
      x += width;
    }
    y += lineHeight;
  }
  return y - room.y;
}

} // namespace bayeside
