#include "imgui_app/views/test_list.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/document/slots.hpp"
#include "core/explain/answer.hpp"
#include "core/state/restructuring.hpp"
#include "imgui_app/ui/field_widgets.hpp"
#include "imgui_app/views/dependence_rows.hpp"
#include "imgui_app/views/field_rows.hpp"
#include "imgui_app/views/network_parts.hpp"

namespace bayeside {

namespace {

std::string idOf(const char* part, std::size_t test) { return part + ("-" + std::to_string(test)); }

void summary(Ui& ui, const State& state, std::size_t index, Rect& room) {
  const Scenario& scenario = state.document.scenario;
  const Test& test = scenario.tests[index];
  const bool isOpen = state.browsing.openTest == index;
  const Rect top = room;
  Rect words = room.inset(0, 3);
  const Rect arrow = words.cutRight(24);
  const std::string name = testName(scenario, index);
  std::string figures = performanceText(test);
  if (test.tie)
    figures = say(Str::listed, {figures, say(test.isTied(Tie::Kind::covaries) ? Str::dependsOn : Str::countsWith,
                                             {testName(scenario, test.tie->other)})});
  words.cutTop(drawParagraph(ui.drawing, {name}, words, {{15, Weight::strong}}));
  words.cutTop(drawParagraph(ui.drawing, {figures}, words, remarkStyle));
  ui.drawing.append(drawSymbol(isOpen ? Symbol::up : Symbol::menu, Ink::link),
                    {arrow.centre().x, top.y + (touchSize / 2)});
  disclosure(ui,
             {.id = idOf("details", index),
              .rect = room.cutTop(std::max(touchSize, words.y + 2 - top.y)),
              .name = say(Str::listed, {name, figures}),
              .on = isOpen},
             [index](Browsing& browsing) {
               browsing.openTest = browsing.openTest == index ? std::nullopt : std::optional(index);
               browsing.openForm.reset();
             });
}

void formMenu(Ui& ui, const State& state, std::size_t index, Rect& room) {
  const auto choose = [index](std::size_t chosen, const State& current) -> Action {
    if (chosen >= allForms.size()) return action::Choose{Option::bands, chosen - allForms.size(), index};
    return browsing(current, [&](Browsing& next) { next.openForm = allForms[chosen]; });
  };
  selectRow(ui,
            {"form", Str::givenAs, formNames(), std::to_underlying(shownForm(state, index)), choose,
             state.embed.locks(Lock::test)},
            Str::givenAs, Str::givenAsGloss, room);
}

void bandRows(Ui& ui, const State& state, std::size_t index, const Bands& banded, Rect& room) {
  constexpr double numberWidth = 64;
  const std::vector fields = banded.byRatio ? std::vector{Field::bandName, Field::bandRatio}
                                            : std::vector{Field::bandName, Field::bandSick, Field::bandWell};
  const double nameWidth = room.width + 10 - touchSize - (static_cast<double>(fields.size() - 1) * (numberWidth + 4));
  const auto cut = [&](Rect& row, Field field) {
    const Rect cell = row.cutLeft(field == Field::bandName ? nameWidth : numberWidth);
    row.cutLeft(4);
    return cell;
  };
  Rect headings = room.cutTop(26);
  for (const Field field : fields)
    glossedLabel(ui, fieldId(field) + "-label", specOf(field).label, specOf(field).gloss, cut(headings, field),
                 remarkStyle);
  for (std::size_t band = 0; band < banded.bands.size(); ++band) {
    Rect row = room.cutTop(touchSize);
    const std::string name = resultName(state.document.scenario.tests[index], static_cast<Result>(band));
    for (const Field field : fields)
      textbox(ui, cut(row, field), state, {field, index, band}, field == Field::bandName ? name : "", false);
    button(ui, {row.x - 4, row.y, touchSize, touchSize},
           removeButton(state, idOf("remove-band", band), name, {List::bands, band, index}, "add-band"));
    room.cutTop(4);
    for (const Field field : fields) complaint(ui, state, {field, index, band}, room);
  }
  buttonRow(ui, state, {addButton(state, "add-band", Str::addBand, List::bands, index)}, room);
  room.cutTop(6);
}

void repeatRow(Ui& ui, const State& state, std::size_t index, Rect& room) {
  const auto& tests = state.document.scenario.tests;
  if (state.embed.locks(List::tests) || !canRepeat(tests[index])) return;
  buttonRow(ui, state,
            {{.id = "repeat-test",
              .label = say(Str::repeatTest),
              .action = action::Repeat{index},
              .disabled = tests.size() >= mostTests,
              .gloss = say(Str::repeatTestGloss),
              .focusNext = idOf("details", tests.size()),
              .look = Look::outlined}},
            room);
}

void placeButtons(Ui& ui, const State& state, std::size_t index, Rect& room) {
  const Scenario& scenario = state.document.scenario;
  if (scenario.tests.size() == 1 || state.embed.locks(List::tests)) return;
  Button remove = removeButton(state, "remove-test", testName(scenario, index), {List::tests, index}, "add-test");
  remove.symbol = Symbol::none;
  remove.look = Look::outlined;
  buttonRow(ui, state,
            {{.id = "move-up",
              .label = say(Str::moveUp),
              .action = action::Swap{index - 1},
              .disabled = index == 0,
              .focusNext = "move-up",
              .look = Look::outlined},
             {.id = "move-down",
              .label = say(Str::moveDown),
              .action = action::Swap{index},
              .disabled = index + 1 == scenario.tests.size(),
              .focusNext = "move-down",
              .look = Look::outlined},
             remove},
            room);
}

void details(Ui& ui, const Scene& scene, std::size_t index, Rect& room) {
  const State& state = scene.state;
  const Scenario& scenario = state.document.scenario;
  room.cutTop(6);
  field(ui, scene, {Field::testName, index}, room, say(Str::testNameExample));
  formMenu(ui, state, index, room);
  const Form form = shownForm(state, index);
  if (form >= Form::bands) bandRows(ui, state, index, std::get<Bands>(scenario.tests[index].performance), room);
  else
    for (const Field each : fieldsOf(form)) field(ui, scene, {each, index}, room);
  optimismRow(ui, state, index, room);
  if (const auto* stakes = std::get_if<Stakes>(&scenario.thresholds))
    field(ui, scene, {Field::cost, index}, room, fieldText(Field::cost, stakes->testHarm));
  else if (std::holds_alternative<Thresholds>(scenario.thresholds)) field(ui, scene, {Field::cost, index}, room, "1");
  if (scenario.tests.size() > 1) dependenceRows(ui, scene, index, room);
  repeatRow(ui, state, index, room);
  placeButtons(ui, state, index, room);
}

} // namespace

void testList(Ui& ui, const Scene& scene, Rect& room) {
  const State& state = scene.state;
  const Scenario& scenario = state.document.scenario;
  for (std::size_t index = 0; index < scenario.tests.size(); ++index) {
    const Rect top = room;
    ui.open({.id = idOf("test-group", index), .role = Role::group, .name = testName(scenario, index)});
    summary(ui, state, index, room);
    if (formOf(scenario.tests[index].performance) != Form::singleRatio)
      resultChoice(ui, state, index, room.cutTop(touchSize), true);
    if (state.browsing.openTest == index) details(ui, scene, index, room);
    ui.close({top.x, top.y, top.width, room.y - top.y});
    room.cutTop(2);
    rule(ui, room);
  }
  if (state.embed.locks(List::tests)) return;
  Button add = addButton(state, "add-test", Str::addTest, List::tests);
  add.focusNext = idOf("details", scenario.tests.size());
  buttonRow(ui, state, {add}, room);
  convertRow(ui, state, room);
}

} // namespace bayeside
