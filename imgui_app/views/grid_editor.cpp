#include "imgui_app/views/grid_editor.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "core/document/grid.hpp"
#include "core/probability/wording.hpp"
#include "core/state/restructuring.hpp"
#include "imgui_app/ui/field_widgets.hpp"
#include "imgui_app/views/field_rows.hpp"
#include "imgui_app/views/pager.hpp"

namespace bayeside {

namespace {

constexpr double gridGap = 4;

constexpr double widestColumn = 200;
constexpr double narrowestWithNamesBeside = 600;
constexpr double namesWidth = 170;

class Grid {
public:
  Grid(Ui& ui, const State& state, Rect& room)
      : ui_(ui), state_(state), differential_(state.document.differential), room_(room),
        namesBeside_(room.width >= narrowestWithNamesBeside) {}

  void layOut() {
    const double width = room_.width + gridGap - (namesBeside_ ? namesWidth + touchSize : 0);
    const double narrowestColumn = namesBeside_ || differential_.coexist ? 128 : 104;
    const auto fitting = static_cast<std::size_t>(width / narrowestColumn);
    diseases_ = pager(ui_, state_, "grid-diseases", List::diseases, fitting, room_);
    const std::size_t columns = std::min(fitting, differential_.diseases.size() + (differential_.coexist ? 0 : 1));
    columnWidth_ = std::floor(std::min(widestColumn, width / static_cast<double>(columns)));
    removeButtons();
    diseaseRow(0, Str::diseaseName, Str::diseaseNameGloss);
    diseaseRow(1, Str::prior, Str::diseasePriorGloss);
    diseaseRow(2, Str::treatThreshold, Str::diseaseThresholdGloss);
    rule(ui_, room_);
    const Stretch findings = pager(ui_, state_, "grid-findings", List::findings, findingsAtATime, room_);
    if (findings.end > 0) columnHeadings();
    for (std::size_t finding = findings.first; finding < findings.end; ++finding) findingRow(finding);
  }

private:
  // The room for a row's name, which is beside its cells or above them.
  Rect cutName(double heightAbove) {
    return namesBeside_ ? Rect{room_.x, room_.y, namesWidth - gridGap, touchSize} : room_.cutTop(heightAbove);
  }

  Rect cellIn(const Rect& row, std::size_t disease, std::size_t part = 0, std::size_t parts = 1) const {
    const double left =
        row.x + (namesBeside_ ? namesWidth : 0) + (static_cast<double>(disease - diseases_.first) * columnWidth_);
    const double width = columnWidth_ / static_cast<double>(parts);
    return {left + (static_cast<double>(part) * width), row.y, width - gridGap, row.height};
  }

  void complaints(const std::vector<Slot>& slots) {
    room_.cutTop(gridGap);
    for (const Slot slot : slots) complaint(ui_, state_, slot, room_);
  }

  void removeButtons() {
    if (state_.embed.locks(List::diseases) || differential_.diseases.size() == 1) return;
    const Rect row = room_.cutTop(touchSize);
    for (std::size_t disease = diseases_.first; disease < std::min(diseases_.end, differential_.diseases.size());
         ++disease) {
      Button remove = removeButton(state_, "remove-disease-" + std::to_string(disease),
                                   diseaseName(differential_, disease), {List::diseases, disease}, "add-disease");
      remove.symbol = Symbol::none;
      button(ui_, cellIn(row, disease).cutRight(widthOf(remove)), remove);
    }
  }

  void diseaseRow(std::size_t gridRow, Str label, Str gloss) {
    if (namesBeside_ || gridRow > 0)
      glossedLabel(ui_, "grid-label-" + std::to_string(gridRow), label, gloss, cutName(26), {{14}});
    const Rect row = room_.cutTop(touchSize);
    std::vector<Slot> slots;
    for (std::size_t disease = diseases_.first; disease < diseases_.end; ++disease) {
      const Rect cell = cellIn(row, disease);
      if (const auto slot = slotAt(differential_, {gridRow, 1 + (disease * columnsPerDisease(differential_))})) {
        textbox(ui_, cell, state_, *slot,
                gridRow == 0 ? diseaseName(differential_, disease) : say(gridRow == 1 ? Str::blank : Str::optional),
                false);
        slots.push_back(*slot);
      } else if (gridRow == 0) {
        glossedLabel(ui_, "something-else", Str::somethingElse, Str::somethingElseGloss, cell.inset(2, 0), {{15}});
      } else if (gridRow == 1) {
        text(ui_, "prior-left", {fieldPercent(Probability(std::max(0.0, priorLeft(differential_))))},
             cell.inset(10, 11), {{16, Weight::strong}, Ink::muted, Align::right});
      }
    }
    complaints(slots);
  }

