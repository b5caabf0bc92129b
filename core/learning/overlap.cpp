#include "core/learning/overlap.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

#include "core/probability/wording.hpp"
#include "core/study/scores.hpp"

namespace bayeside {
namespace {

// A hash of each patient's values.
using Fingerprints = std::vector<std::uint64_t>;

std::uint64_t hashOfValue(const Feature& feature, std::size_t patient) {
  if (const double number = feature.numberAt(patient); !std::isnan(number)) return std::bit_cast<std::uint64_t>(number);
  if (feature.levels.empty() || feature.codes[patient] == noCode) return 1;
  return std::hash<std::string>{}(feature.levels[feature.codes[patient]].key);
}

void addToFingerprints(Fingerprints& prints, const Feature& feature) {
  for (std::size_t patient = 0; patient < prints.size(); ++patient)
    prints[patient] =
        std::rotl((prints[patient] ^ hashOfValue(feature, patient)) * 0x9E3779B97F4A7C15U, 31) * 0xBF58476D1CE4E5B9U;
}

// As scores, which are sorted fast.
std::vector<double> asScores(const Fingerprints& prints) {
  std::vector<double> scores;
  scores.reserve(prints.size());
  for (const std::uint64_t print : prints) scores.push_back(static_cast<double>(print >> 11U));
  return scores;
}

} // namespace

// Patients can be alike by chance, so only rows that the first table has once are counted. By Good and Turing, a new
// patient matches one of those about as often as a row of the first has exactly one twin.
Job<Expected<void>> checkOtherPatients(FeatureStore& first, FeatureStore& second) {
  Fingerprints ofFirst(first.table().rowCount);
  Fingerprints ofSecond(second.table().rowCount);
  for (std::size_t column = 0; column < first.table().columns.size(); ++column) {
    const auto other = second.table().columnNamed(first.table().columns[column].name);
    if (!other) continue;
    const auto feature = co_await first.read(column);
    // Each file may number its patients from 1.
    if (doubtAbout(feature->name, feature->profile)) continue;
    addToFingerprints(ofFirst, *feature);
    addToFingerprints(ofSecond, *co_await second.read(*other));
  }
  std::vector<double> known = asScores(ofFirst);
  sortScores(known);
  co_yield 0;
  // Two more than there are, since a table may have none by luck.
  double rowsInPairs = 2;
  for (auto next = known.begin(); next != known.end();) {
    const auto end = std::find_if(next, known.end(), [&](double print) { return print != *next; });
    rowsInPairs += end - std::exchange(next, end) == 2 ? 2 : 0;
  }
  co_yield 0;

  std::vector<std::uint8_t> isMatched(known.size());
  std::size_t example = nowhere;
  for (std::size_t patient = 0; const double print : asScores(ofSecond)) {
    if (const auto same = std::ranges::equal_range(known, print); same.size() == 1) {
      isMatched[static_cast<std::size_t>(same.begin() - known.begin())] = 1;
      example = std::min(example, patient);
    }
    if (++patient % rowsInBlock == 0) co_yield 0;
  }
  const auto matches = static_cast<double>(std::ranges::count(isMatched, 1));
  const double byChance = rowsInPairs * static_cast<double>(ofSecond.size()) / static_cast<double>(known.size());
  // The margin is for a second population that is more uniform than the first.
  if (matches <= (3 * byChance) + 5) co_return Expected<void>{};
  co_return invalid(say(Str::filesOverlap, {countText(matches), std::to_string(second.table().fileRowOf(example))}));
}

} // namespace bayeside
