#include "imgui_app/views/dependence_rows.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/diagnosis/dependence.hpp"
#include "core/diagnosis/ties.hpp"
#include "core/document/slots.hpp"
#include "imgui_app/ui/field_widgets.hpp"
#include "imgui_app/views/field_rows.hpp"

namespace bayeside {

namespace {

void tieMenu(Ui& ui, const State& state, std::size_t test, const std::optional<Tie>& tie, Rect& room) {
  const Scenario& scenario = state.document.scenario;
  std::vector<Wording> options{Str::independent};
  std::vector<std::size_t> indices{0};
  std::size_t chosen = 0;
  for (const Tie::Kind kind : {Tie::Kind::covaries, Tie::Kind::countsAsOne}) {
    for (std::size_t other = 0; other < scenario.tests.size(); ++other) {
      const bool isCurrent = tie && tie->kind == kind && tie->other == other;
      if (!isCurrent && !canTie(scenario, test, kind, other)) continue;
      if (isCurrent) chosen = options.size();
      options.emplace_back(
          say(kind == Tie::Kind::covaries ? Str::dependsOn : Str::countsWith, {testName(scenario, other)}));
      indices.push_back(tieIndex(kind, other));
    }
  }
  glossedLabel(ui, "tie-label", Str::dependence, Str::dependenceGloss, room.cutTop(26), labelStyle);
  select(
      ui, room.cutTop(touchSize),
      {"tie", Str::dependence, std::move(options), chosen,
       [indices, test](std::size_t index, const State&) { return action::Choose{Option::tie, indices[index], test}; },
       state.embed.locks(Lock::test)},
      Str::dependenceGloss);
  room.cutTop(4);
}

void jointCounts(Ui& ui, const State& state, std::size_t holder, Rect& room) {
  constexpr double numberWidth = 72;
  constexpr std::array fields{Field::jointSick, Field::jointWell};
  const double labelWidth = room.width - (2 * (numberWidth + 4));
  remark(ui, "joint-advice", compose(Str::jointCountsAdvice), room);
  Rect headings = room.cutTop(26);
  headings.cutLeft(labelWidth);
  for (const Field field : fields) {
    headings.cutLeft(4);
    glossedLabel(ui, fieldId(field) + "-label", specOf(field).label, Str::jointGloss, headings.cutLeft(numberWidth),
                 remarkStyle);
  }
  for (std::size_t cell = 0; cell < 4; ++cell) {
    Rect row = room.cutTop(touchSize);
    const RichText name{jointCellName(state.document.scenario, holder, cell)};
    const double height = paragraphHeight(name, labelWidth, {13});
    text(ui, "joint-name-" + std::to_string(cell), name,
         row.cutLeft(labelWidth).moved({0, std::max(0.0, (touchSize - height) / 2)}), {{13}});
    for (const Field field : fields) {
      row.cutLeft(4);
      textbox(ui, row.cutLeft(numberWidth), state, {field, holder, cell}, "", false);
    }
    room.cutTop(4 + std::max(0.0, height - touchSize));
    for (const Field field : fields) complaint(ui, state, {field, holder, cell}, room);
  }
}

void pairRows(Ui& ui, const Scene& scene, std::size_t holder, Rect& room) {
  const State& state = scene.state;
  if (Pair::of(state.document.scenario, holder))
    for (const Field each : {Field::covarianceSick, Field::covarianceWell}) field(ui, scene, {each, holder}, room);
  if (state.embed.locks(Lock::test)) return;
  const bool isOpen = state.browsing.jointCounts;
  buttonRow(ui, state,
            {{.id = "joint-counts",
              .label = say(isOpen ? Str::hideJointCounts : Str::typeJointCounts),
              .action = browsing(state, [&](Browsing& next) { next.jointCounts = !isOpen; }),
              .look = Look::outlined}},
            room);
  if (isOpen) jointCounts(ui, state, holder, room);
}

} // namespace

void dependenceRows(Ui& ui, const Scene& scene, std::size_t test, Rect& room) {
  const State& state = scene.state;
  const Scenario& scenario = state.document.scenario;
  const auto partner = partnerOf(scenario, test);
  const auto& own = scenario.tests[test].tie;
  tieMenu(ui, state, test, partner ? Tie{Tie::Kind::covaries, *partner} : own, room);
  if (partner) {
    pairRows(ui, scene, own ? test : *partner, room);
  } else if (own) {
    remark(ui, "tie-remark", compose(Str::standsForIt, {testName(scenario, own->other)}), room);
    buttonRow(ui, state,
              {{.id = "stand-in",
                .label = say(Str::useAsStandIn),
                .action = action::Choose{Option::standIn, 0, test},
                .disabled = state.embed.locks(Lock::test),
                .focusNext = "tie",
                .look = Look::outlined}},
              room);
  }
  std::vector<std::string> group;
  for (const std::size_t member : groupOf(scenario, test)) group.push_back(testName(scenario, member));
  if (!group.empty()) remark(ui, "group-remark", compose(Str::standsFor, {listText(group)}), room);
}

} // namespace bayeside
