#pragma once

#include <array>
#include <span>
#include <string>

#include "core/document/document.hpp"

// How a link presents its document. One table declares the options, for links, the Share screen and their docs.
namespace bayeside {

enum class EmbedOption : std::uint8_t { figures, lock, answer, nav, theme, title };

inline constexpr std::array allEmbedOptions{EmbedOption::figures, EmbedOption::lock,  EmbedOption::answer,
                                            EmbedOption::nav,     EmbedOption::theme, EmbedOption::title};

struct EmbedSpec {
  std::string_view key;
  // Any of the words, one of them, or free text.
  enum class Kind : std::uint8_t { several, one, text } kind;
  Str label;
  Str gloss;
  std::span<const std::string_view> words{};
  std::span<const Str> wordLabels{};
};

const EmbedSpec& specOf(EmbedOption option);

// Each enumeration is in the order of its option's words.
enum class FigureKind : std::uint8_t {
#define FIGURE(kind, word, label, title, gloss) kind,
#include "core/document/figures.inc"
#undef FIGURE
};
enum class ThemeChoice : std::uint8_t { system, light, dark };

inline constexpr std::size_t figureKindCount = std::to_underlying(FigureKind::leads) + 1;

// In the order of the page.
std::span<const FigureKind> figuresOf(View view);

struct Embed {
  // For each option, a bit for each word chosen or the index of the one.
  std::array<unsigned, allEmbedOptions.size()> values{(1U << figureKindCount) - 1};
  std::string title{};

  unsigned& operator[](EmbedOption option) { return values[std::to_underlying(option)]; }
  unsigned operator[](EmbedOption option) const { return values[std::to_underlying(option)]; }
  bool has(EmbedOption option, std::size_t word) const { return (((*this)[option] >> word) & 1U) != 0; }

  bool shows(FigureKind figure) const { return has(EmbedOption::figures, std::to_underlying(figure)); }
  bool locks(Lock lock) const { return has(EmbedOption::lock, std::to_underlying(lock)); }
  bool locks(Field field) const { return locks(specOf(field).lock); }
  // Adding or removing a row changes every input in it.
  bool locks(List list) const;
  bool locksAnything() const { return (*this)[EmbedOption::lock] != 0; }
  bool hidesAnswer() const { return (*this)[EmbedOption::answer] != 0; }
  bool hidesNavigation() const { return (*this)[EmbedOption::nav] != 0; }
  ThemeChoice theme() const { return static_cast<ThemeChoice>((*this)[EmbedOption::theme]); }

  bool operator==(const Embed&) const = default;
};

// An option's value as a link writes it.
std::string textOf(const Embed& embed, EmbedOption option);

} // namespace bayeside
