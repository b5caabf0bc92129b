#include <algorithm>

#include "core/figures/optima.hpp"
#include "core/probability/wording.hpp"
#include "imgui_app/ui/field_widgets.hpp"
#include "imgui_app/views/study_rows.hpp"

namespace bayeside {
namespace {

Action withCutoffs(const State& state, std::vector<double> values) {
  return withStudy(state, [&](Study& study) { study.cutoffs() = {std::move(values)}; });
}

// In the middle of the widest stretch that has none yet.
double anotherCutoff(const ScoreRange& range, std::vector<double> edges) {
  for (double& edge : edges) edge = std::clamp(edge, range.low, range.high);
  edges.insert(edges.end(), {range.low, range.high});
  sortScores(edges);
  std::size_t widest = 1;
  for (std::size_t end = 2; end < edges.size(); ++end)
    if (edges[end] - edges[end - 1] > edges[widest] - edges[widest - 1]) widest = end;
  return roundestBetween((0.7 * edges[widest - 1]) + (0.3 * edges[widest]),
                         (0.4 * edges[widest - 1]) + (0.6 * edges[widest]));
}

void severalCutoffs(Ui& ui, const State& state, std::size_t count, Rect& room) {
  for (std::size_t index = 0; index < count; ++index) {
    const Slot slot{Field::cutoff, index};
    const std::string name = labelOf(state.document, slot);
    Rect row = room.cutTop(touchSize);
    const Rect cross = row.cutRight(touchSize - 10);
    textbox(ui, row.cutRight(124), state, slot, {}, false);
    ui.drawing.add(fittedLabel(name, row, labelStyle));
    button(ui, {cross.x, cross.y, touchSize, touchSize},
           removeButton(state, "remove-cutoff-" + std::to_string(index), name, {List::cutoffs, index}, "add-cutoff"));
    room.cutTop(4);
    complaint(ui, state, slot, room);
  }
}

void cutoffButtons(Ui& ui, const State& state, const Appraisal& appraisal, const Tally& tally, Rect& room) {
  std::vector<Button> buttons;
  for (const Optimum& optimum : optimaOf(appraisal, *tally.marker))
    if (tally.cutoffs.size() == 1)
      buttons.push_back({.id = "optimum-" + std::to_string(buttons.size()),
                         .label = say(optimum.name),
                         .action = withCutoffs(state, {optimum.point.roundest()}),
                         .gloss = say(optimum.gloss),
                         .look = Look::outlined,
                         .name = say(Str::moveToOptimum, {say(optimum.name)}),
                         .command = Command::refresh});
  std::vector<double> more = tally.cutoffs;
  more.push_back(anotherCutoff(tally.marker->range(), more));
  sortScores(more);
  Button add = addButton(state, "add-cutoff", Str::addCutoff, List::cutoffs);
  add.action = withCutoffs(state, std::move(more));
  add.gloss = say(Str::addCutoffGloss);
  add.command = Command::refresh;
  buttons.push_back(std::move(add));
  buttonRow(ui, state, buttons, room);
}

} // namespace

void cutoffRows(Ui& ui, const Scene& scene, const Appraisal& appraisal, const Tally& tally, Rect& room) {
  const State& state = scene.state;
  if (tally.cutoffs.size() == 1) field(ui, scene, Field::cutoff, room);
  else severalCutoffs(ui, state, tally.cutoffs.size(), room);
  if (!state.embed.locks(List::cutoffs)) cutoffButtons(ui, state, appraisal, tally, room);
  // Youden's optimum, which stands in until a cut-off is set, can only have come from these patients.
  if (const Cutoffs& cutoffs = state.document.study.cutoffs(); !tally.marker->bells() && !cutoffs.values.empty())
    checkboxes(ui, room,
               studySwitch("prespecified", Str::prespecified, cutoffs.prespecified, state,
                           [](Study& study) -> bool& { return study.cutoffs().prespecified; }));
  room.cutTop(6);
  if (!std::holds_alternative<Stakes>(state.document.scenario.thresholds)) {
    field(ui, scene, Field::missCost, room);
    return;
  }
  for (const Field stake : {Field::benefit, Field::harm}) field(ui, scene, stake, room);
}

} // namespace bayeside
