#include "core/figures/figure.hpp"

#include <algorithm>

#include "core/document/choices.hpp"
#include "core/figures/curve.hpp"
#include "core/figures/frequency_figure.hpp"
#include "core/figures/nomogram.hpp"
#include "core/figures/paragraph.hpp"
#include "core/figures/tree.hpp"

namespace bayeside {
namespace {

Figure drawMessage(const std::string& message, Size room) {
  Drawing text;
  const Rect column = Rect::around({room.width / 2, 0}, {std::min(room.width, 380.0), 0});
  const double height = drawParagraph(text, {message}, column, {{15}, Ink::muted, Align::centre});
  Figure figure{.size = {room.width, std::max(room.height, height)}, .description = message};
  figure.drawing.append(std::move(text), {0, (figure.size.height - height) / 2});
  return figure;
}

} // namespace

std::string_view figureName(FigureKind kind) { return specOf(EmbedOption::figures).words[std::to_underlying(kind)]; }

Expected<FigureKind> figureKindNamed(std::string_view name) {
  const auto index = indexOf(name, specOf(EmbedOption::figures).words);
  if (!index) return at("figure", index.error());
  return static_cast<FigureKind>(*index);
}

Str titleOf(FigureKind kind) {
  constexpr std::array titles{Str::treeTitle, Str::frequenciesTitle, Str::nomogramTitle, Str::curveTitle};
  return titles[std::to_underlying(kind)];
}

Str glossOf(FigureKind kind) {
  constexpr std::array glosses{Str::treeGloss, Str::frequenciesGloss, Str::nomogramGloss, Str::curveGloss};
  return glosses[std::to_underlying(kind)];
}

Figure drawFigure(FigureKind kind, const Case& subject, const FigureOptions& options) {
  if (kind == FigureKind::nomogram) return drawNomogram(subject, options);
  if (kind == FigureKind::curve) return drawCurve(subject, options);
  const auto& table = subject.frequencies();
  if (!table) return drawMessage(subject.whyNoFrequencies(), options.room);
  return kind == FigureKind::tree ? drawTree(subject, *table, options) : drawFrequencies(subject, *table, options);
}

} // namespace bayeside
