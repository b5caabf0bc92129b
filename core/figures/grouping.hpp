#pragma once

#include <array>

#include "core/figures/figure.hpp"

// What the figures of the four groups have in common.
namespace bayeside {

// The two halves into which people are divided first.
constexpr std::array<Groups, 2> halvesOf(Split split) {
  if (split == Split::byDisease) return {Groups::sick, Groups::well};
  return {Groups::positive, Groups::negative};
}

constexpr Split otherSplit(Split split) { return split == Split::byDisease ? Split::byResult : Split::byDisease; }

constexpr std::array<Groups, 2> groupsIn(Groups half, Split split) {
  const auto [first, second] = halvesOf(otherSplit(split));
  return {half & first, half & second};
}

// The frame that marks the answer's denominator.
Box denominatorFrame(const Rect& around, double radius);

// The answer as a fraction, over a line that says what the frame means. Returns the height used.
double drawFractionKey(Drawing& drawing, const Case& subject, const Rect& room, TreeNumbers numbers, Align align);

// Whole people, or millions of them where all the digits would be too small to read.
std::string peopleTextWithin(double width, const Case& subject, Groups groups);

std::string partId(std::string_view prefix, Groups groups);

} // namespace bayeside
