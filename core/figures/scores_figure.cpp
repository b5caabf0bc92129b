#include <algorithm>
#include <cmath>

#include "core/figures/callouts.hpp"
#include "core/figures/optima.hpp"
#include "core/figures/study_figures.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr double textRow = 18;
constexpr double gripRow = 28;
constexpr double axisRow = 34;
constexpr double footRow = 20;
constexpr double shortestHalf = 64;
constexpr double scoresMargin = 22;

// The sick rise from an axis, and the well hang from it. A cut-off then divides them into the four cells of the table.
class ScoresFigure {
public:
  ScoresFigure(const Tally& tally, const Case& subject, Size room, bool showsRisks)
      : tally_(tally), marker_(*tally.marker), subject_(subject), showsRisks_(showsRisks),
        isHigher_(marker_.direction() == Direction::higher) {
    const ScoreRange& range = marker_.range();
    const ByStatus total = marker_.roc().total();
    step_ = range.step(marker_.bells() ? 150 : std::clamp(3 * std::sqrt(total.total()), 20.0, 50.0));
    // Each whole score gets a bar that is centred on it.
    shift_ = !range.hasFractions && step_.size() == 1 ? 0.5 : 0;
    const double low = std::floor(range.low / step_.size());
    const double high = std::ceil(range.high / step_.size());
    // The bar that a score on an edge belongs to is on its positive side.
    first_ = low - (!isHigher_ && shift_ == 0 && !marker_.bells() && step_.times(low) >= range.low ? 1 : 0);
    bars_ = static_cast<int>(high - first_) +
            (shift_ > 0 || (isHigher_ && !marker_.bells() && step_.times(high) <= range.high) ? 1 : 0);
    const double half = std::max(shortestHalf, (room.height - (4 * textRow) - gripRow - axisRow - footRow - 8) / 2);
    upper_ = {scoresMargin, (2 * textRow) + gripRow, room.width - (2 * scoresMargin), std::floor(half)};
    lower_ = upper_.moved({0, upper_.height + axisRow});
    figure_.size = {room.width, lower_.bottom() + 8 + (2 * textRow) + footRow};
  }

  Figure draw(const Appraisal& appraisal, bool canDrag) && {
    findStrongBands();
    drawBars();
    drawAxis();
    for (const Optimum& optimum : optimaOf(appraisal, marker_))
      if (!showsRisks_) optimum.drawSymbol(figure_.drawing, {xOfCutoff(optimum.point.roundest()), upper_.bottom() + 9});
    for (std::size_t index = 0; index < tally_.cutoffs.size(); ++index) drawCutoff(index, canDrag);
    for (const double cutoff : tally_.cutoffs) drawCutoffValue(cutoff);
    drawCounts(Groups::sick, {0, 0, figure_.size.width, textRow}, textRow);
    drawCounts(Groups::well, {0, lower_.bottom() + 4 + textRow, figure_.size.width, textRow}, -textRow);
    const Study& study = *appraisal.study;
    std::string foot = canDrag ? say(showsRisks_ ? Str::riskAxisHint : Str::cutoffHint) : "";
    if (study.isSimulated() || appraisal.isSimulated()) foot = say(Str::simulatedNote);
    figure_.drawing.add(fittedLabel(foot, {0, figure_.size.height - footRow, figure_.size.width, footRow},
                                    {{12}, Ink::muted, Align::centre}));
    return std::move(figure_);
  }

private:
  std::string textOf(double score) const {
    return showsRisks_ ? fieldPercent(Probability(std::clamp(score, 0.0, 1.0))) : scoreText(score);
  }
  double edge(int bar) const { return step_.times(first_ + bar) - shift_; }
  double pixelsPerUnit() const { return upper_.width / (edge(bars_) - edge(0)); }
  double xOf(double score) const {
    return std::clamp(upper_.x + ((score - edge(0)) * pixelsPerUnit()), upper_.x, upper_.right());
  }
  double xOfCutoff(double cutoff) const {
    if (shift_ == 0) return xOf(cutoff);
    return xOf(isHigher_ ? std::ceil(cutoff) - shift_ : std::floor(cutoff) + shift_);
  }

  // The bars at the ends take in the outliers beyond them.
  ByStatus peopleIn(int bar) const {
    const bool clips = !marker_.bells();
    const double from = bar == 0 && clips ? -HUGE_VAL : edge(bar);
    const double to = bar + 1 == bars_ && clips ? HUGE_VAL : edge(bar + 1);
    return isHigher_ ? marker_.between(to, from) : marker_.between(from, to);
  }

