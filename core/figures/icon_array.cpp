#include "core/figures/icon_array.hpp"

#include <algorithm>
#include <cmath>

#include "core/figures/grouping.hpp"

namespace bayeside {
namespace {

constexpr double bandGap = 8;
constexpr double iconLabelHeight = 14;
constexpr double labelGap = 4;
constexpr Font countFont{12, Weight::strong};
constexpr Font nameFont{12};

struct Stripe {
  Groups half = Groups::none;
  double top = 0;
  std::array<Groups, 2> groups{};
  std::array<Icons, 2> blocks{};

  double bottom() const { return std::max(blocks[0].bounds().bottom(), blocks[1].bounds().bottom()); }
};

using Stripes = std::array<Stripe, 2>;

class IconArray {
public:
  IconArray(const Case& subject, const Frequencies& table, const Rect& room)
      : subject_(subject), counts_(table.among(std::min(table.population(), mostIcons)).people()),
        room_(room.inset(frameMargin, 0)), labelsWrap_(std::ranges::any_of(fourGroups, [&](Groups group) {
          return labelWidth(group) > (room_.width - blockGap) / 2;
        })) {}

  Stripes layOut(Split split, double pitch) const {
    Stripes bands;
    double top = room_.y;
    for (std::size_t i = 0; i < bands.size(); ++i) {
      Stripe& band = bands[i];
      band = {.half = halvesOf(split)[i], .top = top, .groups = groupsIn(halvesOf(split)[i], split)};
      const std::array counts{counts_.of(band.groups[0]), counts_.of(band.groups[1])};
      const auto columns = shareColumns(counts, static_cast<int>((room_.width - blockGap) / pitch));
      for (std::size_t side = 0; side < 2; ++side) {
        band.blocks[side] = {.origin = {room_.x, top + headingHeight()},
                             .pitch = pitch,
                             .columns = columns[side],
                             .count = static_cast<int>(counts[side]),
                             .shape = shapeAt(pitch),
                             .ink = iconInkOf(band.groups[side])};
      }
      band.blocks[1].origin.x = room_.right() - band.blocks[1].bounds().width;
      top = std::max(band.bottom() + bandGap, band.top + touchSize);
    }
    return bands;
  }

  // The largest pitch at which both orders fit, so that regrouping only moves the icons.
  double fittingPitch(double pixelRatio) const {
    // At half pixels the pattern repeats every second icon, which is too fine to be seen.
    const double step = 0.5 / pixelRatio;
    const double ideal = std::sqrt(room_.width * std::max(room_.height, 0.0) / counts_.of(Groups::everyone));
    const int fewestSteps = static_cast<int>(std::ceil(smallestPitch / step));
    int steps = std::max(fewestSteps, static_cast<int>(std::min(ideal, largestPitch) / step));
    const auto fits = [&](Split split) {
      return layOut(split, steps * step)[1].bottom() + frameMargin <= room_.bottom();
    };
    while (steps > fewestSteps && !(fits(Split::byDisease) && fits(Split::byResult))) --steps;
    return steps * step;
  }

  void drawHeading(Drawing& drawing, const Stripe& band) const {
    Rect room{room_.x, band.top, room_.width, headingHeight()};
    const TextStyle title{{13, Weight::strong}, Ink::text};
    drawing.add(fittedLabel(subject_.namedPeopleText(band.half), room.cutTop(iconLabelHeight + 1), title), band.half);
    drawGroupLabel(drawing, band.groups[0], room.cutLeft((room_.width - blockGap) / 2), Align::left);
    drawGroupLabel(drawing, band.groups[1], room.cutRight((room_.width - blockGap) / 2), Align::right);
  }

