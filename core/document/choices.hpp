#pragma once

#include <array>
#include <span>
#include <string_view>

#include "core/document/document.hpp"

// The words that links and files use for each choice, in the order of its enumeration.
namespace bayeside {

using Words = std::span<const std::string_view>;

inline constexpr auto resultWords = std::to_array<std::string_view>({"positive", "negative"});
inline constexpr auto viewWords =
    std::to_array<std::string_view>({"test", "workup", "differential", "data", "network"});
inline constexpr auto decisionWords = std::to_array<std::string_view>({"rule-out", "test", "treat"});
inline constexpr auto presenceWords = std::to_array<std::string_view>({"present", "absent"});
inline constexpr auto directionWords = std::to_array<std::string_view>({"higher", "lower"});
inline constexpr auto structureWords = std::to_array<std::string_view>({"naive", "tan", "search", "own"});
inline constexpr auto switchWords = std::to_array<std::string_view>({"0", "1"});

// Calls `visit` with the key, the words and the value of each display choice, for reading and writing alike.
void forEachChoice(auto& display, const auto& visit) {
  static constexpr auto splitWords = std::to_array<std::string_view>({"disease", "result"});
  static constexpr auto numberWords = std::to_array<std::string_view>({"counts", "probabilities"});
  static constexpr auto formWords = std::to_array<std::string_view>({"sens-spec", "errors", "lrs", "lr", "counts"});

  visit("form", Words(formWords), display.form);
  visit("tree", Words(splitWords), display.tree);
  visit("numbers", Words(numberWords), display.treeNumbers);
  visit("icons", Words(splitWords), display.icons);
  visit("working", Words(switchWords), display.working);
}

void forEachWorkbenchChoice(auto& workbench, const auto& visit) {
  static constexpr auto readingWords =
      std::to_array<std::string_view>({"indifference", "frequency", "adjusted", "personal", "group"});
  static constexpr auto sourceWords = std::to_array<std::string_view>({"counts", "esc2013", "esc2019"});
  static constexpr auto ageWords = std::to_array<std::string_view>({"30", "40", "50", "60", "70", "80"});
  static constexpr auto sexWords = std::to_array<std::string_view>({"man", "woman"});
  static constexpr auto symptomWords =
      std::to_array<std::string_view>({"typical", "atypical", "non-anginal", "dyspnoea"});
  visit("reading", Words(readingWords), workbench.reading);
  visit("source", Words(sourceWords), workbench.source);
  visit("age", Words(ageWords), workbench.patient.age);
  visit("sex", Words(sexWords), workbench.patient.sex);
  visit("symptom", Words(symptomWords), workbench.patient.symptom);
}

// The place of `word`, in any case. The error lists the words allowed.
Expected<std::size_t> indexOf(std::string_view word, Words words);

} // namespace bayeside
