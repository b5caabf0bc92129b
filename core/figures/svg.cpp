#include "core/figures/svg.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/base/unicode.hpp"

namespace bayeside {
namespace {

// Thousandths of a pixel are finer than any use.
double rounded(double value) { return (std::round(value * 1000) / 1000) + 0.0; }

class SvgWriter {
public:
  explicit SvgWriter(const Palette& palette) : palette_(palette) {}

  std::string write(const Drawing& drawing, double scale) && {
    put(R"(<g font-family="'IBM Plex Sans', Helvetica, Arial, sans-serif" style="font-kerning:none")");
    put(scale == 1 ? ">" : R"svg( transform="scale({})">)svg", scale);
    for (const Mark& mark : drawing.marks) {
      const bool fades = mark.opacity < 1 && !std::holds_alternative<Clip>(mark.shape);
      if (fades) put(R"(<g opacity="{}">)", rounded(mark.opacity));
      std::visit([&](const auto& shape) { add(shape); }, mark.shape);
      put(fades ? "</g>\n" : "\n");
    }
    return std::move(svg_) + "</g>";
  }

private:
  void put(std::string_view pattern, const auto&... values) {
    fmt::vformat_to(std::back_inserter(svg_), pattern, fmt::make_format_args(values...));
  }

  void openRect(const Rect& rect, double radius) {
    put(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}")", rounded(rect.x), rounded(rect.y), rounded(rect.width),
        rounded(rect.height), rounded(radius));
  }

  void add(const Box& box) {
    // SVG centres a stroke on the outline.
    const double inset = box.stroke == Ink::none ? 0 : box.strokeWidth / 2;
    openRect(box.rect.inset(inset), std::max(0.0, box.radius - inset));
    put(R"( fill="{}")", palette_.css(box.fill));
    if (box.stroke != Ink::none) put(R"( stroke="{}" stroke-width="{}")", palette_.css(box.stroke), box.strokeWidth);
    put("/>");
  }

  // An inner <svg> cuts off what leaves it, and needs no id as a clip path would.
  void add(const Clip& clip) {
    const auto [x, y, width, height] = clip.rect.value_or(Rect{});
    put(clip.rect ? R"(<svg x="{0}" y="{1}" width="{2}" height="{3}" viewBox="{0} {1} {2} {3}">)" : "</svg>",
        rounded(x), rounded(y), rounded(width), rounded(height));
  }

  void add(const Line& line) {
    put(R"(<polyline fill="none" stroke="{}" stroke-width="{}" stroke-linejoin="round")", palette_.css(line.ink),
        line.width);
    if (line.dash > 0) put(R"( stroke-dasharray="{}")", line.dash);
    closeWith(line.points);
  }

  void add(const Area& area) {
    put(R"(<polygon fill="{}")", palette_.css(area.ink));
    closeWith(area.points);
  }

  void closeWith(const std::vector<Point>& points) {
    put(R"( points=")");
    for (const Point point : points) put("{},{} ", rounded(point.x), rounded(point.y));
    put(R"("/>)");
  }

  void add(const Label& label) {
    // Readers drop a text's outer spaces, so they become distance.
    const std::string_view text = trimmed(label.text);
    if (text.empty()) return;
    const double indent = textWidth(label.text.substr(0, label.text.find_first_not_of(' ')), label.font);
    put(R"(<text x="{}" y="{}" font-size="{}" fill="{}")", rounded(label.origin.x + indent), rounded(label.origin.y),
        label.font.size, palette_.css(label.ink));
    if (label.font.weight == Weight::strong) put(R"( font-weight="600")");
    // Holds the layout where the font is not installed.
    if (fontCovers(text))
      put(R"( textLength="{}" lengthAdjust="spacingAndGlyphs")", rounded(textWidth(text, label.font)));
    put(">{}</text>", escapedText(text));
  }

