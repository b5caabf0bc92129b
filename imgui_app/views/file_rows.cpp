#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/probability/wording.hpp"
#include "core/state/appraising.hpp"
#include "core/study/suggestions.hpp"
#include "imgui_app/views/derivation_parts.hpp"
#include "imgui_app/views/study_rows.hpp"

namespace bayeside {
namespace {

using Pick = FindingPick Picks::*;

void openingRows(Ui& ui, const State& state, Rect& room) {
  if (state.embed.locks(Lock::test)) return;
  std::vector buttons{commandButton(fileNoticeSource, state.patients() ? Str::openOtherPatients : Str::openPatients,
                                    Command::openPatients)};
  if (!state.patients()) buttons.front().look = Look::filled;
  else
    buttons.push_back({.id = "close-patients",
                       .label = say(Str::closePatients),
                       .action = action::SetCohort{},
                       .gloss = say(Str::closePatientsGloss),
                       .focusNext = fileNoticeSource,
                       .look = Look::outlined});
  buttonRow(ui, state, buttons, room);
  room.cutTop(6);
  if (state.patients()) return;
  ui.add({.id = "paste-patients",
          .role = Role::intake,
          .rect = room.cutTop(72),
          .name = say(Str::pastePatients),
          .font = {16}});
  room.cutTop(6);
  buttonRow(ui, state,
            {{.id = "try-simulated",
              .label = say(Str::trySimulated),
              .action = withStudy(state,
                                  [](Study& study) {
                                    study.source = StudySource::curves;
                                    study.curves.seed = std::max(1.0, study.curves.seed);
                                  }),
              .focusNext = "simulate",
              .look = Look::outlined},
             deriveButton(state, "try-example", Str::tryExampleCohort, {Deriving::useExample}, "close-patients")},
            room);
}

// A menu of the columns that suit. `choose` gets nothing for "None".
void columnMenu(Ui& ui, const State& state, std::string id, Str label, Str gloss, const std::string& chosen,
                bool offersNone, const std::function<bool(const std::string&, const Profile&)>& suits,
                std::function<void(Study&, std::optional<std::size_t>)> choose, Rect& room) {
  std::vector<std::optional<std::size_t>> columns;
  std::vector<Wording> names;
  std::size_t place = 0;
  if (offersNone || chosen.empty()) {
    columns.emplace_back();
    names.emplace_back(Str::noColumn);
  }
  for (std::size_t column = 0; column < state.patients()->table().columns.size(); ++column) {
    const std::string& name = state.patients()->table().columns[column].name;
    if (!suits(name, state.patients()->profile(column))) continue;
    if (name == chosen) place = names.size();
    columns.emplace_back(column);
    names.emplace_back(name);
  }
  selectRow(ui,
            studyChoice(std::move(id), label, std::move(names), place, state,
                        [columns, choose = std::move(choose)](Study& study, std::size_t index) {
                          choose(study, columns[index]);
                        }),
            label, gloss, room);
}

void check(Ui& ui, std::string id, Str question, Rect& room) {
  room.cutTop(text(ui, std::move(id), compose(question), room, {{13, Weight::strong}}));
}

std::string levelName(const Level& level) {
  return say(Str::branchDescription, {shortened(level.name, 20), countText(level.patients)});
}

void statusRows(Ui& ui, const State& state, const std::vector<Level>& levels, Rect& room) {
  const Picks& picks = state.document.study.picks;
  check(ui, "status-question", Str::meansDisease, room);
  if (levels.size() == 2) {
    radios(ui, room,
           studyChoice("sick-level", Str::meansDisease, {levelName(levels[0]), levelName(levels[1])},
                       statusOf(picks, levels[0]) == Status::sick ? 0 : 1, state,
                       [levels](Study& study, std::size_t index) {
                         setStatus(study.picks, levels[index], Status::sick);
                         setStatus(study.picks, levels[1 - index], Status::well);
                       }));
    return;
  }
  for (std::size_t index = 0; index < levels.size(); ++index) {
    const Level& level = levels[index];
    Rect row = room.cutTop(touchSize);
    select(ui, row.cutRight(120),
           studyChoice("level-" + std::to_string(index), levelName(level),
                       {Str::statusSick, Str::statusWell, Str::statusLeftOut},
                       std::to_underlying(statusOf(picks, level)), state,
                       [level](Study& study, std::size_t status) {
                         setStatus(study.picks, level, static_cast<Status>(status));
                       }),
           Str::statusGloss);
    row.cutRight(6);
    ui.drawing.add(fittedLabel(levelName(level), row, {{14}}));
  }
}

void readAsRow(Ui& ui, const State& state, const std::string& id, Pick pick, const Profile& profile, Rect& room) {
  const ReadAs readAs = (state.document.study.picks.*pick).readAs;
  std::vector<ReadAs> ways;
  std::vector<Wording> names;
  const auto offer = [&](bool suits, ReadAs way, Str name) {
    if (!suits) return;
    ways.push_back(way);
    names.emplace_back(name);
  };
  if (isReadAsLevels(profile, ReadAs::numbers)) return;
  offer(true, ReadAs::numbers, Str::asNumbers);
  offer(profile.count(CellValue::Kind::word) > 0, ReadAs::numbersWithoutWords, Str::asNumbersWithoutWords);
  offer(profile.count(CellValue::Kind::word) > 0, ReadAs::numbersAndLimits, Str::asNumbersAndLimits);
  offer(profile.holdsCategories(), ReadAs::categories, Str::asCategories);
  if (ways.size() == 1) return;
  const auto chosen = static_cast<std::size_t>(std::ranges::find(ways, readAs) - ways.begin()) % ways.size();
  selectRow(ui,
            studyChoice(id + "-read-as", Str::readAs, std::move(names), chosen, state,
                        [pick, ways](Study& study, std::size_t index) { (study.picks.*pick).readAs = ways[index]; }),
            Str::readAs, Str::readAsGloss, room);
}

void positiveRows(Ui& ui, const State& state, const std::string& id, Pick pick, const Profile& profile,
                  const Tally& tally, Rect& room) {
  const auto& levels = profile.levels();
  if (tally.marker) {
    check(ui, id + "-question", Str::whichScores, room);
    radios(ui, room,
           studyChoice(id + "-direction", Str::whichScores, {Str::higherScores, Str::lowerScores},
                       std::to_underlying(tally.marker->direction()), state, [pick](Study& study, std::size_t index) {
                         (study.picks.*pick).direction = static_cast<Direction>(index);
                       }));
  } else if (levels.size() == 2) {
    check(ui, id + "-question", Str::whichPositive, room);
    radios(ui, room,
           studyChoice(id + "-positive", Str::whichPositive, {levelName(levels[0]), levelName(levels[1])},
                       tally.rule.holds(0) ? 0 : 1, state, [pick, levels](Study& study, std::size_t index) {
                         (study.picks.*pick).positive = levels[index].key;
                       }));
  }
}

void findingRows(Ui& ui, const State& state, Pick pick, const Counted& counted, Rect& room) {
  const Picks& picks = state.document.study.picks;
  const bool isSecond = pick == &Picks::second;
  const std::string id = isSecond ? "second-column" : "finding-column";
  columnMenu(
      ui, state, id, isSecond ? Str::secondFinding : Str::findingColumn,
      isSecond ? Str::secondColumnGloss : Str::findingColumnGloss, (picks.*pick).column, isSecond,
      [&](const std::string& name, const Profile& profile) {
        return canBeFinding(profile) && name != picks.reference && (!isSecond || name != picks.finding.column);
      },
      [pick, cohort = state.patients()](Study& study, std::optional<std::size_t> column) {
        study.picks.*pick = {column ? cohort->table().columns[*column].name : ""};
        if (pick == &Picks::finding) study.result = {};
      },
      room);
  const auto column = state.patients()->find((picks.*pick).column);
  if (column) readAsRow(ui, state, id, pick, state.patients()->profile(*column), room);
  if (column && counted.tally)
    positiveRows(ui, state, id, pick, state.patients()->profile(*column), *counted.tally, room);
  if (counted.obstacle.empty()) return;
  const bool hasWords = counted.gathered && counted.gathered->sample().withWords > 0 &&
                        (picks.*pick).readAs != ReadAs::numbersWithoutWords;
  room.cutTop(text(ui, id + "-obstacle", {hasWords ? say(Str::wordsAdvice, {counted.obstacle}) : counted.obstacle},
                   room, {{14}, Ink::alarm}, Role::alert) +
              6);
}

void leftOutRemark(Ui& ui, const State& state, const Sample& sample, Rect& room) {
  const Picks& picks = state.document.study.picks;
  std::vector<std::string> reasons;
  const auto add = [&](std::size_t rows, Str reason, const std::string& column) {
    if (rows > 0) reasons.push_back(say(reason, {countText(rows), shortened(column, longestNameShown)}));
  };
  add(sample.withoutReference, Str::withoutValue, picks.reference);
  add(sample.withoutFinding, Str::withoutValue, picks.finding.column);
  add(sample.withWords, Str::withWordFor, picks.finding.column);
  RichText words = compose(
      Str::rowsUsed, {countText(sample.scores.front().total().total()), countText(state.patients()->table().rowCount)});
  if (!reasons.empty()) words.emplace_back(" " + say(Str::leftOutBecause, {listText(reasons)}));
  room.cutTop(text(ui, "rows-used", words, room, {{13}, reasons.empty() ? Ink::muted : Ink::text}) + 6);
}

void sortingRows(Ui& ui, const State& state, Pick pick, double share, Rect& room) {
  progressRows(ui, state, say(Str::sortingPatients), share,
               withStudy(state, [&](Study& study) { study.picks.*pick = {}; }), fileNoticeSource, room);
}

} // namespace

void fileRows(Ui& ui, const Scene& scene, const Appraisal& appraisal, Rect& room) {
  const State& state = scene.state;
  const Study& study = state.document.study;
  const Picks& picks = study.picks;
  if (const auto& loading = state.loading) {
    progressRows(ui, state, say(Str::readingFile, {shortened(loading->name, longestNameShown)}), loading->progress,
                 action::SetLoading{}, fileNoticeSource, room);
    return;
  }
  if (!state.patients()) {
    remark(ui, "file-advice", compose(Str::patientFileAdvice), room);
    if (!picks.finding.column.empty())
      room.cutTop(text(ui, "reopen-advice",
                       compose(study.derives() ? Str::reopenToDerive : Str::reopenAdvice,
                               {shortened(picks.finding.column, longestNameShown)}),
                       room, {{14}}) +
                  6);
    openingRows(ui, state, room);
    return;
  }
  room.cutTop(
      text(ui, "file-name", {shortened(state.patients()->name(), longestNameShown)}, room, {{15, Weight::strong}}));
  openingRows(ui, state, room);
  segments(ui, room.cutTop(touchSize),
           studyChoice("task", Str::task, {Str::taskOneFinding, Str::taskDerive}, study.derives() ? 1 : 0, state,
                       [](Study& next, std::size_t index) { next.derivation.isOn = index == 1; }));
  room.cutTop(4);
  columnMenu(
      ui, state, "reference-column", Str::referenceColumn, Str::referenceColumnGloss, picks.reference, false,
      [](const std::string&, const Profile& profile) { return canBeReference(profile); },
      [cohort = state.patients()](Study& next, std::optional<std::size_t> column) {
        if (column) pickReference(next.picks, *cohort, *column);
      },
      room);
  if (const auto reference = state.patients()->find(picks.reference))
    statusRows(ui, state, state.patients()->profile(*reference).levels(), room);
  if (study.derives()) return;
  rule(ui, room);
  findingRows(ui, state, &Picks::finding, appraisal.finding, room);
  if (appraisal.finding.isWorking()) sortingRows(ui, state, &Picks::finding, appraisal.progress.value_or(0), room);
  if (appraisal.finding.tally) leftOutRemark(ui, state, appraisal.finding.gathered->sample(), room);
}

void secondFindingRows(Ui& ui, const Scene& scene, const Appraisal& appraisal, Rect& room) {
  const State& state = scene.state;
  findingRows(ui, state, &Picks::second, appraisal.second, room);
  if (appraisal.second.tally && appraisal.second.tally->marker) field(ui, scene, Field::secondCutoff, room);
  if (appraisal.progress && !state.loading) sortingRows(ui, state, &Picks::second, *appraisal.progress, room);
  if (const auto& joint = appraisal.joint) {
    const ByStatus size = studySize(joint->scenario.tests.front().performance).value_or(ByStatus{});
    remark(ui, "joint-rows",
           compose(Str::rowsWithBoth, {countText(size.total()), countText(state.patients()->table().rowCount)}), room);
  }
}

} // namespace bayeside
