#pragma once

#include <cstdint>
#include <string_view>

#include "core/base/error.hpp"
#include "core/probability/probability.hpp"

// Reads numbers as people type them.
namespace bayeside {

inline constexpr std::size_t longestNumber = 100;

// What a number without a unit means: 90 in a field, 0.9 in a link.
enum class BareNumber : std::uint8_t { percent, proportion };

// 0.3, 0,3, 0.3%, 1 in 1,000, 3 per 100 000, 2 out of 8, 1/1000, or odds as 1:999.
Expected<Probability> readProbability(std::string_view typed, BareNumber bare = BareNumber::percent);

// Whether text is a number without a unit, and if so its value.
std::optional<double> bareNumberIn(std::string_view typed);

// 8, 0,25, 1/3 or ∞. The sign is left to the caller, as is the range of a count.
Expected<double> readRatio(std::string_view typed);

// As a ratio, for a cost, a share or a covariance. A percent sign divides by 100.
Expected<double> readAmount(std::string_view typed);

// 10,000, 10.000, 10 000, 10k or 1 million.
Expected<double> readCount(std::string_view typed);

// For numbers that did not arrive as text. The error says how to write a percentage.
Expected<Probability> checkProportion(double proportion);

} // namespace bayeside
