#include "core/learning/overlap.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

#include "core/probability/wording.hpp"
#include "core/study/scores.hpp"

namespace bayeside {
namespace {

// A hash for each patient, of 53 bits so that it sorts as a score does.
using Fingerprints = std::vector<double>;

void mix(double& print, std::uint64_t value) {
  const std::uint64_t mixed = std::rotl((static_cast<std::uint64_t>(print) ^ value) * 0x9E3779B97F4A7C15U, 31);
  print = static_cast<double>((mixed * 0xBF58476D1CE4E5B9U) >> 11U);
}

void addValues(Fingerprints& prints, const Feature& feature) {
  for (std::size_t patient = 0; patient < prints.size(); ++patient) {
    const double number = feature.numberAt(patient);
    const bool isMissing = feature.levels.empty() || feature.codes[patient] == noCode;
    if (!std::isnan(number)) mix(prints[patient], std::bit_cast<std::uint64_t>(number));
    else
      mix(prints[patient], isMissing ? 1 : std::hash<std::string_view>{}(feature.levels[feature.codes[patient]].key));
  }
}

Fingerprints withText(Fingerprints prints, const Column& column) {
  auto print = prints.begin();
  for (const Block& block : column.blocks)
    forEachCell(block, [&](std::string_view cell) { mix(*print++, std::hash<std::string_view>{}(cell)); });
  return prints;
}

struct Matches {
  // Rows that the first table has just once, and the second has too; and the first patient there who is one.
  double count = 0;
  std::size_t example = nowhere;
  // Of the first table: its rows that have exactly one twin, and the chance that two of its rows are alike.
  double twins = 0;
  double likeness = 0;
};

Job<Matches> matchesOf(Fingerprints first, Fingerprints second) {
  Matches matches;
  sortScores(first);
  co_yield 0;
  for (auto next = first.begin(); next != first.end();) {
    const auto end = std::find_if(next, first.end(), [&](double print) { return print != *next; });
    const auto alike = static_cast<double>(end - std::exchange(next, end));
    const double share = alike / static_cast<double>(first.size());
    matches.twins += alike == 2 ? 2 : 0;
    matches.likeness += share * share;
  }
  std::vector<std::uint8_t> isMatched(first.size());
  for (std::size_t patient = 0; patient < second.size(); ++patient) {
    if (patient % rowsInBlock == 0) co_yield 0;
    const auto same = std::ranges::equal_range(first, second[patient]);
    if (same.size() != 1 || std::exchange(isMatched[static_cast<std::size_t>(same.begin() - first.begin())], 1) != 0)
      continue;
    ++matches.count;
    matches.example = std::min(matches.example, patient);
  }
  co_return matches;
}

} // namespace

Job<Expected<void>> checkOtherPatients(FeatureStore& firstStore, FeatureStore& secondStore) {
  const PatientTable& first = firstStore.table();
  const PatientTable& second = secondStore.table();
  const auto refusal = [&](Str phrase, const Matches& matches, std::string_view column) {
    return invalid(say(phrase, {countText(matches.count), std::to_string(second.fileRowOf(matches.example)), column}));
  };
  Fingerprints ofFirst(first.rowCount);
  Fingerprints ofSecond(second.rowCount);
  std::vector<std::pair<const Column*, const Column*>> identifiers;
  for (std::size_t column = 0; column < first.columns.size(); ++column) {
    const auto other = second.columnNamed(first.columns[column].name);
    if (!other) continue;
    const auto feature = co_await firstStore.read(column);
    if (const auto doubt = doubtAbout(feature->name, feature->profile); !doubt) {
      addValues(ofFirst, *feature);
      addValues(ofSecond, *co_await secondStore.read(*other));
    } else if (doubt->reason == Str::columnIsIdentifier || doubt->reason == Str::columnIsText) {
      identifiers.emplace_back(&first.columns[column], &second.columns[*other]);
    }
  }
  const Matches alike = co_await matchesOf(ofFirst, ofSecond);

  // Each file may number its patients from 1, so a shared identifier counts only if the values go with it.
  for (const auto& [own, other] : identifiers) {
    const Matches named = co_await matchesOf(withText(Fingerprints(first.rowCount), *own),
                                             withText(Fingerprints(second.rowCount), *other));
    const Matches same = co_await matchesOf(withText(ofFirst, *own), withText(ofSecond, *other));
    const double unlikeByChance = (1 - alike.likeness) * named.count;
    if (named.count - same.count <= unlikeByChance / 10 && std::pow(alike.likeness, same.count) < 1e-6)
      co_return refusal(Str::filesShareIdentifiers, same, own->name);
  }

  // By Good and Turing, a new patient matches a lone row about as often as a row has one twin. The margins are for a
  // table that has no twins by luck, and for a second population that is more uniform than the first.
  const double byChance =
      (alike.twins + 2) * static_cast<double>(second.rowCount) / static_cast<double>(first.rowCount);
  if (alike.count > (3 * byChance) + 5) co_return refusal(Str::filesOverlap, alike, {});
  co_return Expected<void>{};
}

} // namespace bayeside
