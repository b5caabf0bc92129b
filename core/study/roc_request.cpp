#include "core/study/roc_request.hpp"

#include <algorithm>
#include <limits>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

std::string levelsText(const PatientTable& table, const Profile& profile) {
  std::vector<std::string> levels;
  for (const Level& level : profile.levels())
    levels.push_back(say(Str::levelFromRow, {level.name, countText(table.fileRowOf(level.firstPatient))}));
  return listText(levels, mostLevels);
}

} // namespace

Expected<std::vector<Status>> statusesOf(const PatientTable& table, const Column& truth, const Profile& profile,
                                         const RocRequest& request) {
  const auto& levels = profile.levels();
  const auto fault = [&](std::string_view key, Str reason, std::string_view value = {}) {
    return at(key,
              {.message = say(reason, {truth.name, levelsText(table, profile), shortened(value, longestColumnName)})});
  };
  if (levels.empty())
    return fault("truth", profile.count(CellValue::Kind::missing) == table.rowCount ? Str::findingHasNoValues
                                                                                    : Str::referenceHasManyValues);
  std::vector statuses(levels.size(), Status::leftOut);
  for (const Status status : {Status::sick, Status::well}) {
    const std::string_view key = status == Status::sick ? "positive" : "negative";
    for (const std::string& name : status == Status::sick ? request.positive : request.negative) {
      const auto level = std::ranges::find(levels, levelKey(name, truth.decimalMark), &Level::key);
      if (level == levels.end()) return fault(key, Str::noSuchLevel, name);
      Status& given = statuses[static_cast<std::size_t>(level - levels.begin())];
      if (given == Status::sick && status == Status::well)
        return at(key, {.message = say(Str::givenTwice, {level->name})});
      given = status;
    }
  }
  if (!request.negative.empty()) return statuses;
  // "Unknown", or a slip of the keyboard, must not pass for well.
  if (std::ranges::count(statuses, Status::leftOut) > 1) return fault("truth", Str::referenceNeedsNegative);
  std::ranges::replace(statuses, Status::leftOut, Status::well);
  return statuses;
}

Expected<RocResult> roc(const PatientTable& table, const RocRequest& request) {
  const auto truth = table.columnNamed(request.truth);
  if (!truth) return at("truth", truth.error());
  const auto score = table.columnNamed(request.score);
  if (!score) return at("score", score.error());
  const Profile profile = profileOf(table.columns[*truth]);
  auto statuses = statusesOf(table, table.columns[*truth], profile, request);
  if (!statuses) return std::unexpected(statuses.error());

  Gathering gathering(table, {{*truth, &profile}, std::move(*statuses), {*score}});
  gathering.advance(std::numeric_limits<std::size_t>::max());
  Sample& sample = gathering.sample();
  if (sample.withWords > 0) return at("score", {.message = wordsComplaint(table, *score, sample)});
  return checkGroups(table, gathering.query(), sample.scores[0]).transform([&] {
    Roc curve = rocOf(sample.scores[0], request.direction);
    return RocResult{std::move(sample.scores[0]), sample.withoutReference + sample.withoutFinding, std::move(curve)};
  });
}

} // namespace bayeside
