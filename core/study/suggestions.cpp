#include "core/study/suggestions.hpp"

#include <algorithm>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace bayeside {
namespace {

bool isAmong(Str words, std::string_view word) {
  return std::ranges::contains(splitAtAny(patternOf(words), " "), word);
}

// The last column of those that suit best, since an outcome tends to come last. Nothing if none scores above 0.
std::optional<std::size_t> bestColumn(const Cohort& cohort, const auto& suitability) {
  std::optional<std::size_t> best;
  int bestScore = 1;
  for (std::size_t column = 0; column < cohort.table().columns.size(); ++column) {
    const int score = suitability(cohort.table().columns[column].name, cohort.profile(column));
    if (score >= bestScore) best = column;
    bestScore = std::max(bestScore, score);
  }
  return best;
}

bool isNamedAs(Str words, const std::string& name) {
  const std::string key = caseless(name);
  return std::ranges::any_of(splitAtAny(key, " _.-"), [&](std::string_view part) { return isAmong(words, part); });
}

int asReference(const std::string& name, const Profile& profile) {
  if (!canBeReference(profile)) return 0;
  const auto& levels = profile.levels();
  return 1 + (isNamedAs(Str::referenceWords, name) ? 4 : 0) + (levels.size() == 2 ? 3 : 0) +
         (std::ranges::all_of(levels, [](const Level& level) { return meaningOf(level).has_value(); }) ? 1 : 0);
}

std::vector<Status> suggestedStatuses(const Profile& profile) {
  const auto& levels = profile.levels();
  const auto has = [&](Status status) { return std::ranges::contains(levels, status, meaningOf); };
  const bool areNumbers = profile.count(CellValue::Kind::word) == 0;
  const auto likeliest = std::ranges::max_element(levels, {}, [&](const Level& level) {
    return areNumbers ? level.value.number : -static_cast<double>(level.patients);
  });
  std::vector<Status> statuses;
  statuses.reserve(levels.size());
  for (const Level& level : levels) {
    if (areNumbers && has(Status::well)) statuses.push_back(level.value.number == 0 ? Status::well : Status::sick);
    else if (areNumbers || (!has(Status::sick) && !has(Status::well)))
      statuses.push_back(&level == &*likeliest ? Status::sick : Status::well);
    else
      statuses.push_back(meaningOf(level).value_or(
          !has(Status::sick) ? Status::sick : (has(Status::well) ? Status::leftOut : Status::well)));
  }
  return statuses;
}

void suggestFinding(Picks& picks, const Cohort& cohort) {
  const auto column = bestColumn(cohort, [&](const std::string& name, const Profile& profile) {
    if (name == picks.reference || !canBeFinding(profile)) return 0;
    if (isNamedAs(Str::identifierWords, name)) return 1;
    return 2 + (profile.holdsNumbers() ? 1 : 0) + (profile.levels().empty() ? 1 : 0) +
           (isNamedAs(Str::findingWords, name) ? 3 : 0);
  });
  picks.finding = {column ? cohort.table().columns[*column].name : ""};
}

} // namespace

bool canBeReference(const Profile& profile) { return profile.holdsCategories(); }
bool canBeFinding(const Profile& profile) { return profile.holdsNumbers() || profile.holdsCategories(); }

std::optional<Status> meaningOf(const Level& level) {
  if (isAmong(Str::sickWords, level.key)) return Status::sick;
  return isAmong(Str::wellWords, level.key) ? std::optional(Status::well) : std::nullopt;
}

Status statusOf(const Picks& picks, const Level& level) {
  if (std::ranges::contains(picks.sick, level.key)) return Status::sick;
  return std::ranges::contains(picks.well, level.key) ? Status::well : Status::leftOut;
}

void setStatus(Picks& picks, const Level& level, Status status) {
  if (status == statusOf(picks, level)) return;
  std::erase(picks.sick, level.key);
  std::erase(picks.well, level.key);
  if (status != Status::leftOut) (status == Status::sick ? picks.sick : picks.well).push_back(level.key);
}

std::optional<std::size_t> constantReference(const Cohort& cohort) {
  return bestColumn(cohort, [](const std::string& name, const Profile& profile) {
    return profile.levels().size() == 1 && isNamedAs(Str::referenceWords, name) ? 1 : 0;
  });
}

void pickReference(Picks& picks, const Cohort& cohort, std::size_t column) {
  picks.reference = cohort.table().columns[column].name;
  picks.sick.clear();
  picks.well.clear();
  const Profile& profile = cohort.profile(column);
  const std::vector<Status> statuses = suggestedStatuses(profile);
  for (std::size_t level = 0; level < statuses.size(); ++level)
    setStatus(picks, profile.levels()[level], statuses[level]);
  if (picks.finding.column == picks.reference) suggestFinding(picks, cohort);
}

void fit(Picks& picks, const Cohort& cohort) {
  const auto has = [&](const std::string& name, bool (*suits)(const Profile&)) {
    const auto column = cohort.find(name);
    return column && suits(cohort.profile(*column));
  };
  if (!has(picks.reference, canBeReference)) {
    picks = {};
    if (const auto column = bestColumn(cohort, asReference)) {
      pickReference(picks, cohort, *column);
      suggestFinding(picks, cohort);
    }
  }
  if (!picks.finding.column.empty() &&
      (!has(picks.finding.column, canBeFinding) || picks.finding.column == picks.reference))
    suggestFinding(picks, cohort);
  const std::string& second = picks.second.column;
  if (!has(second, canBeFinding) || second == picks.reference || second == picks.finding.column) picks.second = {};
}

void suggest(Picks& picks, const Cohort& cohort) {
  fit(picks, cohort);
  const auto reference = cohort.find(picks.reference);
  if (!reference) return;
  const auto& levels = cohort.profile(*reference).levels();
  const auto isKnown = [&](const std::string& key) { return std::ranges::contains(levels, key, &Level::key); };
  if (picks.sick.empty() || !std::ranges::all_of(picks.sick, isKnown) || !std::ranges::all_of(picks.well, isKnown) ||
      picks.sick.size() + picks.well.size() != levels.size())
    pickReference(picks, cohort, *reference);
  if (picks.finding.column.empty()) suggestFinding(picks, cohort);
  // Leaving words out was a choice about another file's rows.
  for (FindingPick* pick : {&picks.finding, &picks.second})
    if (pick->readAs == ReadAs::numbersWithoutWords) pick->readAs = ReadAs::numbers;
}

} // namespace bayeside
