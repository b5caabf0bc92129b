#include "core/learning/bands.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/probability/ladder.hpp"
#include "core/probability/reading.hpp"
#include "core/probability/wording.hpp"
#include "core/study/scores.hpp"

namespace bayeside {

std::vector<double> automaticCuts(const Feature& feature, const PatientList& patients) {
  constexpr std::size_t enough = 20'000;
  std::vector<double> values;
  // Spread evenly, and with an odd step in case the file alternates.
  for (std::size_t index = 0; index < patients.size(); index += (patients.size() / enough) | 1U)
    if (const double value = feature.numberAt(patients[index]); !std::isnan(value)) values.push_back(value);
  sortScores(values);
  const std::size_t count = values.size();
  const std::size_t bands = count < 60 ? 2 : (count < 1000 ? 3 : 4);
  const std::size_t slack = count / bands / 8;
  std::vector<double> cuts;
  for (std::size_t band = 1; band < bands && count >= bands; ++band) {
    const std::size_t place = count * band / bands;
    const double below = values[place - slack - 1];
    // Tied values stay in one band.
    auto above = std::max(std::ranges::upper_bound(values, below), values.begin() + static_cast<long>(place + slack));
    if (above == values.end()) above = std::ranges::lower_bound(values, below);
    if (above == values.begin()) break;
    const double cut = *above > below ? roundestBetween(*above, below) : below;
    if (cuts.empty() || std::ranges::lower_bound(values, cut) > std::ranges::lower_bound(values, cuts.back()))
      cuts.push_back(cut);
  }
  return cuts;
}

std::vector<std::string> bandNames(std::span<const double> cuts) {
  if (cuts.empty()) return {};
  std::vector names{say(Str::lessThan, {exactText(cuts.front())})};
  for (std::size_t index = 1; index < cuts.size(); ++index)
    names.push_back(say(Str::fromToUnder, {exactText(cuts[index - 1]), exactText(cuts[index])}));
  names.push_back(say(Str::atLeast, {exactText(cuts.back())}));
  return names;
}

std::vector<double> cutsIn(const std::vector<std::string>& states) {
  std::vector<double> cuts;
  for (std::size_t index = 0; index + 1 < states.size(); ++index)
    cuts.push_back(readCell(splitAtAny(states[index], " ").back(), '.').number);
  return std::ranges::is_sorted(cuts) && bandNames(cuts) == states ? cuts : std::vector<double>{};
}

Expected<std::vector<double>> checkCuts(std::vector<double> cuts) {
  sortScores(cuts);
  cuts.erase(std::ranges::unique(cuts).begin(), cuts.end());
  if (cuts.empty() || cuts.size() >= mostLevels) return invalid(say(Str::cutsExpected, {countText(mostLevels - 1)}));
  return cuts;
}

std::string cutsText(std::span<const double> cuts) {
  std::string text;
  for (const double cut : cuts) text.append(text.empty() ? "" : "; ").append(exactText(cut));
  return text;
}

Expected<std::vector<double>> readCuts(std::string_view text) {
  // Such as 40,60, where 1,5 and 0,25 are plainly decimals.
  if (const auto sides = splitAtAny(text, ",");
      sides.size() == 2 && text.find_first_of("; ") == std::string_view::npos && sides[0] != "0" && sides[1].size() > 1)
    return invalid(say(Str::cutsAmbiguous, {text}));
  std::vector<double> cuts;
  for (std::string_view piece : splitAtAny(text, "; ")) {
    if (piece.ends_with(',')) piece.remove_suffix(1);
    if (piece.empty()) continue;
    const auto cut = readAmount(piece);
    if (!cut || !std::isfinite(*cut)) return checkCuts({});
    cuts.push_back(*cut + 0.0);
  }
  return checkCuts(std::move(cuts));
}

} // namespace bayeside
