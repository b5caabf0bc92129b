#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/study/table_shape.hpp"

namespace bayeside {

// Long work goes a block of rows at a time.
inline constexpr std::size_t rowsInBlock = 8192;

// One column's cells in one block of rows. Each is its length, seven bits to a byte, and then its text.
using Block = std::vector<char>;

inline constexpr unsigned moreLengthFollows = 0x80;

// Calls `visit` with the text of each cell.
void forEachCell(const Block& block, auto&& visit) {
  for (const char *next = block.data(), *end = next + block.size(); next != end;) {
    std::size_t length = 0;
    for (unsigned byte = moreLengthFollows, shift = 0; byte >= moreLengthFollows; shift += 7) {
      byte = static_cast<unsigned char>(*next++);
      length |= std::size_t{byte % moreLengthFollows} << shift;
    }
    visit(std::string_view(next, length));
    next += length;
  }
}

struct Column : Heading {
  std::vector<Block> blocks{};
};

// A file's cells as text, in about as much memory as the file. Columns are read as numbers or levels when asked for.
struct PatientTable {
  std::vector<Column> columns{};
  std::size_t rowCount = 0;
  // Rows that are neither the header nor a patient, such as a title.
  std::size_t notes = 0;
  // That some bytes were not text in the encoding that was tried.
  bool hasUndecoded = false;

  // From this patient on, a patient's row in the file is this much further down.
  struct Offset {
    std::size_t from = 0;
    std::size_t rows = 0;
  };
  std::vector<Offset> offsets{};

  std::size_t blockCount() const { return (rowCount + rowsInBlock - 1) / rowsInBlock; }
  // As a spreadsheet numbers it.
  std::size_t fileRowOf(std::size_t patient) const;
  // In any case. The error lists the columns.
  Expected<std::size_t> columnNamed(std::string_view name) const;
};

} // namespace bayeside
