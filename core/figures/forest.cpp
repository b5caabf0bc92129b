#include <algorithm>
#include <cmath>

#include "core/explain/appraisal_answer.hpp"
#include "core/figures/callouts.hpp"
#include "core/figures/paragraph.hpp"
#include "core/figures/study_figures.hpp"
#include "core/probability/wording.hpp"
#include "core/study/fisher.hpp"

namespace bayeside {
namespace {

constexpr double narrowestInLine = 560;
constexpr double forestRowHeight = 40;

struct ForestRow {
  Str name;
  Str gloss;
  Measure measure;
};

// Rows that share a scale.
struct Section {
  enum class Kind : std::uint8_t { shares, ratios, index } kind;
  std::vector<ForestRow> rows;
  std::string title{};
};

std::string methodName(IntervalMethod method) {
  constexpr std::array names{Str::methodExact, Str::methodWilson,    Str::methodSimel,    Str::methodKoopman,
                             Str::methodWoolf, Str::methodCornfield, Str::methodMercaldo, Str::methodNewcombe};
  return say(names[std::to_underlying(method)]);
}

class Forest {
public:
  Forest(Figure& figure, double width) : figure_(figure), room_{0, 0, width, 0}, inLine_(width >= narrowestInLine) {
    figure.table = {{say(Str::measureColumn), say(Str::valueColumn), say(Str::lowColumn), say(Str::highColumn),
                     say(Str::methodColumn)}};
  }

  double height() const { return room_.y; }

  void add(const Section& section) {
    kind_ = section.kind;
    // What lies beyond four factors of 10 gets an arrow.
    decades_ = 1;
    for (const ForestRow& row : section.rows) {
      const Estimate estimate = row.measure.value_or(Estimate{1});
      const Limits limits = estimate.limits.value_or(Limits{1, 1});
      for (const double value : {estimate.value, limits.low, limits.high})
        if (value > 0 && std::isfinite(value))
          decades_ = std::clamp(static_cast<int>(std::ceil(std::abs(std::log10(value)))), decades_, 4);
    }
    if (!section.title.empty())
      room_.cutTop(
          drawParagraph(figure_.drawing, {section.title}, room_.moved({0, 4}), {{13, Weight::strong}, Ink::muted}) + 6);
    for (const ForestRow& row : section.rows) add(row, section.title);
    drawTicks();
  }

  void addP(double p) {
    const Rect row = room_.cutTop(forestRowHeight);
    figure_.addTerm(Str::fisherP, Str::fisherGloss, {row.x, row.y, row.width / 2, 22}, {14});
    figure_.drawing.add(fittedLabel(pText(p), {row.centre().x, row.y, row.width / 2, 22},
                                    {{15, Weight::strong}, Ink::text, Align::right}));
    figure_.drawing.add(fittedLabel(say(Str::fisherMethod), {row.x, row.y + 22, row.width, 14}, {{11}, Ink::muted}));
    figure_.table.push_back({say(Str::fisherP), {pText(p), p}, {}, {}, say(Str::fisherMethod)});
  }

  void addNote(Str note) { room_.cutTop(drawParagraph(figure_.drawing, compose(note), room_, {{13}, Ink::muted}) + 6); }

  void addRule() {
    figure_.drawing.add(Line{{{0, room_.y + 3}, {room_.right(), room_.y + 3}}, Ink::border});
    room_.cutTop(8);
  }

private:
  static std::string shareText(double value) { return percentText(Probability(value)); }
  static std::string timesText(double value) { return ratioText({value}); }
  static std::string indexText(double value) { return numberText(value, 2); }
  auto wording() const { return std::array{shareText, timesText, indexText}[std::to_underlying(kind_)]; }

  double left() const { return inLine_ ? 150 : 112; }
  double right() const { return room_.width - (inLine_ ? 170 : 20); }
  double placeOf(double value) const {
    if (kind_ == Section::Kind::shares) return value;
    return (1 + (kind_ == Section::Kind::index ? value : std::log10(value) / decades_)) / 2;
  }
  double xOf(double value) const { return left() + ((right() - left()) * std::clamp(placeOf(value), 0.0, 1.0)); }

  void drawEstimate(const Estimate& estimate, double y) {
    Drawing& drawing = figure_.drawing;
    drawing.add(Line{{{left(), y}, {right(), y}}, Ink::border});
    const double middle = (left() + right()) / 2;
    if (kind_ != Section::Kind::shares) drawing.add(Line{{{middle, y - 7}, {middle, y + 7}}, Ink::line});
    const auto [low, high] = estimate.limits.value_or(Limits{estimate.value, estimate.value});
    drawing.add(Line{{{xOf(low), y}, {xOf(high), y}}, Ink::text, 2});
    for (const double end : {low, high}) {
      const double place = placeOf(end);
      const double x = xOf(end);
      if (place > 1) drawing.add(Area{{{x - 2, y - 5}, {x + 7, y}, {x - 2, y + 5}}, Ink::text});
      if (place < 0) drawing.add(Area{{{x + 2, y + 5}, {x - 7, y}, {x + 2, y - 5}}, Ink::text});
    }
    if (const double place = placeOf(estimate.value); place >= 0 && place <= 1)
      drawing.add(circle({xOf(estimate.value), y}, 4.5, Ink::tp));
  }

