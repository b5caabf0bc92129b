#pragma once

#include <string>
#include <string_view>
#include <utility>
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

// A column's cells until they make a block.
class BlockWriter {
public:
  [[gnu::always_inline]] void add(std::string_view cell) {
    constexpr std::size_t longestLength = 5;
    if (bytes_.size() - used_ < cell.size() + longestLength) bytes_.resize(2 * (used_ + cell.size() + longestLength));
    char* next = bytes_.data() + used_; // NOLINT(misc-const-correctness): it is written through.
    std::size_t length = cell.size();
    for (; length >= moreLengthFollows; length /= moreLengthFollows)
      *next++ = static_cast<char>(length | moreLengthFollows);
    *next++ = static_cast<char>(length);
    // For a few bytes, a loop is faster than WebAssembly's memory.copy.
    for (const char c : cell) *next++ = c;
    used_ = static_cast<std::size_t>(next - bytes_.data());
  }

  std::size_t used() const { return used_; }
  std::string_view since(std::size_t mark) const { return {bytes_.data() + mark, used_ - mark}; }
  void rewind(std::size_t mark) { used_ = mark; }
  Block take() { return {bytes_.data(), bytes_.data() + std::exchange(used_, 0)}; }

private:
  Block bytes_;
  std::size_t used_ = 0;
};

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
  bool isSimulated = false;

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
