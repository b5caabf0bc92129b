#include "core/learning/roster.hpp"

#include <array>

#include "core/learning/lottery.hpp"
#include "core/probability/wording.hpp"
#include "core/study/suggestions.hpp"

namespace bayeside {

Job<Expected<Roster>> rosterOf(FeatureStore& store, const Picks& picks, std::size_t fewest) {
  const auto column = store.table().columnNamed(picks.reference);
  if (!column) co_return std::unexpected(column.error());
  const auto reference = co_await store.read(*column);
  const auto diagnosis = std::make_shared<Feature>(reference->name);
  std::vector<Status> statuses;
  std::array<std::vector<Level>, 3> levels;
  for (const Level& level : reference->levels)
    levels[std::to_underlying(statuses.emplace_back(statusOf(picks, level)))].push_back(level);
  const std::string yes = say(Str::stateYes);
  const std::string no = say(Str::stateNo);
  diagnosis->levels = {{yes, yes, {}}, {no, no, {}}};
  if (levels[0].size() == 1 && levels[1].size() == 1) diagnosis->levels = {levels[0][0], levels[1][0]};
  diagnosis->levelNumbers.assign(2, NAN);

  Roster roster{reference, diagnosis};
  for (std::uint32_t patient = 0; const Code level : reference->codes) {
    const Status status = level == noCode ? Status::leftOut : statuses[level];
    diagnosis->codes.push_back(status == Status::leftOut ? noCode : std::to_underlying(status));
    if (level == noCode || status != Status::leftOut) roster.patients.push_back(patient);
    if (status != Status::leftOut) {
      roster.known.push_back(patient);
      ++(status == Status::sick ? roster.counts.sick : roster.counts.well);
    }
    ++patient;
  }
  const auto [sick, well] = roster.counts;
  if (std::min(sick, well) >= static_cast<double>(fewest)) co_return roster;
  if (sick + well == 0 && !reference->levels.empty()) {
    std::vector<std::string> names;
    for (const Level& level : levels[2]) names.push_back(level.name);
    co_return invalid(say(Str::noKnownDiagnosis, {reference->name, listText(names), listText(picks.sick)}));
  }
  co_return invalid(say(sick * well == 0 ? Str::oneClassOnly : Str::tooFewToValidate,
                        {reference->name, countText(sick), countText(well), std::to_string(fewest)}));
}

Dealer::Dealer(const Roster& roster, const PatientList& patients, double seed)
    : patients_(&patients), places_(patients.size(), -1) {
  Lottery lottery(seed);
  for (const Code status : {Code{0}, Code{1}}) {
    PatientList group;
    for (std::uint32_t index = 0; index < patients.size(); ++index)
      if (roster.diagnosis->codes[patients[index]] == status) group.push_back(index);
    lottery.shuffle(group);
    for (double rank = 0.5; const std::uint32_t index : group)
      places_[index] = rank++ / static_cast<double>(group.size());
  }
}

Division Dealer::divide(double from, double to) const {
  Division division;
  for (std::size_t index = 0; const double place : places_)
    (place >= from && place < to ? division.validation : division.derivation).push_back((*patients_)[index++]);
  return division;
}

} // namespace bayeside
