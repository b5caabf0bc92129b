#pragma once

#include <cstdint>
#include <string>

#include "core/diagnosis/outcomes.hpp"

namespace bayeside {

enum class Theme : std::uint8_t { light, dark };

// Colours by meaning. Hue is the disease and strength is the result.
enum class Ink : std::uint8_t {
  none,
  page,
  card,
  border,
  track,
  raised,
  line,
  muted,
  text,
  link,
  alarm,
  alarmBackground,
  tp,
  fp,
  fn,
  tn,
  // The pale fills would vanish as dots.
  fnIcon,
  tnIcon,
  onStrong,
};

inline constexpr std::size_t inkCount = std::to_underlying(Ink::onStrong) + 1;

// As the page's style sheet knows it.
std::string_view nameOf(Ink ink);
// 0xRRGGBB.
std::uint32_t colourOf(Ink ink, Theme theme);
std::string cssColour(Ink ink, Theme theme);

// For one of the four groups.
Ink fillOf(Groups group);
Ink iconInkOf(Groups group);
Ink textInkOn(Groups group);

// The hue of people who are all sick or all well; `mixed` for any others.
Ink hueOf(Groups groups, Ink mixed = Ink::text);

} // namespace bayeside
