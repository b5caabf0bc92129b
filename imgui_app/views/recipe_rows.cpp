// What the user chooses in learning a network.

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/figures/study_figures.hpp"
#include "core/learning/bands.hpp"
#include "core/learning/selection.hpp"
#include "core/probability/wording.hpp"
#include "core/state/appraising.hpp"
#include "imgui_app/ui/field_widgets.hpp"
#include "imgui_app/views/derivation_parts.hpp"
#include "imgui_app/views/pager.hpp"

namespace bayeside {
namespace {

constexpr std::size_t columnsAtATime = 20;
constexpr std::size_t mostNotes = 8;
constexpr std::size_t mostRulesShown = 20;

void noteRow(Ui& ui, const std::string& id, const std::string& note, Rect& room) {
  room.cutTop(text(ui, id, {note}, room, {{13}}) + 6);
}

void bandRow(Ui& ui, const State& state, const Appraisal& appraisal, std::size_t place, Rect& room) {
  const std::string& column = state.document.study.derivation.recipe.bandings[place].column;
  std::string placeholder = say(Str::automatic);
  if (const Validation* validation = appraisal.isOutdated ? nullptr : appraisal.validation) {
    const auto& [network, features] = validation->rule.model;
    if (const std::size_t node = placeOf(features, column); node != nowhere)
      placeholder = say(Str::automaticCuts, {cutsText(cutsIn(network[node].states))});
  }
  Rect row = room.cutTop(touchSize);
  const Rect box = row.cutRight(std::min(220.0, row.width - 100));
  ui.drawing.add(fittedLabel(ellipsised(column, {13}, row.width - 8), row.cutLeft(row.width - 8), {{14}}));
  textbox(ui, box, state, {Field::cutPoints, place}, std::move(placeholder), false);
  room.cutTop(4);
  complaint(ui, state, {Field::cutPoints, place}, room);
}

std::string schemeName(const Protocol& protocol) {
  if (protocol.scheme == Scheme::secondFile) return say(Str::schemeSecond);
  return protocol.scheme == Scheme::holdOut ? say(Str::schemeHeldOut, {percentText(Probability(protocol.heldOut))})
                                            : say(Str::schemeFolds, {countText(protocol.folds)});
}

void schemeRow(Ui& ui, const State& state, Rect& room) {
  const Protocol& now = state.document.study.derivation.protocol;
  std::vector<Protocol> protocols{{},
                                  {.folds = 10},
                                  {.scheme = Scheme::holdOut},
                                  {.scheme = Scheme::holdOut, .heldOut = 0.5},
                                  {.scheme = Scheme::secondFile}};
  const auto chosen =
      static_cast<std::size_t>(std::ranges::find(protocols, schemeName(now), schemeName) - protocols.begin());
  // A link can ask for other sizes.
  if (chosen == protocols.size()) protocols.push_back(now);
  std::vector<Wording> names;
  for (Protocol& protocol : protocols) {
    protocol.candidates = now.candidates;
    names.emplace_back(schemeName(protocol));
  }
  selectRow(ui,
            studyChoice("scheme", Str::scheme, std::move(names), chosen, state,
                        [protocols](Study& study, std::size_t index) { study.derivation.protocol = protocols[index]; }),
            Str::scheme, Str::schemeGloss, room);
}

void listArcRules(Ui& ui, const State& state, Rect& room) {
  const auto& arcs = state.document.study.derivation.recipe.arcs;
  for (std::size_t index = arcs.size() - std::min(arcs.size(), mostRulesShown); index < arcs.size(); ++index) {
    const std::string name = say(arcs[index].isRequired ? Str::arcRequired : Str::arcForbidden,
                                 {shortened(arcs[index].from, 20), shortened(arcs[index].to, 20)});
    Rect row = room.cutTop(touchSize);
    button(ui, row.cutRight(touchSize),
           {.id = "remove-rule-" + std::to_string(index),
            .label = say(Str::removeNamed, {name}),
            .action = withStudy(state, [&](Study& study) { std::erase(study.derivation.recipe.arcs, arcs[index]); }),
            .symbol = Symbol::close,
            .disabled = state.embed.locks(Lock::test),
            .focusNext = "require-arc"});
    ui.drawing.add(fittedLabel(name, row, {{14}}));
  }
}

} // namespace

void findingsRows(Ui& ui, const Scene& scene, const Appraisal& appraisal, Rect& room) {
  const State& state = scene.state;
  const Study& study = state.document.study;
  const Cohort& cohort = *appraisal.cohort;
  const std::vector<std::string> chosen = chosenFindings(study, cohort);
  const Stretch shown = pager(ui, state, "ticked-columns",
                              {&Browsing::firstTicked, cohort.table().columns.size(), Str::columnsShown,
                               Str::earlierColumns, Str::laterColumns},
                              columnsAtATime, room);
  std::vector<std::string> names;
  std::vector<Wording> labels;
  std::vector<std::string> notes = appraisal.validation ? appraisal.validation->notes : std::vector<std::string>{};
  std::size_t ticks = 0;
  for (std::size_t column = shown.first; column < shown.end; ++column) {
    const std::string& name = cohort.table().columns[column].name;
    if (name == study.picks.reference) continue;
    const auto doubt = doubtAbout(name, cohort.profile(column));
    const bool isChosen = std::ranges::contains(chosen, name);
    if (doubt && !isChosen) notes.push_back(say(doubt->reason, {shortened(name, longestNameShown)}));
    if ((doubt && doubt->isFinal) ||
        std::ranges::contains(notes, say(Str::columnGivesAway, {name, study.picks.reference})))
      continue;
    ticks |= (isChosen ? 1U : 0U) << names.size();
    names.push_back(name);
    labels.emplace_back(shortened(name, 30));
  }
  checkboxes(ui, room,
             studyChoice("finding", Str::findingsCard, std::move(labels), ticks, state,
                         [names, cohort = state.patients()](Study& next, std::size_t index) {
                           std::vector<std::string> ticked = chosenFindings(next, *cohort);
                           if (std::erase(ticked, names[index]) == 0) ticked.push_back(names[index]);
                           next.derivation.recipe.findings = std::move(ticked);
                         }));
  room.cutTop(4);
  for (std::size_t index = 0; index < std::min(notes.size(), columnsAtATime + mostNotes); ++index)
    noteRow(ui, "finding-note-" + std::to_string(index), notes[index], room);
  remark(ui, "findings-advice", compose(Str::findingsAdvice), room);

  bool isFirst = true;
  for (std::size_t place = 0; place < study.derivation.recipe.bandings.size(); ++place) {
    const std::string& column = study.derivation.recipe.bandings[place].column;
    if (!std::ranges::contains(names, column) || !std::ranges::contains(chosen, column)) continue;
    if (std::exchange(isFirst, false)) remark(ui, "bands-advice", compose(Str::bandsAdvice), room);
    bandRow(ui, state, appraisal, place, room);
  }
}

void validationRows(Ui& ui, const Scene& scene, const Appraisal& appraisal, Rect& room) {
  const State& state = scene.state;
  const Protocol& protocol = state.document.study.derivation.protocol;
  schemeRow(ui, state, room);
  if (protocol.scheme == Scheme::secondFile && !state.embed.locks(Lock::test)) {
    if (state.secondCohort) noteRow(ui, "second-name", state.secondCohort->name(), room);
    // The answer says so too, but is screens away.
    if (const std::string& obstacle = appraisal.finding.obstacle; state.secondCohort && !obstacle.empty())
      room.cutTop(text(ui, "second-obstacle", {obstacle}, room, {{14}, Ink::alarm}) + 6);
    buttonRow(ui, state, {commandButton(secondFileNoticeSource, Str::openSecond, Command::openSecondPatients)}, room);
  }
  room.cutTop(6);
  remark(ui, "candidates-advice", compose(Str::candidatesAdvice), room);
  std::vector<Wording> names;
  names.reserve(structureCount);
  for (std::size_t index = 0; index < structureCount; ++index)
    names.emplace_back(nameOf(static_cast<Structure>(index)));
  checkboxes(ui, room,
             studyChoice("candidate", Str::candidatesTitle, std::move(names), protocol.candidates, state,
                         [](Study& study, std::size_t index) { study.derivation.protocol.candidates ^= 1U << index; }));
}

void arcRuleRows(Ui& ui, const State& state, Rect& room) {
  const Study& study = state.document.study;
  std::vector<std::string> columns = chosenFindings(study, *state.patients());
  if (columns.empty() || !study.derivation.protocol.tries(Structure::search)) return;
  columns.insert(columns.begin(), study.picks.reference);
  remark(ui, "arc-rules-advice", compose(Str::arcRulesAdvice), room);
  listArcRules(ui, state, room);
  if (state.embed.locks(Lock::test)) return;
  const auto end = [&](const char* id, Str label, std::size_t Browsing::* member) {
    const std::size_t place = std::min(state.browsing.*member, columns.size() - 1);
    selectRow(ui,
              {id, label, std::vector<Wording>(columns.begin(), columns.end()), place,
               [member](std::size_t index, const State& current) {
                 return browsing(current, [&](Browsing& next) { next.*member = index; });
               }},
              label, Str::arcEndGloss, room);
    return columns[place];
  };
  const std::string from = end("arc-from", Str::arcStart, &Browsing::arcFrom);
  const std::string to = end("arc-to", Str::arcEnd, &Browsing::arcTo);
  const auto adding = [&](const char* id, Str label, bool isRequired) {
    return Button{.id = id,
                  .label = say(label),
                  .action = withStudy(state,
                                      [&](Study& next) {
                                        auto& arcs = next.derivation.recipe.arcs;
                                        std::erase_if(
                                            arcs, [&](const ArcRule& arc) { return arc.from == from && arc.to == to; });
                                        // As a link keeps them.
                                        arcs.insert(isRequired ? arcs.begin() : arcs.end(), {from, to, isRequired});
                                      }),
                  .disabled = from == to || study.derivation.recipe.arcs.size() >= mostArcRules,
                  .look = Look::outlined,
                  .command = Command::refresh};
  };
  buttonRow(ui, state, {adding("require-arc", Str::requireArc, true), adding("forbid-arc", Str::forbidArc, false)},
            room);
}

} // namespace bayeside
