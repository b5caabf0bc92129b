#include "core/figures/tree.hpp"

#include <algorithm>
#include <cmath>

#include "core/figures/grouping.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr double boxRadius = 8;
constexpr double narrowestWithKeyBeside = 520;

// A smooth step down from one point to another.
Line edge(Point from, Point to) {
  constexpr int segments = 16;
  Line line{.points = {}, .ink = Ink::line, .width = 1.25};
  for (int i = 0; i <= segments; ++i) {
    const double t = static_cast<double>(i) / segments;
    const double across = t * t * (3 - (2 * t));
    const double down = t * (1.5 - (1.5 * t) + (t * t));
    line.points.push_back({std::lerp(from.x, to.x, across), std::lerp(from.y, to.y, down)});
  }
  return line;
}

class Tree {
public:
  Tree(const Case& subject, const Frequencies& table, const FigureOptions& options)
      : subject_(subject), table_(table), options_(options), split_(options.display.tree),
        showsCounts_(options.display.treeNumbers == TreeNumbers::counts), width_(options.room.width),
        scale_(std::clamp(std::min(width_ / 560, options.room.height / 260), 1.0, 1.7)),
        gap_(width_ < 400 ? 5 : 12 * scale_), nodeHeight_(std::round(44 * scale_)), figure_{.size = options.room} {}

  Figure draw() && {
    const bool keyBeside = width_ >= narrowestWithKeyBeside;
    Drawing key;
    const Rect keyRoom = keyBeside ? Rect{0, 0, (width_ / 2) - (70 * scale_), 0} : Rect{0, 0, width_, 0};
    const double keyHeight =
        drawFractionKey(key, subject_, keyRoom, options_.display.treeNumbers, keyBeside ? Align::left : Align::centre);
    const double above = keyBeside ? std::max(0.0, keyHeight - nodeHeight_) : 0;
    const double below = frameMargin + (keyBeside ? 0 : keyHeight + 10);

    const double fixed = above + (2 * nodeHeight_) + leafHeight() + below;
    drop_ = std::floor(std::clamp((options_.room.height - fixed) / 2, 36 * scale_, 110 * scale_));
    const double height = fixed + (2 * drop_);
    figure_.size.height = std::max(options_.room.height, height);
    top_ = above + std::floor((figure_.size.height - height) / 2);

    drawNodes();
    if (options_.treeLevels == allTreeLevels)
      figure_.drawing.append(std::move(key),
                             {0, keyBeside ? top_ - above : leafRect(Groups::tp, split_).bottom() + 14});
    return std::move(figure_);
  }

private:
  double size(double points) const { return std::round(points * scale_); }
  double lineHeight() const { return size(14); }
  bool namesWrap() const { return textWidth(say(Str::falseNegativesInline), {size(12)}) > leafWidth_ - 8; }
  bool showsProducts() const { return !showsCounts_ && !namesWrap(); }
  double leafHeight() const { return nodeHeight_ + (namesWrap() || showsProducts() ? lineHeight() : 0); }

  Rect rootRect() const { return {(width_ / 2) - (60 * scale_), top_, 120 * scale_, nodeHeight_}; }

  Rect leafRect(Groups group, Split split) const {
    const int place =
        (overlap(group, halvesOf(split)[1]) ? 2 : 0) + (overlap(group, halvesOf(otherSplit(split))[1]) ? 1 : 0);
    return {frameMargin + (place * (leafWidth_ + gap_)), top_ + (2 * (nodeHeight_ + drop_)), leafWidth_, leafHeight()};
  }

  Rect halfRect(Groups half) const {
    const double middle = leafRect(groupsIn(half, split_)[0], split_).right() + (gap_ / 2);
    const double width = std::min((2 * leafWidth_) - 8, 170 * scale_);
    return {middle - (width / 2), top_ + nodeHeight_ + drop_, width, nodeHeight_};
  }

  std::string branchText(Groups part, Groups whole) const {
    // The branches of the forward tree are the inputs themselves.
    const auto chance = table_.chance(part, whole);
    if (chance && subject_.isConcealed() && split_ == Split::byDisease) return branchPercentText(*chance);
    return subject_.chanceText(chance, branchPercentText);
  }

  std::string amountText(Groups groups) const {
    if (showsCounts_) return subject_.peopleText(groups);
    return groups == Groups::everyone ? percentText(Probability(1)) : subject_.chanceText(table_.chance(groups));
  }

  // Returns the room left under the node's number.
  Rect drawAmount(Drawing& drawing, Groups groups, const Rect& node, Ink ink) const {
    Rect room = node.inset(1, 4 * scale_);
    const TextStyle style{{size(17), Weight::strong}, ink, Align::centre};
    const Rect line = room.cutTop(20 * scale_);
    drawing.add(
        fittedLabel(showsCounts_ ? peopleTextWithin(line.width, subject_, groups) : amountText(groups), line, style),
        groups);
    return room;
  }

