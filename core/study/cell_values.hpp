#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// What one cell of a patient file holds.
namespace bayeside {

// For a column whose file does not say whether 1,500 is one and a half.
inline constexpr char unknownMark = '\0';

struct CellValue {
  // A number that reads in two ways counts as a word.
  enum class Kind : std::uint8_t { missing, number, word } kind = Kind::missing;
  double number = 0;
};

CellValue readCell(std::string_view cell, char decimalMark);

// The same, but "<0.01" is the number just below 0.01.
CellValue readCellOrLimit(std::string_view cell, char decimalMark);

// The cell as ASCII, if it is made of what numbers are made of. Otherwise empty.
std::string numeralIn(std::string_view cell);

// As it is shown: on one line, and without stray spaces.
std::string tidied(std::string_view cell);

// The same for Yes, yes and YES.
std::string caseless(std::string_view cell);

// The same for those, and for 1 and 1.0.
std::string levelKey(std::string_view cell, char decimalMark);

} // namespace bayeside
