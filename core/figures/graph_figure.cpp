#include <algorithm>
#include <cmath>

#include "core/base/order.hpp"
#include "core/base/unicode.hpp"
#include "core/figures/arcs.hpp"
#include "core/figures/network_figures.hpp"
#include "core/figures/tags.hpp"
#include "core/network/layout.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr double leastHeight = 280;
// From afar, up to this many nodes in sight are drawn as their names.
constexpr std::size_t mostNamed = 150;
constexpr Font farFont{11, Weight::strong};
// Each arc is tried against each card.
constexpr std::size_t mostCardsAvoided = 40;

class GraphFigure {
public:
  GraphFigure(const Reasoning& reasoning, bool isConcealed, const FigureOptions& options, const Viewport& viewport)
      : consultation_(*reasoning.consultation), network_(reasoning.network()), reasoner_(*reasoning.reasoner),
        beliefs_(isConcealed ? nullptr : reasoner_.beliefs()), options_(options), view_(options.graph),
        viewport_(viewport), zoom_(viewport.zoom()), seen_(network_.size(), nowhere) {
    for (const auto [node, state] : consultation_.findings) seen_[node] = state;
    cards_.reserve(network_.size());
    for (std::size_t node = 0; node < network_.size(); ++node) cards_.push_back(viewport.cardOf(node));
    isNamed_ = viewport.isDetailed() || fitCardsToNames();
  }

  Figure draw() && {
    const Rect frame = viewport_.frame();
    figure_.size = {frame.width, frame.height};
    if (options_.isLive) {
      add(Box{frame, 8, Ink::page});
      add(Clip{frame});
    }
    std::size_t arcs = 0;
    for (std::size_t node = 0; node < network_.size(); ++node)
      for (const std::size_t parent : network_[node].parents) {
        arc(parent, node);
        ++arcs;
      }
    for (std::size_t node = 0; node < network_.size(); ++node)
      if (cards_[node].inset(-10).intersects(frame)) card(node);
    pendingArcs();
    if (options_.isLive) add(Clip{});
    else tabulate();
    figure_.description = say(Str::graphDescription, {countText(network_.size()), countText(arcs)});
    return std::move(figure_);
  }

private:
  void add(decltype(Mark::shape) shape) { figure_.drawing.add(std::move(shape)); }

  // False if few names would be legible.
  bool fitCardsToNames() {
    std::vector<std::size_t> inSight;
    for (std::size_t node = 0; node < cards_.size(); ++node)
      if (cards_[node].inset(-60, 0).intersects(viewport_.frame())) inSight.push_back(node);
    if (inSight.size() > mostNamed) return false;
    std::vector<Tag> tags;
    tags.reserve(inSight.size());
    for (const std::size_t node : inSight) tags.push_back({cards_[node], textWidth(network_[node].title(), farFont)});
    if (!fitTags(tags, viewport_.frame().width)) return false;
    for (std::size_t index = 0; index < tags.size(); ++index) cards_[inSight[index]] = tags[index].rect;
    return true;
  }

  // Whole pixels, since each size is rendered into the font's atlas.
  Font fontOf(double size, Weight weight) const { return {std::max(10.0, std::floor(size * zoom_)), weight}; }

  void write(std::string_view text, const Rect& room, TextStyle style) {
    const Label label = fittedLabel(
        ellipsised(shortened(text, 60), {std::max(10.0, style.font.size - 2), style.font.weight}, room.width), room,
        style);
    // The browser draws what the font lacks, and would not cut it off.
    if (fontCovers(label.text) || viewport_.frame().contains(room)) add(label);
  }

  void spot(Spot::Kind kind, Observation about, const Rect& rect) {
    if (options_.isLive && rect.intersects(viewport_.frame())) figure_.spots.push_back({kind, about, rect});
  }

  ArcStyle styleOf(Ink ink, double width) const {
    return {ink, std::max(1.0, width * std::min(1.0, zoom_)), isNamed_ ? std::max(6.0, 11 * zoom_) : 0};
  }

  std::span<const Rect> obstacles() const {
    return cards_.size() <= mostCardsAvoided ? std::span<const Rect>(cards_) : std::span<const Rect>();
  }

  void arc(std::size_t from, std::size_t to) {
    if (!viewport_.frame()
             .inset(-cardWidth * std::max(0.4, zoom_))
             .isCrossedBy(cards_[from].centre(), cards_[to].centre()))
      return;
    ArcStyle style = styleOf(Ink::line, 1.75);
    if (from == view_.selected || to == view_.selected) style = styleOf(Ink::link, 2.25);
    const auto step = std::ranges::find(view_.cycle, from);
    if (view_.cycle.end() - step > 1 && step[1] == to) style = styleOf(Ink::alarm, 3);
    drawArc(figure_.drawing, cards_[from], cards_[to], obstacles(), style);
  }

