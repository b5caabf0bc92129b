#include "core/learning/feature.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"

namespace bayeside {
namespace {

using enum CellValue::Kind;

double numberIn(Feature& feature, std::string_view cell, char decimalMark, std::size_t patient) {
  const CellValue value = readCellOrLimit(cell, decimalMark);
  if (value.kind == word && !feature.word) feature.word = {"", shortened(cell, longestColumnName), value, patient};
  return value.kind == number ? value.number : NAN;
}

void addCells(Feature& feature, const Block& block, char decimalMark) {
  forEachCell(block, [&](std::string_view cell) {
    if (feature.levels.empty()) feature.numbers.push_back(numberIn(feature, cell, decimalMark, feature.numbers.size()));
    else feature.codes.push_back(static_cast<Code>(feature.profile.levelOf(cell).value_or(noCode)));
  });
}

bool looksLikeIdentifier(const std::string& name, const Profile& profile) {
  if (!profile.holdsNumbers()) return !profile.holdsCategories();
  if (!needsBands(profile)) return false;
  const auto count = static_cast<double>(profile.count(number));
  const bool runsOn = profile.highest() - profile.lowest() + 1 == count &&
                      2 * profile.sum() == count * (profile.lowest() + profile.highest());
  return runsOn || isNamedAsSerial(name);
}

} // namespace

Job<std::shared_ptr<const Feature>> FeatureStore::read(std::size_t column, std::size_t mostValues) {
  if (read_[column] && mostValues <= mostLevels) co_return read_[column];
  const Column& cells = table_->columns[column];
  const auto feature = std::make_shared<Feature>(cells.name, Profile(std::max(mostValues, mostLevels)));
  for (const Block& block : cells.blocks) {
    feature->profile.add(block, cells.decimalMark);
    co_yield 0;
  }
  feature->levels = feature->profile.levels();
  for (const Level& level : feature->levels)
    feature->levelNumbers.push_back(numberIn(*feature, level.name, cells.decimalMark, level.firstPatient));
  if (feature->levels.empty()) feature->numbers.reserve(table_->rowCount);
  else feature->codes.reserve(table_->rowCount);
  for (const Block& block : cells.blocks) {
    addCells(*feature, block, cells.decimalMark);
    co_yield 0;
  }
  if (mostValues <= mostLevels) read_[column] = feature;
  co_return feature;
}

bool needsBands(const Profile& profile) {
  constexpr std::size_t mostGrades = 6;
  return profile.holdsNumbers() && (profile.levels().empty() || profile.levels().size() > mostGrades);
}

bool isNamedAsSerial(const std::string& name) {
  const std::string key = caseless(name);
  return std::ranges::contains(splitAtAny(patternOf(Str::serialWords), " "), splitAtAny(key, " _.-").back());
}

std::optional<Doubt> doubtAbout(const std::string& name, const Profile& profile) {
  if (profile.count(number) + profile.count(word) == 0) return Doubt{Str::columnIsEmpty};
  if (profile.levels().size() == 1) return Doubt{Str::columnIsConstant};
  if (looksLikeIdentifier(name, profile))
    return profile.holdsNumbers() ? Doubt{Str::columnIsIdentifier, false} : Doubt{Str::columnIsText};
  if (needsBands(profile) && profile.count(word) > 0) return Doubt{Str::columnHasWords, false};
  return std::nullopt;
}

} // namespace bayeside
