#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace bayeside {

// Lower case, trimmed, and with the world's spaces, digits and separators replaced by their ASCII counterparts.
std::string normalised(std::string_view typed);

// How to read a lone mark before exactly three digits, as in 1,500 or 1.500. Any other numeral speaks for itself.
enum class LoneMark : std::uint8_t { decimal, thousands };

// The decimal mark that a normalised numeral gives away by its own shape, if it does.
std::optional<char> evidentDecimalMark(std::string_view numeral);

// The mark of a numeral such as 1,500, which reads two ways.
std::optional<char> ambiguousMark(std::string_view numeral);

// Reads normalised text such as "12,5", "1'000", "1e-3" or "2 million", times 10 to the power of `shift`.
// The shift is made on the digits, so 0.07% is the double nearest to 0.0007.
std::optional<double> readNumeral(std::string_view numeral, LoneMark loneMark, int shift = 0);

} // namespace bayeside