  // Of several bands, those that raise the odds are drawn as positive.
  void findStrongBands() {
    edges_ = tally_.cutoffs;
    sortScores(edges_);
    edges_.erase(std::ranges::unique(edges_).begin(), edges_.end());
    for (const ByStatus rates : ratesOf(tally_.test.performance))
      strongBands_.push_back(edges_.size() == 1 ? strongBands_.empty() : rates.sick > rates.well);
  }

  bool isPositiveAt(double x) const {
    const auto isShortOf = [&](double cutoff) { return (x < xOfCutoff(cutoff)) == isHigher_; };
    return strongBands_[static_cast<std::size_t>(std::ranges::count_if(edges_, isShortOf))];
  }

  void drawBar(double left, double right, ByStatus heights) {
    for (std::size_t index = 0; index <= edges_.size(); ++index) {
      const double end = index < edges_.size() ? std::clamp(xOfCutoff(edges_[index]), left, right) : right;
      if (end == left) continue;
      const Groups result = isPositiveAt((left + end) / 2) ? Groups::positive : Groups::negative;
      for (const auto& [group, rect] :
           {std::pair{result & Groups::sick, Rect{left, upper_.bottom() - heights.sick, end - left, heights.sick}},
            std::pair{result & Groups::well, Rect{left, lower_.y, end - left, heights.well}}})
        if (rect.height >= 0.25) figure_.drawing.add(Box{.rect = rect, .fill = iconInkOf(group)}, group);
      left = end;
    }
  }

  void drawBars() {
    const ByStatus total = marker_.roc().total();
    std::vector<ByStatus> shares;
    double tallest = 0;
    figure_.table = {{say(Str::fromColumn), say(Str::toColumn), say(Str::bandSick), say(Str::bandWell)}};
    for (int bar = 0; bar < bars_; ++bar) {
      const auto [sick, well] = peopleIn(bar);
      shares.push_back({sick / total.sick, well / total.well});
      tallest = std::max({tallest, shares.back().sick, shares.back().well});
      if (marker_.bells()) continue;
      const auto end = [&](int at) {
        return at == 0 || at == bars_ ? TableCell(at == 0 ? "−∞" : "∞") : TableCell(textOf(edge(at)), edge(at));
      };
      figure_.table.push_back({end(bar), end(bar + 1), {countText(sick), sick}, {countText(well), well}});
    }
    if (marker_.bells()) figure_.table.clear();
    // One patient among a million is still to be seen.
    const auto height = [&](double share) {
      return std::max(share > 0 && !marker_.bells() ? 1.0 : 0.0, upper_.height * share / tallest);
    };
    const double gap = marker_.bells() ? 0 : 0.5;
    Line sickCurve{{}, Ink::tp, 2};
    Line wellCurve{{}, Ink::fp, 2};
    for (int bar = 0; const ByStatus share : shares) {
      const double left = xOf(edge(bar));
      const double right = xOf(edge(++bar));
      drawBar(left + gap, right - gap, {height(share.sick), height(share.well)});
      sickCurve.points.push_back({(left + right) / 2, upper_.bottom() - height(share.sick)});
      wellCurve.points.push_back({(left + right) / 2, lower_.y + height(share.well)});
    }
    if (!marker_.bells()) return;
    figure_.drawing.add(std::move(sickCurve), Groups::sick);
    figure_.drawing.add(std::move(wellCurve), Groups::well);
  }

  void drawTick(const std::string& text, double x) {
    const Font font{11};
    const double width = std::min(textWidth(text, font) + 6, figure_.size.width);
    const double left = std::clamp(x - (width / 2), 0.0, figure_.size.width - width);
    const Label label = fittedLabel(text, {left, lower_.y - 18, width, 14}, {font, Ink::muted, Align::centre});
    if (!taken_.drawIfFree(figure_.drawing, label)) return;
    taken_.add(label.bounds().inset(-8, 0));
    figure_.drawing.add(Line{{{x, lower_.y - 3}, {x, lower_.y}}, Ink::line});
  }

  void drawAxis() {
    for (const double y : {upper_.bottom(), lower_.y})
      figure_.drawing.add(Line{{{upper_.x, y}, {upper_.right(), y}}, Ink::line});
    const auto hasBeyond = [&](double score, bool above) {
      const Outcomes people = marker_.outcomes(score);
      return !marker_.bells() && people.of(above == isHigher_ ? Groups::positive : Groups::negative) > 0;
    };
    const double lowest = edge(0) + shift_;
    const double highest = edge(bars_) - shift_;
    if (hasBeyond(edge(0), false)) drawTick(say(Str::orLess, {textOf(lowest)}), xOf(lowest));
    if (hasBeyond(edge(bars_), true)) drawTick(say(Str::orMore, {textOf(highest)}), xOf(highest));
    const RoundStep ticks = marker_.range().step(upper_.width / 44);
    for (auto tick = std::llround(std::ceil(edge(0) / ticks.size()));
         ticks.times(static_cast<double>(tick)) <= edge(bars_); ++tick)
      drawTick(textOf(ticks.times(static_cast<double>(tick))), xOf(ticks.times(static_cast<double>(tick))));
  }