  void columnHeadings() {
    const Rect row = room_.cutTop(differential_.coexist ? 40 : 22);
    for (std::size_t disease = diseases_.first; disease < diseases_.end; ++disease) {
      const auto write = [&](const std::string& words, const Rect& place) {
        ui_.drawing.add(fittedLabel(words, place, {{13}, Ink::muted, Align::centre}));
      };
      write(diseaseName(differential_, disease), cellIn(row, disease).cutTop(20));
      for (std::size_t part = 0; differential_.coexist && part < 2; ++part)
        write(say(part == 0 ? Str::lrPositive : Str::lrNegative),
              cellIn(row, disease, part, 2).moved({0, 18}).cutTop(20));
    }
  }

  void findingRow(std::size_t finding) {
    const std::string name = findingName(differential_, finding);
    const Button remove = removeButton(state_, "remove-finding-" + std::to_string(finding), name,
                                       {List::findings, finding}, "add-finding");
    std::vector<Slot> slots{{Field::findingName, finding}};
    Rect nameRoom = cutName(touchSize);
    const Rect cross = namesBeside_ ? cellIn(nameRoom, diseases_.end).cutLeft(touchSize) : nameRoom.cutRight(touchSize);
    textbox(ui_, nameRoom, state_, slots.front(), name, false);
    if (!namesBeside_) room_.cutTop(gridGap);
    const Rect row = room_.cutTop(touchSize);
    const std::size_t parts = columnsPerDisease(differential_);
    for (std::size_t column = diseases_.first * parts; column < diseases_.end * parts; ++column) {
      const auto slot = slotAt(differential_, {rowsAboveFindings + finding, 1 + column});
      if (!slot) continue;
      textbox(ui_, cellIn(row, column / parts, column % parts, parts), state_, *slot, say(Str::blank), false);
      slots.push_back(*slot);
    }
    button(ui_, cross, remove);
    complaints(slots);
    if (!namesBeside_) room_.cutTop(10);
  }

  Ui& ui_;
  const State& state_;
  const Differential& differential_;
  Rect& room_;
  bool namesBeside_;
  Stretch diseases_;
  double columnWidth_ = 0;
};

} // namespace

void gridEditor(Ui& ui, const State& state, Rect& room) {
  const Differential& differential = state.document.differential;
  segments(ui, room.cutTop(touchSize).cutLeft(std::min(room.width, 260.0)),
           optionChoice("coexist", Str::diseasesAre, {Str::rivals, Str::coexisting}, differential.coexist ? 1 : 0,
                        state, Option::coexist));
  remark(ui, "grid-advice", compose(differential.coexist ? Str::coexistAdvice : Str::rivalsAdvice), room);
  Grid(ui, state, room).layOut();
  if (state.embed.locks(List::diseases) || state.embed.locks(List::findings)) return;
  Button addFinding = addButton(state, "add-finding", Str::addFinding, List::findings);
  addFinding.focusNext = fieldId({Field::findingName, differential.findings.size()});
  Button addDisease = addButton(state, "add-disease", Str::addDisease, List::diseases);
  addDisease.focusNext = fieldId({Field::diseaseName, differential.diseases.size()});
  buttonRow(ui, state,
            {addFinding,
             addDisease,
             commandButton(pasteNoticeSource, Str::openTable, Command::openTable),
             {.id = "clear-table",
              .label = say(Str::clearTable),
              .action = action::Choose{Option::clearDifferential, 0},
              .look = Look::outlined}},
            room);
  room.cutTop(4);
  remark(ui, "paste-advice", compose(Str::pasteAdvice), room);
}

} // namespace bayeside
