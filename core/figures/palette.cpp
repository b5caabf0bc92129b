#include "core/figures/palette.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace bayeside {

namespace {

struct Swatch {
  std::string_view name;
  std::uint32_t light;
  std::uint32_t dark;
};

// On a dark card the strong colours are the bright ones, and the weak ones sink towards the background.
constexpr std::array<Swatch, inkCount> swatches{{
    {"none", 0x000000, 0x000000},     {"page", 0xf4f5f7, 0x10151b},   {"card", 0xffffff, 0x1a212a},
    {"border", 0xd9dee5, 0x303b48},   {"track", 0xe8ebf0, 0x10151b},  {"raised", 0xffffff, 0x364250},
    {"line", 0x7f8c9b, 0x738294},     {"muted", 0x566270, 0xa6b3c2},  {"text", 0x1c2530, 0xe9eef3},
    {"link", 0x0067a3, 0x6cbcf2},     {"alarm", 0xb3122f, 0xff93a2},  {"alarmBackground", 0xfdeef0, 0x3a1f27},
    {"tp", 0xc24e00, 0xf5924a},       {"fp", 0x0067a3, 0x55b3f0},     {"fn", 0xf6c9a8, 0x684026},
    {"tn", 0xd3e4f0, 0x27435b},       {"fnIcon", 0xee9f68, 0xa3643a}, {"tnIcon", 0xa9c8df, 0x395f7f},
    {"onStrong", 0xffffff, 0x10151b},
}};

std::uint32_t mixed(std::uint32_t from, std::uint32_t to, std::uint32_t percent) {
  std::uint32_t colour = 0;
  for (const unsigned shift : {0U, 8U, 16U})
    colour |= (((((from >> shift) & 0xFFU) * (100 - percent)) + (((to >> shift) & 0xFFU) * percent)) / 100) << shift;
  return colour;
}

} // namespace

std::string_view nameOf(Ink ink) { return swatches[std::to_underlying(ink)].name; }

Palette Palette::light() {
  Palette palette;
  std::ranges::transform(swatches, palette.colours_.begin(), &Swatch::light);
  return palette;
}

Palette Palette::dark() {
  Palette palette;
  std::ranges::transform(swatches, palette.colours_.begin(), &Swatch::dark);
  return palette;
}

Palette Palette::forced(std::uint32_t background, std::uint32_t text, std::uint32_t link) {
  Palette palette;
  palette.colours_.fill(text);
  const auto set = [&](std::initializer_list<Ink> inks, std::uint32_t colour) {
    for (const Ink ink : inks) palette.colours_[std::to_underlying(ink)] = colour;
  };
  set({Ink::page, Ink::card, Ink::track, Ink::raised, Ink::alarmBackground, Ink::onStrong}, background);
  set({Ink::link, Ink::fp}, link);
  set({Ink::fn}, mixed(background, text, 20));
  set({Ink::tn}, mixed(background, link, 20));
  set({Ink::fnIcon}, mixed(background, text, 60));
  set({Ink::tnIcon}, mixed(background, link, 60));
  return palette;
}

std::string Palette::css(Ink ink) const { return ink == Ink::none ? "none" : fmt::format("#{:06x}", (*this)[ink]); }

// Green carries most of a colour's lightness.
bool Palette::isDark() const { return ((*this)[Ink::page] & 0xFF00U) < ((*this)[Ink::text] & 0xFF00U); }

Ink fillOf(Groups group) {
  if (overlap(group, Groups::positive)) return hueOf(group);
  return group == Groups::fn ? Ink::fn : Ink::tn;
}

Ink iconInkOf(Groups group) {
  if (overlap(group, Groups::positive)) return hueOf(group);
  return group == Groups::fn ? Ink::fnIcon : Ink::tnIcon;
}

Ink textInkOn(Groups group) { return overlap(group, Groups::positive) ? Ink::onStrong : Ink::text; }

Ink hueOf(Groups groups, Ink mixed) {
  if (overlap(groups, Groups::sick) == overlap(groups, Groups::well)) return mixed;
  return overlap(groups, Groups::sick) ? Ink::tp : Ink::fp;
}

} // namespace bayeside
