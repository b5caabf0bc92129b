#include "imgui_app/views/workbench_screen.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "core/figures/group_figure.hpp"
#include "core/probability/estimates.hpp"
#include "core/probability/wording.hpp"
#include "imgui_app/ui/field_widgets.hpp"
#include "imgui_app/views/field_rows.hpp"
#include "imgui_app/views/screen_parts.hpp"

namespace bayeside {

namespace {

std::vector<Wording> ageNames() {
  std::vector<Wording> names;
  for (int age = 30; age <= 80; age += 10)
    names.emplace_back(say(age == 80 ? Str::ageFrom : Str::ageBand, {std::to_string(age), std::to_string(age + 9)}));
  return names;
}

void referenceClass(Ui& ui, const Scene& scene, Rect& room) {
  const Workbench& workbench = scene.state.document.workbench;
  const auto menu = [&](const char* id, Str label, Str gloss, std::vector<Wording> options, std::size_t chosen,
                        Option option) {
    selectRow(ui, optionChoice(id, label, std::move(options), chosen, scene.state, option), label, gloss, room);
  };
  menu("source", Str::referenceClass, Str::referenceClassGloss,
       {Str::sourceCounts, Str::sourceEsc2013, Str::sourceEsc2019}, std::to_underlying(workbench.source),
       Option::source);
  if (workbench.source == ReferenceClass::counts) {
    for (const Field each : {Field::classSick, Field::classTotal}) field(ui, scene, each, room);
    return;
  }
  const auto [age, sex, symptom] = workbench.patient;
  menu("age", Str::age, Str::ageGloss, ageNames(), std::to_underlying(age), Option::age);
  menu("sex", Str::sex, Str::sexGloss, {Str::man, Str::woman}, std::to_underlying(sex), Option::sex);
  menu("symptom", Str::symptom, Str::symptomGloss,
       {Str::typicalAngina, Str::atypicalAngina, Str::nonAnginal, Str::dyspnoea}, std::to_underlying(symptom),
       Option::symptom);
  remark(ui, "source-credit",
         compose(workbench.source == ReferenceClass::esc2013 ? Str::esc2013Credit : Str::esc2019Credit), room);
}

void adjustments(Ui& ui, const Scene& scene, Rect& room) {
  const State& state = scene.state;
  const std::size_t count = state.document.workbench.adjustments.size();
  for (std::size_t index = 0; index < count; ++index) {
    rule(ui, room);
    Rect fields = room;
    const Rect cross = fields.cutRight(touchSize).cutTop(touchSize);
    field(ui, scene, {Field::reason, index}, fields, say(Str::reasonExample));
    field(ui, scene, {Field::adjustment, index}, fields);
    button(ui, cross,
           removeButton(state, "remove-adjustment-" + std::to_string(index),
                        say(Str::summaryValue, {say(Str::reason), std::to_string(index + 1)}),
                        {List::adjustments, index}, "add-adjustment"));
    room.cutTop(fields.y - room.y);
  }
  Button add = addButton(state, "add-adjustment", Str::addAdjustment, List::adjustments);
  add.focusNext = fieldId({Field::reason, count});
  buttonRow(ui, state, {add}, room);
}

void estimates(Ui& ui, const Scene& scene, Rect& room) {
  glossedLabel(ui, "estimates-label", Str::estimates, Str::estimatesGloss, room.cutTop(28), labelStyle);
  textbox(ui, room.cutTop(170), scene.state, Field::estimates, say(Str::estimatesExample), false);
  complaint(ui, scene.state, Field::estimates, room);
  room.cutTop(8);
  field(ui, scene, Field::agreed, room, say(Str::optional));
}

void readingRows(Ui& ui, const Scene& scene, Rect& room) {
  constexpr std::array explanations{Str::indifferenceAdvice, Str::frequencyAdvice, Str::adjustedAdvice,
                                    Str::personalAdvice, Str::groupAdvice};
  const Reading reading = scene.state.document.workbench.reading;
  radios(ui, room,
         optionChoice("reading", Str::readingChoice,
                      {Str::readingIndifference, Str::readingFrequency, Str::readingAdjusted, Str::readingPersonal,
                       Str::readingGroup},
                      std::to_underlying(reading), scene.state, Option::reading));
  rule(ui, room);
  advice(ui, "reading-advice", explanations[std::to_underlying(reading)], room);
  if (reading == Reading::indifference) field(ui, scene, Field::alternatives, room);
  if (reading == Reading::frequency || reading == Reading::adjusted) referenceClass(ui, scene, room);
  if (reading == Reading::adjusted) adjustments(ui, scene, room);
  if (reading == Reading::personal)
    for (const Field each : {Field::stake, Field::against}) field(ui, scene, each, room);
  if (reading == Reading::group) estimates(ui, scene, room);
}

void groupFigure(Ui& ui, const Scene& scene, Rect& room) {
  const Document& document = scene.state.document;
  const auto values = readEstimates(document.workbench.estimates);
  const auto workup = Workup::of(
      document.view == View::workup || needsWorkup(document.scenario) ? document.scenario : scene.subject.scenario());
  if (!values || !workup || scene.exhibit.isConcealed()) return;
  Figure figure = drawGroup(*values, *workup, room.width);
  const Rect place = room.cutTop(figure.size.height + 8);
  ui.drawing.append(std::move(figure.drawing), {place.x, place.y});
  ui.add({.id = "group-description",
          .role = Role::description,
          .rect = {place.x, place.y, 1, 1},
          .name = figure.description});
  if (!workup->evaluation().thresholds) remark(ui, "group-advice", compose(Str::groupNeedsThresholds), room);
}

void outcomeRows(Ui& ui, const Scene& scene, Rect& room) {
  const State& state = scene.state;
  const Workbench& workbench = state.document.workbench;
  const auto pretest = pretestOf(workbench);
  if (!pretest) {
    const bool isUntouched = workbench.reading == Reading::group && workbench.estimates.empty();
    room.cutTop(text(ui, "pretest-problem", {pretest.error().message}, room,
                     {{15}, isUntouched ? Ink::muted : Ink::alarm}, Role::status) +
                4);
    return;
  }
  const std::string percent = percentText(pretest->prior);
  const std::string frequency = frequencyText(pretest->prior);
  const auto start = workbench.reading == Reading::adjusted ? referenceClassOf(workbench) : pretest;
  const RichText sentence = start && start->prior != pretest->prior
                                ? compose(Str::pretestAdjusted, {percentText(start->prior), strong(percent), frequency})
                                : compose(Str::pretestGiven, {strong(percent), frequency});
  room.cutTop(text(ui, "pretest", sentence, room, {{19}}, Role::status) + 8);
  if (pretest->isRoundedZero) remark(ui, "rounded-zero", compose(Str::roundedZero), room);
  if (pretest->counts) remark(ui, "counts-note", compose(Str::countsGiveInterval), room);
  if (workbench.reading == Reading::group) groupFigure(ui, scene, room);
  // The figure is that of the last text that could be read.
  const bool hasMistake = std::ranges::any_of(state.drafts, [&](const Draft& draft) {
    return !draft.applied && isInWorkbench(draft.field.field) && ui.find(fieldId(draft.field));
  });
  buttonRow(ui, state,
            {{.id = "use-pretest",
              .label = say(Str::usePretest, {percent}),
              .action = action::Choose{Option::usePretest, 0},
              .disabled = hasMistake,
              .focusNext = "workbench",
              .look = Look::filled}},
            room);
}

void rangeRows(Ui& ui, const Scene& scene, Rect& room) {
  const Scenario& scenario = scene.state.document.scenario;
  const bool hasRange = std::holds_alternative<Interval>(scenario.priorSpread);
  room.cutTop(
      text(ui, "range-advice", compose(Str::rangeAdvice, {fieldPercent(scenario.prior)}), room, {{14}, Ink::muted}) +
      4);
  segments(ui, room.cutTop(touchSize).cutLeft(std::min(room.width, 260.0)),
           optionChoice("range", Str::howSureTitle, {Str::singleValue, Str::aRange}, hasRange ? 1 : 0, scene.state,
                        Option::range));
  room.cutTop(4);
  if (!hasRange) return;
  for (const Field each : {Field::rangeLow, Field::rangeHigh}) field(ui, scene, each, room);
  if (const auto sound = checkPriorSpread(scenario); !sound && !scene.problem.empty())
    room.cutTop(text(ui, "range-problem", {sound.error().withoutPlace()}, room, {{14}, Ink::alarm}, Role::alert));
}

} // namespace

double workbenchScreen(Ui& ui, const Scene& scene, const Rect& room) {
  Rect rest = room;
  screenTitle(ui, Str::workbench, "workbench", rest);
  twoColumns(
      scene, rest,
      [&](Rect& column) {
        titledCard(ui, scene, "readings", Str::readingChoice, column,
                   [&](Rect& inner) { readingRows(ui, scene, inner); });
      },
      [&](Rect& column) {
        titledCard(ui, scene, "outcome", Str::whatItGives, column, [&](Rect& inner) { outcomeRows(ui, scene, inner); });
        titledCard(ui, scene, "spread", Str::howSureTitle, column, [&](Rect& inner) { rangeRows(ui, scene, inner); });
      });
  return rest.y - gapFor(scene.window.width) - room.y;
}

} // namespace bayeside
