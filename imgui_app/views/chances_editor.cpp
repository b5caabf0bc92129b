#include <algorithm>
#include <cmath>

#include "core/base/unicode.hpp"
#include "core/document/network_slots.hpp"
#include "core/figures/paragraph.hpp"
#include "core/network/noisy_max.hpp"
#include "core/probability/wording.hpp"
#include "imgui_app/ui/field_widgets.hpp"
#include "imgui_app/views/field_rows.hpp"
#include "imgui_app/views/network_parts.hpp"
#include "imgui_app/views/pager.hpp"

namespace bayeside {
namespace {

constexpr std::size_t rowsAtATime = 8;
constexpr double chanceGap = 4;
constexpr double narrowestWithParentsBeside = 520;

// A row's name, beside its cells or above them. Returns the room for the cells.
Rect namedRow(Ui& ui, const std::string& id, const std::string& name, double namesWidth, Rect& room) {
  constexpr Font font{14};
  if (namesWidth == 0) {
    room.cutTop(text(ui, id, {name}, room, {font}) + 2);
    return room.cutTop(touchSize);
  }
  const double height = paragraphHeight({name}, namesWidth - 8, font);
  Rect row = room.cutTop(std::max(touchSize, height + 12));
  text(ui, id, {name}, row.cutLeft(namesWidth).cutLeft(namesWidth - 8).moved({0, (row.height - height) / 2}), {font});
  return row.inset(0, (row.height - touchSize) / 2);
}

// Rounded where all its digits would not fit.
std::string restText(double chance, double width) {
  const std::string exact = fieldPercent(Probability(chance));
  return textWidth(exact, {11, Weight::strong}) <= width
             ? exact
             : say(Str::approximately, {say(Str::percent, {std::to_string(std::lround(100 * chance))})});
}

std::string rowTitle(const Network& network, std::size_t node, std::size_t row) {
  std::string name = network[node].parents.empty() ? say(Str::anyPatient) : rowName(network, node, row);
  // A line must not break between a cause and its state.
  for (auto colon = name.find(": "); colon != std::string::npos; colon = name.find(": ", colon))
    name.replace(colon + 1, 1, "\u00A0");
  const auto* patients = network[node].patients();
  if (!patients) return name;
  const double count = (*patients)[row];
  return say(Str::branchDescription, {name, say(count == 1 ? Str::onePatientBehind : Str::patientsBehind,
                                                {count < 10 ? numberText(count, 2) : countText(std::round(count))})});
}

void tableRows(Ui& ui, const State& state, std::size_t node, Rect& room) {
  const Network& network = *state.document.consultation.network;
  const Variable& variable = network[node];
  const std::size_t width = variable.states.size();
  const double namesWidth =
      room.width >= narrowestWithParentsBeside ? std::floor(0.38 * room.width) : (width == 2 ? room.width - 160 : 0);
  const auto fitting = std::min(width, static_cast<std::size_t>((room.width - namesWidth) / 72));
  const double columnWidth =
      std::floor(std::min(130.0, (room.width + chanceGap - namesWidth) / static_cast<double>(fitting)));
  const Stretch rows = pager(
      ui, state, "table-rows",
      {&Browsing::firstRow, variable.rowCount(), Str::rowsShown, Str::earlierRows, Str::laterRows}, rowsAtATime, room);
  const Stretch states =
      pager(ui, state, "table-states",
            {&Browsing::firstColumn, width, Str::statesShown, Str::earlierStates, Str::laterStates}, fitting, room);
  Rect headings = room.cutTop(22);
  headings.cutLeft(namesWidth);
  for (std::size_t index = states.first; index < states.end; ++index)
    ui.drawing.add(fittedLabel(shortened(variable.states[index], longestNameShown),
                               headings.cutLeft(columnWidth).inset(chanceGap, 0).moved({-chanceGap, 0}),
                               {headingStyle.font, Ink::muted, Align::right}));
  for (std::size_t row = rows.first; row < rows.end; ++row) {
    const std::string id = "row-" + std::to_string(row);
    Rect cells = namedRow(ui, id, rowTitle(network, node, row), namesWidth, room);
    for (std::size_t index = states.first; index < states.end; ++index) {
      const Rect cell = cells.cutLeft(columnWidth).cutLeft(columnWidth - chanceGap);
      const Slot slot = chanceSlot(network, node, (row * width) + index);
      if (index + 1 < width) {
        textbox(ui, cell, state, slot, {}, false);
        continue;
      }
      const std::string rest = restText(variable.row(row).back(), cell.width - 16);
      ui.drawing.add(fittedLabel(rest, cell.inset(8, 0), {{16, Weight::strong}, Ink::muted, Align::right}));
      ui.add({.id = id + "-rest", .rect = cell, .name = say(Str::errorAt, {variable.states.back(), rest})});
    }
    room.cutTop(chanceGap);
    for (const Slot slot : bundleOf(network, chanceSlot(network, node, row * width))) complaint(ui, state, slot, room);
  }
  room.cutTop(2);
  noticeUnder(ui, state, {Button{chancesNoticeSource, ""}}, room);
  if (variable.patients()) remark(ui, "support-advice", compose(Str::supportAdvice), room);
  if (!state.embed.locks(chanceSlot(network, node, 0).field))
    remark(ui, "chances-advice", compose(Str::chancesAdvice), room);
}

void strengthRows(Ui& ui, const State& state, std::size_t node, Rect& room) {
  const Network& network = *state.document.consultation.network;
  remark(ui, "noisy-advice", compose(Str::noisyOrAdvice, {conditionName(network, {node, 0})}), room);
  const auto implied = noisyOrTable(network, node, strengthsOf(network, node));
  if (!std::ranges::equal(implied, *network[node].table, [](double a, double b) { return std::abs(a - b) < 1e-9; }))
    room.cutTop(text(ui, "not-noisy", compose(Str::notNoisyOr), room, {remarkStyle.font, Ink::alarm}) + 6);
  const Stretch shown =
      pager(ui, state, "table-rows",
            {&Browsing::firstRow, causesOf(network, node).size() + 1, Str::rowsShown, Str::earlierRows, Str::laterRows},
            rowsAtATime, room);
  for (std::size_t index = shown.first; index < shown.end; ++index) {
    const Slot slot{Field::strength, node, index};
    Rect cells = namedRow(ui, fieldId(slot) + "-label", labelOf(network, slot), std::min(300.0, room.width - 96), room);
    textbox(ui, cells.cutLeft(96), state, slot, {}, false);
    room.cutTop(chanceGap);
    complaint(ui, state, slot, room);
  }
}

} // namespace

void chancesEditor(Ui& ui, const State& state, Rect& room) {
  const std::size_t node = state.browsing.graph.selected;
  const Variable& variable = (*state.document.consultation.network)[node];
  const bool hasShortCut =
      variable.states.size() == 2 && !variable.parents.empty() && !state.embed.locks(Field::strength);
  Rect row = room.cutTop(hasShortCut ? touchSize : 28);
  glossedLabel(ui, "chances-label", Str::chancesTitle, Str::chanceGloss, row.cutLeft(80), headingStyle);
  if (hasShortCut)
    segments(ui, row.cutRight(170),
             {"table-form",
              Str::tableForm,
              {Str::byTable, Str::byNoisyOr},
              state.browsing.noisyOr ? 1U : 0U,
              [](std::size_t index, const State& current) {
                return browsing(current, [&](Browsing& next) { next.noisyOr = index == 1; });
              }});
  (hasShortCut && state.browsing.noisyOr ? strengthRows : tableRows)(ui, state, node, room);
}

} // namespace bayeside