  void pendingArcs() {
    if (view_.cycle.size() > 1) {
      ArcStyle style = styleOf(Ink::alarm, 2.5);
      style.dash = 6;
      // Clear of the arc that goes the other way.
      style.bow = view_.cycle.size() == 2 ? 0.5 : 0;
      drawArc(figure_.drawing, cards_[view_.cycle.back()], cards_[view_.cycle.front()], obstacles(), style);
    }
    if (!view_.wire) return;
    if (const auto& end = view_.wire->end)
      drawArc(figure_.drawing, cards_[view_.wire->from], Rect::around(*end, {1, 1}), {}, styleOf(Ink::link, 2.5));
  }

  Ink borderOf(std::size_t node) const {
    if (std::ranges::contains(view_.cycle, node) ||
        (seen_[node] != nowhere && std::ranges::contains(reasoner_.conflict(), node, &Observation::node)))
      return Ink::alarm;
    if (node == view_.selected || (view_.wire && view_.wire->from == node)) return Ink::link;
    return node == consultation_.diagnosis.node ? Ink::tp : Ink::line;
  }

  void card(std::size_t node) {
    Rect rest = cards_[node];
    const Ink border = borderOf(node);
    const bool isSeen = seen_[node] != nowhere;
    if (!isNamed_) {
      add(Box{Rect::around(rest.centre(), {std::max(3.0, rest.width), std::max(3.0, rest.height)}), 0,
              border != Ink::line ? border : (isSeen ? Ink::text : Ink::tnIcon)});
      return;
    }
    const bool isDetailed = viewport_.isDetailed();
    add(Box{rest, std::max(4.0, 10 * zoom_), isSeen && !isDetailed ? Ink::tn : Ink::card, border,
            border == Ink::line ? 1.0 : 2.0});
    if (!isDetailed) {
      if (rest.width >= 20) write(network_[node].title(), rest.inset(3, 0), {farFont, Ink::text, Align::centre});
      return;
    }
    const Rect title = rest.cutTop(cardTitleHeight * zoom_);
    write(network_[node].title(), title.inset(10 * zoom_, 0), {fontOf(15, Weight::strong)});
    spot(Spot::Kind::title, {node}, title);
    for (const std::size_t state : statesShown(node)) stateRow({node, state}, rest.cutTop(cardRowHeight * zoom_));
    if (const std::size_t count = network_[node].states.size(); count > mostCardRows)
      write(say(Str::listRest, {std::to_string(count - mostCardRows + 1)}),
            rest.cutTop(cardRowHeight * zoom_).inset(10 * zoom_, 0), {fontOf(13, Weight::regular), Ink::muted});
    if (options_.isLive && !options_.embed.locks(List::diseases)) port(node);
  }

  // Of many, the likeliest.
  std::vector<std::size_t> statesShown(std::size_t node) const {
    std::vector<double> weights(network_[node].states.size());
    if (weights.size() <= mostCardRows) return largestFirst(weights);
    if (beliefs_) std::ranges::copy(beliefs_->of(node), weights.begin());
    if (seen_[node] != nowhere) weights[seen_[node]] = 2;
    std::vector<std::size_t> order = largestFirst(weights);
    order.resize(mostCardRows - 1);
    return order;
  }

  void stateRow(Observation about, const Rect& row) {
    spot(Spot::Kind::state, about, row);
    const std::string& name = network_[about.node].states[about.state];
    const bool isDiagnosis = about == consultation_.diagnosis;
    Rect room = row.inset(10 * zoom_, 0);
    if (seen_[about.node] == about.state) {
      add(Box{row.inset(4 * zoom_, zoom_), 6 * zoom_, isDiagnosis ? Ink::tp : Ink::fp});
      const auto [x, y] = room.cutRight(16 * zoom_).centre();
      add(Line{{{x - (5 * zoom_), y}, {x - (1.5 * zoom_), y + (4 * zoom_)}, {x + (5 * zoom_), y - (4 * zoom_)}},
               Ink::onStrong,
               2 * zoom_});
      write(name, room, {fontOf(14, Weight::strong), Ink::onStrong});
      return;
    }
    const bool hasChance = beliefs_ != nullptr && seen_[about.node] == nowhere;
    Rect words = hasChance ? room.cutTop(21 * zoom_) : room;
    if (hasChance) {
      const std::size_t first = figure_.drawing.marks.size();
      chance(about, words, room.cutTop(6 * zoom_));
      for (Mark& mark : std::span(figure_.drawing.marks).subspan(first))
        mark.opacity = reasoner_.hasCurrentBeliefs() ? 1 : 0.35;
    }
    write(name, words, {fontOf(14, Weight::regular), seen_[about.node] == nowhere ? Ink::text : Ink::muted});
  }