  // An id says all about what it defines, so equal ids in one page are harmless.
  std::string defineRow(IconShape shape, int count) {
    const std::string icon = fmt::format("bayeside-{}", shape == IconShape::dot ? "dot" : "person");
    const std::string row = fmt::format("{}-{}", icon, count);
    if (isNew(icon)) {
      put(R"(<defs><g id="{}">)", icon);
      for (const Box& piece : outlineOf(shape)) {
        openRect(piece.rect, piece.radius);
        put("/>");
      }
      put("</g></defs>");
    }
    if (isNew(row)) {
      put(R"(<defs><g id="{}">)", row);
      for (int column = 0; column < count; ++column) put(R"(<use href="#{}" x="{}"/>)", icon, column);
      put("</g></defs>");
    }
    return row;
  }

  bool isNew(const std::string& id) {
    if (std::ranges::contains(ids_, id)) return false;
    ids_.push_back(id);
    return true;
  }

  void add(const Icons& icons) {
    put(R"svg(<g fill="{}" transform="translate({} {}) scale({})">)svg", palette_.css(icons.ink),
        rounded(icons.origin.x), rounded(icons.origin.y), rounded(icons.pitch));
    for (int row = 0; row * icons.columns < icons.count; ++row) {
      const std::string id = defineRow(icons.shape, std::min(icons.columns, icons.count - (row * icons.columns)));
      put(R"(<use href="#{}" y="{}"/>)", id, row);
    }
    put("</g>");
  }

  Palette palette_;
  std::string svg_;
  std::vector<std::string> ids_;
};

Size standardSize(FigureKind kind) {
  constexpr auto sizes = std::to_array<Size>({{680, 300}, {720, 440}, {360, 560}, {520, 400}});
  if (kind == FigureKind::scores) return {720, 480};
  if (kind == FigureKind::roc || kind == FigureKind::lowRisk) return {440, 480};
  return kind <= FigureKind::curve ? sizes[std::to_underlying(kind)] : Size{720, kind == FigureKind::value ? 420.0 : 0};
}

} // namespace

std::string svgElements(const Drawing& drawing, const Palette& palette, double scale) {
  return SvgWriter(palette).write(drawing, scale);
}

Figure standardFigure(FigureKind kind, Exhibit exhibit, FigureOptions options) {
  Planner planner;
  if (exhibit.workup && kind == FigureKind::strategy) {
    planner.follow(exhibit.workup->scenario());
    planner.advance(mostStrategyStates);
    exhibit.workup->planner = &planner;
  }
  options.room = standardSize(kind);
  options.pixelRatio = 2;
  options.complete = true;
  return drawFigure(kind, exhibit, options);
}

std::string svgFile(FigureKind kind, Figure figure, std::string_view style) {
  constexpr double margin = 16;
  const Rect sheet{0, 0, figure.size.width + (2 * margin), std::ceil(figure.size.height) + (2 * margin)};
  Drawing drawing;
  drawing.add(Box{.rect = sheet, .fill = Ink::card});
  drawing.append(std::move(figure.drawing), {margin, margin});
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img">)"
      "\n<title>{2}</title>\n<desc>{3}</desc>\n{4}{5}\n</svg>\n",
      sheet.width, sheet.height, escapedText(say(titleOf(kind))), escapedText(trimmed(figure.description)),
      style.empty() ? "" : fmt::format("<style>{}</style>", style), svgElements(drawing, Palette::light()));
}

Expected<std::string> svgOf(const Scenario& scenario, FigureKind kind) {
  const bool ofOneTest =
      kind <= FigureKind::curve && !scenario.tests.empty() && (kind == FigureKind::curve || !needsWorkup(scenario));
  if (!ofOneTest && !std::ranges::contains(figuresOf(View::workup), kind))
    return at("figure", invalid(say(Str::figureNotInView, {figureName(kind)})).error());
  if (scenario.tests.empty() || (kind == FigureKind::curve && scenario.tests.size() > 1))
    return at("tests", invalid(say(scenario.tests.empty() ? Str::oneItemNeeded : Str::curveNeedsOneTest)).error());
  if (const auto evaluation = evaluate(scenario); !evaluation) return std::unexpected(evaluation.error());
  if (kind == FigureKind::strategy)
    if (const auto strategy = Strategy::begin(scenario); !strategy) return std::unexpected(strategy.error());
  const Document document{.scenario = scenario,
                          .pinned = {},
                          .display = {},
                          .view = ofOneTest ? View::test : View::workup,
                          .differential = {}};
  return svgFile(kind, standardFigure(kind, exhibitOf(document), {.room = {}}));
}

} // namespace bayeside
