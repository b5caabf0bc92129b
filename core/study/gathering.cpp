#include "core/study/gathering.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/probability/numeral.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr std::size_t mostWordsNamed = 5;
constexpr std::size_t longestWord = 24;

// Calls `visit` with each patient's place in the block, the cell and its value.
void forEachValue(const PatientTable& table, FindingColumn finding, std::size_t block, const auto& visit) {
  const Column& column = table.columns[finding.column];
  std::size_t patient = 0;
  forEachCell(column.blocks[block], [&](std::string_view cell) {
    CellValue value;
    if (finding.readsLimits) value = readCellOrLimit(cell, column.decimalMark);
    else if (!finding.levels) value = readCell(cell, column.decimalMark);
    else if (const auto level = finding.levels->levelOf(cell))
      value = {CellValue::Kind::number, static_cast<double>(*level)};
    visit(patient++, cell, value);
  });
}

// Where a patient goes.
struct Place {
  Status status = Status::leftOut;
  // Among the sample's scores. Nothing if the divider is missing.
  std::optional<std::uint8_t> side = 0;
};

std::vector<Place> placesIn(const PatientTable& table, const Query& query, std::size_t block) {
  std::vector<Place> places(std::min(rowsInBlock, table.rowCount - (block * rowsInBlock)));
  forEachValue(table, query.reference, block, [&](std::size_t patient, std::string_view, CellValue level) {
    if (level.kind == CellValue::Kind::number)
      places[patient].status = query.statuses[static_cast<std::size_t>(level.number)];
  });
  if (query.divider)
    forEachValue(table, *query.divider, block, [&](std::size_t patient, std::string_view, CellValue value) {
      places[patient].side = query.dividerRule.holds(value.number) ? 0 : 1;
      if (value.kind != CellValue::Kind::number) places[patient].side.reset();
    });
  return places;
}

} // namespace

bool PositiveRule::holds(double value) const {
  if (levels) return ((*levels >> static_cast<unsigned>(value)) & 1U) != 0;
  return direction == Direction::higher ? value >= cutoff : value <= cutoff;
}

Gathering::Gathering(const PatientTable& table, Query query) : table_(&table), query_(std::move(query)) {
  if (query_.divider) return;
  std::array<std::size_t, 3> patients{};
  for (std::size_t level = 0; level < query_.statuses.size(); ++level)
    patients[std::to_underlying(query_.statuses[level])] += query_.reference.levels->levels()[level].patients;
  sample_.scores[0].sick.reserve(patients[0]);
  sample_.scores[0].well.reserve(patients[1]);
}

void Gathering::gather(std::size_t block) {
  const std::vector<Place> places = placesIn(*table_, query_, block);
  forEachValue(*table_, query_.finding, block, [&](std::size_t patient, std::string_view cell, CellValue value) {
    const auto [status, side] = places[patient];
    if (status == Status::leftOut) {
      ++sample_.withoutReference;
    } else if (value.kind == CellValue::Kind::word) {
      if (sample_.withWords++ < mostWordsNamed)
        sample_.words.push_back({(block * rowsInBlock) + patient, shortened(cell, longestWord)});
    } else if (value.kind == CellValue::Kind::missing || !side) {
      ++sample_.withoutFinding;
    } else {
      Scores& scores = sample_.scores[*side];
      (status == Status::sick ? scores.sick : scores.well).push_back(value.number);
      sample_.hasFractions = sample_.hasFractions || value.number != std::floor(value.number);
    }
  });
}

// Sorts the next stretch, or divides it if it is longer than `most`. Returns its length.
std::size_t Gathering::sortNext(std::size_t most) {
  const std::span<double> stretch = unsorted_.back();
  unsorted_.pop_back();
  if (stretch.size() <= most) {
    sortScores(stretch);
    return stretch.size();
  }
  std::array<double, 31> spread{};
  for (std::size_t index = 0; index < spread.size(); ++index)
    spread[index] = stretch[stretch.size() / spread.size() * index];
  sortScores(spread);
  const double pivot = spread[spread.size() / 2];
  const auto equal = std::ranges::partition(stretch, [&](double score) { return score < pivot; }).begin();
  const auto above = std::ranges::partition(equal, stretch.end(), [&](double score) { return score == pivot; }).begin();
  unsorted_.emplace_back(stretch.begin(), equal);
  unsorted_.emplace_back(above, stretch.end());
  return stretch.size();
}

bool Gathering::advance(std::size_t patients) {
  std::size_t done = 0;
  for (; nextBlock_ < table_->blockCount() && done < patients; done += std::min(rowsInBlock, table_->rowCount)) {
    gather(nextBlock_++);
    if (nextBlock_ < table_->blockCount()) continue;
    for (Scores& scores : sample_.scores) {
      unsorted_.emplace_back(scores.sick);
      unsorted_.emplace_back(scores.well);
    }
  }
  while (!unsorted_.empty() && done < patients) done += sortNext(std::max(patients, 4 * rowsInBlock));
  return nextBlock_ == table_->blockCount() && unsorted_.empty();
}

double Gathering::progress() const {
  if (nextBlock_ < table_->blockCount())
    return static_cast<double>(nextBlock_) / static_cast<double>(2 * table_->blockCount());
  std::size_t left = 0;
  for (const auto stretch : unsorted_) left += stretch.size();
  return 1 - (static_cast<double>(left) / static_cast<double>((2 * table_->rowCount) + 1));
}

std::string wordsComplaint(const PatientTable& table, std::size_t column, const Sample& sample) {
  std::vector<std::string> rows;
  rows.reserve(sample.words.size() + 1);
  for (const auto& [patient, text] : sample.words)
    rows.push_back(say(Str::wordInRow, {countText(table.fileRowOf(patient)), text}));
  if (sample.withWords > rows.size()) rows.push_back(say(Str::listRest, {countText(sample.withWords - rows.size())}));
  const bool isAmbiguous = readNumeral(numeralIn(sample.words.front().text), LoneMark::decimal).has_value();
  return say(isAmbiguous ? Str::ambiguousNumbersIn : Str::wordsAmongNumbers,
             {table.columns[column].name, listText(rows, rows.size())});
}

Expected<void> checkGroups(const PatientTable& table, const Query& query, const Scores& scores) {
  if (!scores.sick.empty() && !scores.well.empty()) return {};
  const std::string& finding = table.columns[query.finding.column].name;
  if (scores.sick.size() == scores.well.size()) return invalid(say(Str::findingHasNoValues, {finding}));
  return invalid(say(scores.sick.empty() ? Str::noSickWithFinding : Str::noWellWithFinding,
                     {finding, table.columns[query.reference.column].name}));
}

} // namespace bayeside