  void drawCutoff(std::size_t index, bool canDrag) {
    const double x = xOfCutoff(tally_.cutoffs[index]);
    const Point ring{x, upper_.y - (gripRow / 2)};
    figure_.drawing.add(Line{{ring, {x, upper_.bottom()}}, Ink::text, 2});
    figure_.drawing.add(Line{{{x, lower_.y}, {x, lower_.bottom()}}, Ink::text, 2});
    const Box mark = canDrag ? circle(ring, 10, Ink::card, Ink::text, 2.5) : circle(ring, 4, Ink::text);
    figure_.drawing.add(mark);
    taken_.add(mark.rect);
    if (canDrag)
      figure_.grips.push_back(
          {{showsRisks_ ? Field::lowRisk : Field::cutoff, index},
           {x - (touchSize / 2), ring.y - (touchSize / 2), touchSize, lower_.bottom() - ring.y + (touchSize / 2)},
           std::clamp(tally_.cutoffs[index], edge(0), edge(bars_)),
           pixelsPerUnit()});
  }

  void drawCutoffValue(double cutoff) {
    const Font font{14, Weight::strong};
    const std::string text = say(isHigher_ ? Str::atLeast : Str::atMost, {textOf(cutoff)});
    const double width = textWidth(text, font);
    for (const bool isRight : {isHigher_, !isHigher_}) {
      const Rect room{xOfCutoff(cutoff) + (isRight ? 15 : -15 - width), upper_.y - gripRow, width, gripRow};
      if (room.x >= 0 && room.right() <= figure_.size.width &&
          taken_.drawIfFree(figure_.drawing, fittedLabel(text, room, {font})))
        return;
    }
  }

  // A group's name, and next to it, towards the bars, its two cells.
  void drawCounts(Groups status, const Rect& nameRow, double towardsBars) {
    const Outcomes people = marker_.outcomes(tally_.cutoffs.front());
    const auto amount = [&](Groups groups) {
      const auto share = Probability::share(people.of(groups), people.of(without(status, groups)));
      return marker_.bells() ? percentText(share.value_or(Probability())) : countText(people.of(groups));
    };
    const std::string name =
        say(Str::countOfGroup, {marker_.bells() ? say(Str::everyone) : amount(status), subject_.nameOf(status)});
    figure_.drawing.add(fittedLabel(name, nameRow, {{13, Weight::strong}, hueOf(status), Align::centre}), status);
    figure_.description += say(Str::spokenAnswer, {name, ""});
    if (resultCount(tally_.test.performance) > 2) return;
    Rect row = nameRow.moved({0, towardsBars});
    for (const bool isLeft : {true, false}) {
      const Groups group = status & (isLeft == isHigher_ ? Groups::negative : Groups::positive);
      const std::string text = say(Str::errorAt, {say(specOf(countFieldOf(group)).label), amount(group)});
      figure_.drawing.add(fittedLabel(text, row.cutLeft(figure_.size.width / 2).inset(2, 0),
                                      {{13}, Ink::text, isLeft ? Align::left : Align::right}),
                          group);
      figure_.description += say(Str::spokenAnswer, {text, ""});
    }
  }

  const Tally& tally_;
  const Marker& marker_;
  const Case& subject_;
  bool showsRisks_;
  bool isHigher_;
  // The bars are `step_` wide, and the first begins at `first_` steps less `shift_`.
  RoundStep step_;
  double shift_ = 0;
  double first_ = 0;
  int bars_ = 0;
  Rect upper_;
  Rect lower_;
  // The cut-offs from the lowest up, and the bands from the most disease-like on.
  std::vector<double> edges_;
  std::vector<bool> strongBands_;
  Obstacles taken_;
  Figure figure_;
};

} // namespace

Figure drawScores(const Appraisal& appraisal, const Tally& tally, const Case& subject, const FigureOptions& options) {
  return ScoresFigure(tally, subject, options.room, appraisal.validation != nullptr)
      .draw(appraisal, !options.embed.locks(Field::cutoff) && options.isLive);
}

} // namespace bayeside
