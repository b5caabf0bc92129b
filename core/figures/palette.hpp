#pragma once

#include <cstdint>
#include <string>

#include "core/diagnosis/outcomes.hpp"

namespace bayeside {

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

// A colour, as 0xRRGGBB, for each ink.
class Palette {
public:
  static Palette light();
  static Palette dark();
  // From the few colours that a user has forced on every page. Labels and frames carry what hue cannot.
  static Palette forced(std::uint32_t background, std::uint32_t text, std::uint32_t link);

  std::uint32_t operator[](Ink ink) const { return colours_[std::to_underlying(ink)]; }
  std::string css(Ink ink) const;
  bool isDark() const;

  bool operator==(const Palette&) const = default;

private:
  std::array<std::uint32_t, inkCount> colours_{};
};

// For one of the four groups.
Ink fillOf(Groups group);
Ink iconInkOf(Groups group);
Ink textInkOn(Groups group);

// The hue of people who are all sick or all well; `mixed` for any others.
Ink hueOf(Groups groups, Ink mixed = Ink::text);

} // namespace bayeside
