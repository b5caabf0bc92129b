#include "core/study/tally.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/order.hpp"
#include "core/base/unicode.hpp"
#include "core/diagnosis/scenario.hpp"
#include "core/probability/wording.hpp"
#include "core/study/suggestions.hpp"

namespace bayeside {
namespace {

std::string bandName(double stricter, double looser, Direction direction) {
  const bool isHigher = direction == Direction::higher;
  if (std::isinf(stricter)) return say(isHigher ? Str::atLeast : Str::atMost, {scoreText(looser)});
  if (std::isinf(looser)) return say(isHigher ? Str::lessThan : Str::moreThan, {scoreText(stricter)});
  return say(isHigher ? Str::fromToUnder : Str::fromOverTo,
             {scoreText(std::min(stricter, looser)), scoreText(std::max(stricter, looser))});
}

ByStatus patientsAt(const Scores& scores, std::size_t level) {
  const ByStatus from = scores.positives(static_cast<double>(level), Direction::higher);
  const ByStatus above = scores.positives(static_cast<double>(level + 1), Direction::higher);
  return {from.sick - above.sick, from.well - above.well};
}

// By how much more of the sick than of the well these are.
double lead(ByStatus people, ByStatus total) { return (people.sick / total.sick) - (people.well / total.well); }

StudyCounts countsWith(ByStatus positives, ByStatus total) {
  return {{positives.sick, positives.well, total.sick - positives.sick, total.well - positives.well}};
}

std::size_t positiveLevel(const std::vector<Level>& levels, const Scores& scores, std::string_view picked) {
  for (std::size_t level = 0; level < 2; ++level)
    if (levels[level].key == picked) return level;
  if (const auto meaning = meaningOf(levels[0]); meaning && meaningOf(levels[1]) && meaning != meaningOf(levels[1]))
    return meaning == Status::sick ? 0 : 1;
  return lead(patientsAt(scores, 0), scores.total()) >= 0 ? 0 : 1;
}

} // namespace

Tally tallyOfMarker(std::string name, std::shared_ptr<const Marker> marker, const Cutoffs& cutoffs) {
  Tally tally{std::move(name), {}, std::move(marker), cutoffs.values};
  const Marker& scores = *tally.marker;
  const Direction direction = scores.direction();
  if (tally.cutoffs.empty()) tally.cutoffs.push_back(scores.roc().youden().roundest());
  // From the strictest on.
  std::vector<double> edges = tally.cutoffs;
  sortScores(edges);
  edges.erase(std::ranges::unique(edges).begin(), edges.end());
  if (direction == Direction::higher) std::ranges::reverse(edges);

  const bool areCounts = !scores.bells();
  tally.test.optimistic = areCounts && !cutoffs.prespecified;
  tally.isRuleOptimistic = tally.test.optimistic || edges.size() > 1;
  tally.rule = {
      *std::ranges::max_element(
          edges, {}, [&](double edge) { return lead(scores.between(scores.beyondAll(), edge), scores.roc().total()); }),
      direction};
  if (edges.size() == 1) {
    const StudyCounts study{scores.outcomes(edges.front())};
    tally.test.performance = areCounts ? Performance(study) : accuracyOf(study).value_or(Accuracy{});
    tally.test.name = nameWithRule(tally, nullptr);
    return tally;
  }
  Bands banded;
  edges.push_back(-scores.beyondAll());
  for (double stricter = scores.beyondAll(); const double looser : edges) {
    const auto [sick, well] = scores.between(stricter, looser);
    banded.bands.push_back({bandName(std::exchange(stricter, looser), looser, direction), sick, well});
  }
  tally.test.performance = std::move(banded);
  tally.test.name = tally.name;
  return tally;
}

Tally tallyOfLevels(std::string name, const Profile& profile, const Scores& scores, std::string_view positive) {
  Tally tally{std::move(name), {}};
  const auto& levels = profile.levels();
  const ByStatus total = scores.total();
  if (levels.size() == 2) {
    const std::size_t level = positiveLevel(levels, scores, positive);
    tally.rule.levels = 1U << level;
    tally.test = {.performance = countsWith(patientsAt(scores, level), total), .name = nameWithRule(tally, &profile)};
    return tally;
  }
  std::uint32_t raising = 0;
  std::vector<double> ranks;
  for (std::size_t level = 0; level < levels.size(); ++level) {
    const ByStatus people = patientsAt(scores, level);
    raising |= (lead(people, total) > 0 ? 1U : 0U) << level;
    ranks.push_back(profile.count(CellValue::Kind::word) == 0 ? levels[level].value.number
                                                              : people.sick / std::max(1.0, people.total()));
  }
  Bands banded;
  for (const std::size_t level : largestFirst(ranks))
    banded.bands.push_back({levels[level].name, patientsAt(scores, level).sick, patientsAt(scores, level).well});
  tally.test = {.performance = std::move(banded), .name = tally.name};
  tally.rule.levels = raising;
  tally.isRuleOptimistic = true;
  return tally;
}

std::string nameWithRule(const Tally& tally, const Profile* profile) {
  const auto& [cutoff, direction, levels] = tally.rule;
  std::vector<std::string> names;
  for (std::size_t level = 0; levels && profile && level < profile->levels().size(); ++level)
    if (tally.rule.holds(static_cast<double>(level))) names.push_back(shortened(profile->levels()[level].name, 16));
  if (!levels) names.push_back(bandName(HUGE_VAL, cutoff, direction));
  return say(Str::branchDescription,
             {shortened(tally.name, longestNameShown / 2), names.empty() ? say(Str::none) : listText(names, 3)});
}

ByStatus positivesBy(const PositiveRule& rule, const Scores& scores) {
  if (!rule.levels) return scores.positives(rule.cutoff, rule.direction);
  ByStatus positives;
  for (std::size_t level = 0; level < mostLevels; ++level) {
    const ByStatus people = rule.holds(static_cast<double>(level)) ? patientsAt(scores, level) : ByStatus{};
    positives = {positives.sick + people.sick, positives.well + people.well};
  }
  return positives;
}

} // namespace bayeside
