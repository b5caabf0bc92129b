#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/lessons/question.hpp"

namespace bayeside {

// Questions from a seed. Links and gradebooks rely on them, so a seed's numbers never change: tests pin them.

enum class QuestionKind : std::uint8_t { positive, negative, table, ratio, twoTests, decide };
inline constexpr auto kindWords =
    std::to_array<std::string_view>({"positive", "negative", "table", "lr", "two-tests", "decide"});
inline constexpr std::array kindNames{Str::kindPositive, Str::kindNegative, Str::kindTable,
                                      Str::kindRatio,    Str::kindTwoTests, Str::kindDecide};

enum class Phrasing : std::uint8_t { probabilities, frequencies };
inline constexpr auto phrasingWords = std::to_array<std::string_view>({"probabilities", "frequencies"});

Question seededQuestion(std::uint32_t seed, QuestionKind kind = QuestionKind::positive,
                        Phrasing phrasing = Phrasing::probabilities);

} // namespace bayeside
