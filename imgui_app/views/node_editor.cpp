#include <algorithm>
#include <utility>

#include "imgui_app/ui/field_widgets.hpp"
#include "imgui_app/views/field_rows.hpp"
#include "imgui_app/views/network_parts.hpp"
#include "imgui_app/views/pager.hpp"

namespace bayeside {
namespace {

constexpr std::size_t statesAtATime = 6;

void cross(Ui& ui, const State& state, Rect& row, const std::string& id, std::string name, action::Consult request,
           const char* focusNext) {
  if (isLocked(state.embed, request.kind)) return;
  button(ui, row.cutRight(touchSize),
         {.id = id, .label = std::move(name), .action = request, .symbol = Symbol::close, .focusNext = focusNext});
}

void stateRows(Ui& ui, const State& state, std::size_t node, Rect& room) {
  const auto& states = (*state.document.consultation.network)[node].states;
  glossedLabel(ui, "states-label", Str::states, Str::stateNameGloss, room.cutTop(28), headingStyle);
  const Stretch shown =
      pager(ui, state, "named-states",
            {&Browsing::firstState, states.size(), Str::statesShown, Str::earlierStates, Str::laterStates},
            statesAtATime, room);
  for (std::size_t index = shown.first; index < shown.end; ++index) {
    const Slot slot{Field::stateName, node, index};
    Rect row = room.cutTop(touchSize);
    const bool mayGo = states.size() > 2 && !isLocked(state.embed, Consulting::removeState);
    textbox(ui, row.cutLeft(row.width - (mayGo ? touchSize : 0)), state, slot, {}, false);
    if (mayGo)
      cross(ui, state, row, "remove-state-" + std::to_string(index), say(Str::removeNamed, {states[index]}),
            {Consulting::removeState, node, index}, nodeNoticeSource);
    room.cutTop(4);
    complaint(ui, state, slot, room);
  }
  if (!isLocked(state.embed, Consulting::addState))
    buttonRow(ui, state,
              {consultButton(state, nodeNoticeSource, Str::addState, {Consulting::addState, node},
                             fieldId({Field::stateName, node, states.size()}))},
              room);
}

// The arrow keys choose each option that they pass, so choosing must not add the arc.
void newCauseRow(Ui& ui, const State& state, std::size_t node, Str addition, Str gloss, Rect& room) {
  const Network& network = *state.document.consultation.network;
  Choice choice = nodeChoice(state, "new-cause", Str::chooseNode, node, state.browsing.newCause,
                             [](std::size_t cause, const State& current) {
                               return browsing(current, [&](Browsing& next) { next.newCause = cause; });
                             });
  // The node's own place holds the menu's title.
  choice.options.front() = Str::chooseNode;
  Button add =
      consultButton(state, "add-cause", addition, {Consulting::addArc, state.browsing.newCause, node}, "new-cause");
  add.disabled = choice.chosen == 0 || std::ranges::contains(network[node].parents, state.browsing.newCause);
  Rect row = room.cutTop(touchSize);
  const Rect end = row.cutRight(widthOf(add));
  select(ui, row.cutLeft(row.width - 6), choice, gloss);
  button(ui, end, add);
}

void causeRows(Ui& ui, const State& state, std::size_t node, Rect& room) {
  const Network& network = *state.document.consultation.network;
  const bool mayAdd = network.size() > 1 && !isLocked(state.embed, Consulting::addArc);
  if (!mayAdd && network[node].parents.empty()) return;
  const bool isLearnt = state.document.consultation.hasLearntArcs;
  const Str gloss = isLearnt ? Str::parentsGloss : Str::causesGloss;
  const Str addition = isLearnt ? Str::addParent : Str::addCause;
  glossedLabel(ui, "causes-label", isLearnt ? Str::parents : Str::causes, gloss, room.cutTop(28), headingStyle);
  for (const std::size_t parent : network[node].parents) {
    const std::string id = "cause-" + std::to_string(parent);
    const std::string name = nodeName(network, parent);
    Rect row = room.cutTop(touchSize);
    const Rect words = row.cutLeft(row.width - touchSize);
    ui.drawing.add(fittedLabel(name, words, labelStyle));
    ui.add({.id = id, .rect = words, .name = name});
    cross(ui, state, row, id + "-remove", say(Str::removeArc, {name}), {Consulting::removeArc, parent, node},
          "new-cause");
  }
  if (!mayAdd) return;
  newCauseRow(ui, state, node, addition, gloss, room);
}

} // namespace

void nodeEditor(Ui& ui, const Scene& scene, Rect& room) {
  const State& state = scene.state;
  const std::size_t node = state.browsing.graph.selected;
  Button done = consultButton(state, "close-node", Str::doneWithNode, {Consulting::select, nowhere}, "graph-surface");
  done.look = Look::filled;
  // Beside the card's title.
  button(ui, {room.right() - widthOf(done), room.y - touchSize + 2, widthOf(done), touchSize}, done);
  room.cutTop(4);
  field(ui, scene, {Field::nodeName, node}, room);
  rule(ui, room);
  chancesEditor(ui, state, room);
  rule(ui, room);
  causeRows(ui, state, node, room);
  stateRows(ui, state, node, room);
  rule(ui, room);
  std::vector<Button> buttons;
  if (!isLocked(state.embed, Consulting::removeNode) && state.document.consultation.network->size() > 1)
    buttons.push_back(
        consultButton(state, "remove-node", Str::removeNode, {Consulting::removeNode, node}, "graph-surface"));
  const Insight* insight = state.reasoner->insight();
  if (opensOneTest(state) && !scene.exhibit.isConcealed() && insight && insight->clueAt(node)) {
    buttons.push_back(consultButton(state, "explain-node", Str::explainNode, {Consulting::explain, node}, "tab-test"));
    buttons.back().gloss = say(Str::explainNodeGloss);
  }
  buttonRow(ui, state, buttons, room);
}

} // namespace bayeside
