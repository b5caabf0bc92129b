#pragma once

#include <array>
#include <span>
#include <string_view>

#include "core/document/document.hpp"

// The words that links and files use for each choice, in the order of its enumeration.
namespace bayeside {

using Words = std::span<const std::string_view>;

inline constexpr auto resultWords = std::to_array<std::string_view>({"positive", "negative"});
inline constexpr auto viewWords = std::to_array<std::string_view>({"test"});

// Calls `visit` with the key, the words and the value of each display choice, for reading and writing alike.
void forEachChoice(auto& display, const auto& visit) {
  static constexpr auto splitWords = std::to_array<std::string_view>({"disease", "result"});
  static constexpr auto numberWords = std::to_array<std::string_view>({"counts", "probabilities"});
  static constexpr auto formWords = std::to_array<std::string_view>({"sens-spec", "errors", "lrs", "lr", "counts"});
  static constexpr auto switchWords = std::to_array<std::string_view>({"0", "1"});
  visit("form", Words(formWords), display.form);
  visit("tree", Words(splitWords), display.tree);
  visit("numbers", Words(numberWords), display.treeNumbers);
  visit("icons", Words(splitWords), display.icons);
  visit("working", Words(switchWords), display.working);
}

Display defaultDisplay(const Scenario& scenario);

// The place of `word`, in any case. The error lists the words allowed.
Expected<std::size_t> indexOf(std::string_view word, Words words);

} // namespace bayeside
