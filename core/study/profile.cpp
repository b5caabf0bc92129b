#include "core/study/profile.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"

namespace bayeside {

// Null once there are too many values to keep.
const Profile::Spelling* Profile::learn(std::string_view cell, char decimalMark) {
  constexpr std::size_t longestLevel = 1000;
  Spelling spelling{std::string(cell), std::nullopt};
  if (const CellValue value = readCell(cell, decimalMark); value.kind != CellValue::Kind::missing) {
    std::string key = levelKey(cell, decimalMark);
    spelling.level = static_cast<std::size_t>(std::ranges::find(levels_, key, &Level::key) - levels_.begin());
    if (spelling.level == levels_.size())
      levels_.push_back({std::move(key), shortened(tidied(cell), longestColumnName), value, patients()});
  }
  spellings_.push_back(std::move(spelling));
  hasManyValues_ = levels_.size() > mostValues_ || spellings_.size() > 10 * mostValues_ || cell.size() > longestLevel;
  if (!hasManyValues_) return &spellings_.back();
  levels_.clear();
  spellings_.clear();
  return nullptr;
}

void Profile::add(const Block& block, char decimalMark) {
  forEachCell(block, [&](std::string_view cell) {
    const Spelling* spelling = find(cell);
    if (!spelling && !hasManyValues_) spelling = learn(cell, decimalMark);
    CellValue value = spelling ? CellValue{} : readCell(cell, decimalMark);
    if (const auto level = spelling ? spelling->level : std::nullopt) {
      value = levels_[*level].value;
      ++levels_[*level].patients;
    }
    ++counts_[std::to_underlying(value.kind)];
    if (value.kind != CellValue::Kind::number) return;
    sum_ += value.number;
    lowest_ = std::min(lowest_, value.number);
    highest_ = std::max(highest_, value.number);
  });
}

bool Profile::holdsNumbers() const {
  // Most of a marker's values can be "<0.01".
  return count(CellValue::Kind::number) > 0 &&
         count(CellValue::Kind::number) * (hasManyValues_ ? 10 : 1) >= count(CellValue::Kind::word);
}

bool Profile::holdsCategories() const {
  return levels_.size() == 2 ||
         (levels_.size() > 2 && levels_.size() < count(CellValue::Kind::number) + count(CellValue::Kind::word));
}

Profile profileOf(const Column& column) {
  Profile profile;
  for (const Block& block : column.blocks) profile.add(block, column.decimalMark);
  return profile;
}

} // namespace bayeside