  // Its number takes the right of `words`. A notch stays where the bar ended before the findings last changed.
  void chance(Observation about, Rect& words, const Rect& track) {
    const Probability now = beliefs_->of(about);
    const std::string text = percentText(now);
    const Font font = fontOf(14, Weight::strong);
    const bool isDiagnosis = about == consultation_.diagnosis;
    add(fittedLabel(text, words.cutRight(std::min(0.7 * words.width, textWidth(text, font) + 3)),
                    {font, isDiagnosis ? Ink::tp : Ink::text, Align::right}));
    add(Box{track, 0, Ink::track});
    if (now.value() > 0)
      add(Box{Rect(track).cutLeft(std::max(1.0, track.width * now.value())), 0, isDiagnosis ? Ink::tp : Ink::fp});
    const Beliefs* earlier = reasoner_.earlier();
    if (earlier == nullptr || percentText(earlier->of(about)) == text) return;
    const double before = earlier->of(about).value();
    add(Box{Rect::around({track.x + (track.width * before), track.centre().y}, {3 * zoom_, 9 * zoom_}), 0, Ink::text});
    const auto [x, y] = words.cutRight(12 * zoom_).centre();
    const double way = (now.value() > before ? 4 : -4) * zoom_;
    add(Area{{{x, y - way}, {x + way, y + way}, {x - way, y + way}}, Ink::muted});
  }

  void port(std::size_t node) {
    const Rect area = viewport_.portOf(node);
    const Point centre{area.centre().x, cards_[node].bottom() + (2 * zoom_)};
    const double radius = std::clamp(8 * zoom_, 5.0, 11.0);
    const bool isInUse = view_.wire && view_.wire->from == node;
    add(circle(centre, radius, isInUse ? Ink::link : Ink::card, Ink::link, 1.25));
    const Ink ink = isInUse ? Ink::onStrong : Ink::link;
    const double arm = radius / 2;
    add(Line{{{centre.x, centre.y - arm}, {centre.x, centre.y + arm}}, ink, 1.25});
    add(Line{{{centre.x - arm, centre.y}, {centre.x, centre.y + arm}, {centre.x + arm, centre.y}}, ink, 1.25});
    spot(Spot::Kind::port, {node}, area);
  }

  void tabulate() {
    figure_.table = {
        {say(Str::nodeColumn), say(Str::stateName), say(Str::probabilityColumn), say(Str::observedColumn)}};
    for (std::size_t node = 0; node < network_.size(); ++node)
      for (std::size_t state = 0; state < network_[node].states.size(); ++state) {
        const bool isKnown = beliefs_ != nullptr && reasoner_.hasCurrentBeliefs();
        figure_.table.push_back({network_[node].title(), network_[node].states[state],
                                 isKnown ? TableCell("", beliefs_->of(node)[state]) : TableCell(),
                                 seen_[node] == state ? say(Str::stateYes) : ""});
      }
  }

  const Consultation& consultation_;
  const Network& network_;
  const Reasoner& reasoner_;
  const Beliefs* beliefs_;
  const FigureOptions& options_;
  const GraphView& view_;
  const Viewport& viewport_;
  double zoom_;
  bool isNamed_ = true;
  // Each node's finding and card.
  std::vector<std::size_t> seen_;
  std::vector<Rect> cards_;
  Figure figure_{};
};

} // namespace

Figure drawGraph(const Reasoning& reasoning, bool isConcealed, const FigureOptions& options) {
  const Consultation& consultation = *reasoning.consultation;
  // A file leaves room for the arcs that bow.
  const Rect all = boundsOf(consultation).inset(-40, -8);
  const Viewport viewport =
      options.isLive
          ? Viewport(consultation, {options.room.width, std::max(options.room.height, leastHeight)},
                     options.graph.viewpoint)
          : Viewport(consultation, {std::max(all.width, options.room.width), all.height}, Viewpoint{all.centre(), 1});
  return GraphFigure(reasoning, isConcealed, options, viewport).draw();
}

} // namespace bayeside