  // The block with its label, which makes even a single dot easy to point at.
  Rect areaOf(const Stripe& band, std::size_t side) const {
    const Rect block = band.blocks[side].bounds();
    const Rect other = band.blocks[1 - side].bounds();
    const double width =
        std::max({block.width, touchSize, std::min(room_.width / 3, room_.width - blockGap - other.width)});
    // A block that fills the band gives way to its small neighbour's area.
    const double own = std::min(width, room_.width - touchSize);
    return {side == 0 ? room_.x : room_.right() - own, band.top, own, std::max(block.bottom() - band.top, touchSize)};
  }

private:
  double headingHeight() const { return 1 + (iconLabelHeight * (labelsWrap_ ? 3 : 2)) + labelGap; }

  double labelWidth(Groups group) const {
    return textWidth(subject_.peopleText(group) + " ", countFont) + textWidth(subject_.nameOf(group), nameFont);
  }

  void drawGroupLabel(Drawing& drawing, Groups group, Rect room, Align align) const {
    Rect count = room.cutTop(iconLabelHeight);
    Rect name = room.cutTop(iconLabelHeight);
    if (!labelsWrap_) {
      name = align == Align::left ? count.cutLeft(labelWidth(group)) : count.cutRight(labelWidth(group));
      count = name.cutLeft(textWidth(subject_.peopleText(group) + " ", countFont));
      align = Align::left;
    }
    drawing.add(fittedLabel(subject_.peopleText(group), count, {countFont, hueOf(group), align}), group);
    drawing.add(fittedLabel(subject_.nameOf(group), name, {nameFont, Ink::muted, align}), group);
  }

  const Case& subject_;
  Outcomes counts_;
  Rect room_;
  bool labelsWrap_;
};

// Everyone alike, in a block whose size tells nothing.
double drawUnsorted(Figure& figure, const Frequencies& table, const Rect& room, double pixelRatio) {
  const double count = std::min(table.population(), mostIcons);
  const double step = 0.5 / pixelRatio;
  const double ideal =
      std::clamp(0.9 * std::sqrt(room.width * std::max(room.height, 0.0) / count), smallestPitch, largestPitch);
  const double pitch = std::floor(ideal / step) * step;
  const Icons block{{room.x, room.y},        pitch,          static_cast<int>(room.width / pitch),
                    static_cast<int>(count), shapeAt(pitch), Ink::line};
  figure.drawing.add(block);
  return block.bounds().height;
}

Point originOf(Groups group, const Stripes& bands) {
  const Stripe& band = bands[overlap(bands[0].half, group) ? 0 : 1];
  return band.blocks[band.groups[0] == group ? 0 : 1].origin;
}

} // namespace

double drawIconArray(Figure& figure, const Case& subject, const Frequencies& table, const Rect& room,
                     const FigureOptions& options) {
  if (subject.isConcealed()) return drawUnsorted(figure, table, room, options.pixelRatio);
  const IconArray array(subject, table, room);
  const double fitting = array.fittingPitch(options.pixelRatio);
  const double zoomed = std::round(zoomedPitch * options.pixelRatio) / options.pixelRatio;
  const double pitch = options.zoomed ? std::max(fitting, zoomed) : fitting;
  const Stripes bands = array.layOut(options.display.icons, pitch);
  const Stripes before = array.layOut(otherSplit(options.display.icons), pitch);

  Drawing arriving;
  for (const Stripe& band : bands) {
    array.drawHeading(arriving, band);
    for (std::size_t side = 0; side < 2; ++side) {
      const Groups group = band.groups[side];
      Icons block = band.blocks[side];
      figure.parts.push_back({partId("icons", group), group, array.areaOf(band, side), block.bounds()});
      if (block.count == 0) continue;
      if (overlap(group, subject.observed().groups))
        arriving.add(denominatorFrame(block.bounds().inset(0.5), 1), group);
      block.origin = between(originOf(group, before), block.origin, options.regrouped);
      figure.drawing.add(block, group);
    }
  }
  figure.drawing.append(std::move(arriving), {}, options.regrouped);
  return bands[1].bottom() + frameMargin - room.y;
}

} // namespace bayeside
