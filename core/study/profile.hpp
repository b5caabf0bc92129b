#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnosis/test.hpp"
#include "core/study/cell_values.hpp"
#include "core/study/patient_table.hpp"

namespace bayeside {

// Each level can become a test's band.
inline constexpr std::size_t mostLevels = mostBands;

// One of a column's few values, however it is spelt.
struct Level {
  std::string key;
  // As it was first written.
  std::string name;
  CellValue value;
  std::size_t firstPatient = 0;
  std::size_t patients = 0;
};

// What a column holds.
class Profile {
public:
  // With more values than this, it keeps no levels.
  explicit Profile(std::size_t mostValues = mostLevels) : mostValues_(mostValues) {}

  // Takes the column's blocks in order.
  void add(const Block& block, char decimalMark);

  std::size_t count(CellValue::Kind kind) const { return counts_[std::to_underlying(kind)]; }
  // Of its numbers.
  double lowest() const { return lowest_; }
  double highest() const { return highest_; }
  double sum() const { return sum_; }
  // Some words may stand among them.
  bool holdsNumbers() const;
  // Empty for a column of many values.
  const std::vector<Level>& levels() const { return levels_; }
  // Two or more levels, which are not a name for each patient.
  bool holdsCategories() const;
  // Nothing for a missing value.
  std::optional<std::size_t> levelOf(std::string_view cell) const {
    const Spelling* spelling = find(cell);
    return spelling ? spelling->level : std::nullopt;
  }

private:
  struct Spelling {
    std::string text;
    std::optional<std::size_t> level;
  };

  const Spelling* find(std::string_view cell) const {
    for (const Spelling& spelling : spellings_)
      if (spelling.text.size() == cell.size() && isSame(spelling.text.data(), cell)) return &spelling;
    return nullptr;
  }

  // For a few bytes, a loop is faster than a call of memcmp.
  static bool isSame(const char* text, std::string_view cell) {
    for (const char c : cell)
      if (c != *text++) return false;
    return true;
  }

  const Spelling* learn(std::string_view cell, char decimalMark);
  std::size_t patients() const { return counts_[0] + counts_[1] + counts_[2]; }

  std::size_t mostValues_;
  std::array<std::size_t, 3> counts_{};
  double sum_ = 0;
  double lowest_ = HUGE_VAL;
  double highest_ = -HUGE_VAL;
  std::vector<Level> levels_;
  std::vector<Spelling> spellings_;
  bool hasManyValues_ = false;
};

Profile profileOf(const Column& column);

} // namespace bayeside