  void drawCaption(Drawing& drawing, Groups groups, std::string_view text, Rect& room, Ink ink) const {
    drawing.add(fittedLabel(text, room.cutTop(lineHeight()), {{size(12)}, ink, Align::centre}), groups);
  }

  void drawInnerNode(Drawing& drawing, Groups groups, const Rect& node) {
    drawing.add(Box{node, boxRadius, Ink::page, Ink::border}, groups);
    Rect room = drawAmount(drawing, groups, node, hueOf(groups)).inset(3, 0);
    const bool isRoot = groups == Groups::everyone;
    drawCaption(drawing, groups, isRoot && !showsCounts_ ? say(Str::everyone) : subject_.nameOf(groups), room,
                Ink::text);
    if (!isRoot) figure_.parts.push_back({partId("node", groups), groups, node});
  }

  void drawLeaf(Groups group, Groups half) {
    const Rect target = leafRect(group, split_);
    const Rect node =
        Rect::around(between(leafRect(group, otherSplit(split_)).centre(), target.centre(), options_.regrouped),
                     {target.width, target.height});
    Drawing& drawing = figure_.drawing;
    const Ink ink = textInkOn(group);
    drawing.add(Box{node, boxRadius, fillOf(group)}, group);
    Rect room = drawAmount(drawing, group, node, ink);
    const std::string name = subject_.nameOf(group);
    const auto space = namesWrap() ? name.find(' ') : std::string::npos;
    drawCaption(drawing, group, name.substr(0, space), room, ink);
    if (space != std::string::npos) drawCaption(drawing, group, name.substr(space + 1), room, ink);
    const std::string product = say(Str::pathProduct, {branchText(half, Groups::everyone), branchText(group, half)});
    if (showsProducts() && table_.chance(group, half) && textWidth(product, {10}) <= room.width)
      drawCaption(drawing, group, product, room, ink);
    figure_.parts.push_back({partId("node", group), group, target});
  }

  // The probability interrupts its edge, so it has the child's whole width and no line runs through it.
  void drawBranch(Drawing& drawing, Groups part, Groups whole, const Rect& parent, const Rect& child) const {
    const Rect room{child.x, child.y - size(15) - 5, child.width, size(15)};
    drawing.add(edge({parent.centre().x, parent.bottom()}, {child.centre().x, room.y - 1}), part);
    drawing.add(fittedLabel(branchText(part, whole), room, {{size(13), Weight::strong}, Ink::muted, Align::centre}),
                part);
  }

  std::string describe(Groups part, Groups whole) const {
    const std::string named = say(Str::countOfGroup, {amountText(part), subject_.nameOf(part)});
    return whole == Groups::none ? named : say(Str::branchDescription, {named, branchText(part, whole)});
  }

  void describeSplit(Groups whole, const std::array<Groups, 2>& parts) {
    figure_.description += say(Str::splitDescription,
                               {describe(whole, Groups::none), describe(parts[0], whole), describe(parts[1], whole)});
  }

  void drawNodes() {
    drawInnerNode(figure_.drawing, Groups::everyone, rootRect());
    if (options_.treeLevels == 1) {
      figure_.description = describe(Groups::everyone, Groups::none);
      return;
    }
    describeSplit(Groups::everyone, halvesOf(split_));
    const Groups denominator = subject_.observed().groups;
    Drawing arriving;
    for (const Groups half : halvesOf(split_)) {
      drawBranch(arriving, half, Groups::everyone, rootRect(), halfRect(half));
      drawInnerNode(arriving, half, halfRect(half));
      if (options_.treeLevels < allTreeLevels) continue;
      describeSplit(half, groupsIn(half, split_));
      if (half == denominator) arriving.add(denominatorFrame(halfRect(half), boxRadius), half);
      for (const Groups group : groupsIn(half, split_)) {
        const Rect leaf = leafRect(group, split_);
        drawBranch(arriving, group, half, halfRect(half), leaf);
        drawLeaf(group, half);
        if (half != denominator && overlap(group, denominator)) arriving.add(denominatorFrame(leaf, boxRadius), group);
      }
    }
    figure_.drawing.append(std::move(arriving), {}, options_.regrouped);
  }

  const Case& subject_;
  const Frequencies& table_;
  const FigureOptions& options_;
  Split split_;
  bool showsCounts_;
  double width_;
  double scale_;
  double gap_;
  double leafWidth_ = (width_ - (2 * frameMargin) - (3 * gap_)) / 4;
  double nodeHeight_;
  double drop_ = 0;
  double top_ = 0;
  Figure figure_;
};

} // namespace

Figure drawTree(const Case& subject, const Frequencies& table, const FigureOptions& options) {
  return Tree(subject, table, options).draw();
}

} // namespace bayeside