  void add(const ForestRow& row, const std::string& title) {
    Rect upper = room_.cutTop(forestRowHeight);
    const Rect lower{upper.x, upper.y + 22, upper.width, 14};
    upper.height = 22;
    upper.cutLeft(figure_.addTerm(row.name, row.gloss, upper, {14}) + 8);
    auto& cells =
        figure_.table.emplace_back(1, title.empty() ? say(row.name) : say(Str::labelFor, {say(row.name), title}));
    cells.resize(figure_.table.front().size());
    if (!row.measure) {
      cells[1] = say(Str::undefined);
      cells[4] = say(row.measure.error());
      figure_.drawing.add(fittedLabel(cells[1].text, upper, {{14}, Ink::text, Align::right}));
      figure_.drawing.add(fittedLabel(cells[4].text, lower, {{12}, Ink::muted, Align::right}));
      return;
    }
    const Estimate& estimate = *row.measure;
    const auto cell = [&](double value) { return TableCell(wording()(value), value); };
    cells[1] = cell(estimate.value);
    cells[4] = methodName(estimate.method);
    if (estimate.limits) {
      cells[2] = cell(estimate.limits->low);
      cells[3] = cell(estimate.limits->high);
    }
    const std::string interval = estimate.limits ? limitsText(*estimate.limits, wording()) : say(Str::noLimits);
    const Font strong{15, Weight::strong};
    figure_.drawing.add(fittedLabel(cells[4].text, {0, lower.y, left() - 10, lower.height}, {{11}, Ink::muted}));
    const Rect value = upper.cutRight(textWidth(cells[1].text, strong) + 10);
    figure_.drawing.add(fittedLabel(cells[1].text, value, {strong, Ink::text, Align::right}));
    const bool isUnder = inLine_;
    if (isUnder) upper = {right() + 12, lower.y, room_.width - right() - 12, lower.height};
    // The widest intervals would be cut short beside the widest values.
    if (textWidth(interval, {10}) <= upper.width)
      figure_.drawing.add(fittedLabel(interval, upper, {{12}, Ink::muted, Align::right}));
    drawEstimate(estimate, inLine_ ? lower.y - 3 : lower.centre().y + 1);
  }

  void drawTicks() {
    std::vector<double> ticks{0.5, 0, 1, 0.25, 0.75};
    if (kind_ == Section::Kind::index) ticks = {0, -1, 1};
    if (kind_ == Section::Kind::ratios) ticks = {1};
    for (int power = decades_; kind_ == Section::Kind::ratios && power > 0; --power)
      ticks.insert(ticks.end(), {RoundStep{1, power}.size(), RoundStep{1, -power}.size()});
    const Rect row = room_.cutTop(18);
    Obstacles taken;
    for (const double tick : ticks)
      taken.drawIfFree(figure_.drawing, fittedLabel(wording()(tick), Rect::around({xOf(tick), row.y + 6}, {40, 0}),
                                                    {{11}, Ink::muted, Align::centre}));
  }

  Figure& figure_;
  Rect room_;
  bool inLine_;
  Section::Kind kind_ = Section::Kind::shares;
  int decades_ = 1;
};

} // namespace

Figure drawForest(const Outcomes& counts, const Methods& methods, Probability prior, const FigureOptions& options) {
  using enum Section::Kind;
  const auto share = [&](Groups part, Groups whole) { return shareOf(counts, part, whole, methods); };
  Figure figure{.size = options.room, .description = say(Str::caseControlNote)};
  Forest forest(figure, options.room.width);
  forest.add({shares,
              {{Str::sensitivity, Str::sensitivityGloss, share(Groups::tp, Groups::sick)},
               {Str::specificity, Str::specificityGloss, share(Groups::tn, Groups::well)}}});
  forest.add({index, {{Str::youdenIndex, Str::youdenIndexGloss, youdenOf(counts, methods)}}});
  forest.addRule();
  forest.add({ratios,
              {{Str::lrPositive, Str::lrPositiveGloss, ratioOf(counts, Result::positive, methods)},
               {Str::lrNegative, Str::lrNegativeGloss, ratioOf(counts, Result::negative, methods)},
               {Str::oddsRatio, Str::oddsRatioGloss, oddsRatioOf(counts, methods)}}});
  forest.addP(fisherP(counts));
  forest.addRule();
  forest.add({shares,
              {{Str::ppv, Str::ppvGloss, predictiveValueOf(counts, Result::positive, prior, methods)},
               {Str::npv, Str::npvGloss, predictiveValueOf(counts, Result::negative, prior, methods)}},
              say(Str::atYourPrior, {percentText(prior)})});
  forest.addRule();
  forest.add({shares,
              {{Str::prevalence, Str::prevalenceGloss, share(Groups::sick, Groups::everyone)},
               {Str::ppv, Str::ppvGloss, share(Groups::tp, Groups::positive)},
               {Str::npv, Str::npvGloss, share(Groups::tn, Groups::negative)},
               {Str::accuracy, Str::accuracyGloss, shareRight(counts, methods)}},
              say(Str::inThisStudy)});
  forest.addNote(Str::caseControlNote);
  figure.size.height = forest.height();
  return figure;
}

} // namespace bayeside
