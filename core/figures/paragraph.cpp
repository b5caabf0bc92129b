#include "core/figures/paragraph.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/unicode.hpp"

namespace bayeside {
namespace {

// A stretch of one span.
struct Run {
  std::string_view text;
  const Span* span;
  // Its line, and where it starts and ends in it.
  int line = 0;
  double left = 0;
  double width = 0;
};

Font fontOf(const Span& span, Font base) { return span.strong ? Font{base.size, Weight::strong} : base; }

class Lines {
public:
  Lines(Font base, double width) : base_(base), width_(width) {}

  // A word may span several runs, as "(80" does. Each keeps the space that follows it.
  std::vector<Run> wrap(const RichText& text) && {
    for (const Span& span : text) {
      for (std::string_view rest = span.text; !rest.empty();) {
        const auto space = span.strong ? std::string_view::npos : rest.find(' ');
        const std::string_view piece = space == std::string_view::npos ? rest : rest.substr(0, space + 1);
        word_.push_back({.text = piece, .span = &span, .width = textWidth(piece, fontOf(span, base_))});
        if (piece.ends_with(' ')) placeWord();
        rest.remove_prefix(piece.size());
      }
    }
    if (!word_.empty()) placeWord();
    endLine();
    return std::move(runs_);
  }

private:
  void placeWord() {
    double visible = word_.back().text.ends_with(' ') ? -textWidth(" ", base_) : 0;
    for (const Run& run : word_) visible += run.width;
    makeRoomFor(visible);
    for (const Run& run : word_) {
      // Only a word wider than the whole line is broken.
      if (visible > width_) placeInPieces(run);
      else place(run);
    }
    word_.clear();
  }

  void placeInPieces(const Run& run) {
    const Font font = fontOf(*run.span, base_);
    for (std::string_view rest = run.text; !rest.empty();) {
      const std::string_view piece = startThatFits(rest, font, width_ - used_);
      if (piece != " ") makeRoomFor(textWidth(trimmed(piece), font));
      place({.text = piece, .span = run.span, .width = textWidth(piece, font)});
      rest.remove_prefix(piece.size());
    }
  }

  void place(Run run) {
    run.line = line_;
    run.left = std::exchange(used_, used_ + run.width);
    if (runs_.empty() || runs_.back().span != run.span || runs_.back().line != line_) {
      runs_.push_back(run);
      return;
    }
    Run& last = runs_.back();
    last.text = {last.text.data(), last.text.size() + run.text.size()};
    last.width += run.width;
  }

  void makeRoomFor(double needed) {
    if (used_ == 0 || used_ + needed <= width_) return;
    endLine();
    ++line_;
    used_ = 0;
  }

  void endLine() {
    if (runs_.empty()) return;
    for (Run& last = runs_.back(); last.text.ends_with(' '); last.text.remove_suffix(1))
      last.width -= textWidth(" ", fontOf(*last.span, base_));
  }

  Font base_;
  double width_;
  int line_ = 0;
  double used_ = 0;
  std::vector<Run> word_;
  std::vector<Run> runs_;
};

} // namespace

double lineHeightOf(Font font) { return std::round(font.size * 1.34); }

double drawParagraph(Drawing& drawing, const RichText& text, const Rect& room, TextStyle style) {
  if (text.empty()) return 0;
  const double lineHeight = lineHeightOf(style.font);
  const std::vector<Run> runs = Lines(style.font, room.width).wrap(text);
  for (auto run = runs.begin(); run != runs.end(); ++run) {
    if (run->text.empty()) continue;
    const auto last = std::ranges::find(run, runs.end(), run->line + 1, &Run::line) - 1;
    const double indent = (room.width - last->left - last->width) * std::to_underlying(style.align) / 2;
    const Span& span = *run->span;
    const Ink plain = span.strong && style.ink == Ink::muted ? Ink::text : style.ink;
    const Rect place{room.x + indent + run->left, room.y + (run->line * lineHeight), run->width, lineHeight};
    drawing.add(fittedLabel(run->text, place, {fontOf(span, style.font), hueOf(span.groups, plain)}), span.groups);
  }
  return (runs.empty() ? 1 : runs.back().line + 1) * lineHeight;
}

double paragraphHeight(const RichText& text, double width, Font font) {
  const std::vector<Run> runs = Lines(font, width).wrap(text);
  return runs.empty() ? 0 : (runs.back().line + 1) * lineHeightOf(font);
}

} // namespace bayeside
