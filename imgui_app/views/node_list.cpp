// The network as a list: the diagnosis, a search, and each node's chances with its finding.

#include <algorithm>

#include "core/base/order.hpp"
#include "core/base/unicode.hpp"
#include "core/probability/wording.hpp"
#include "imgui_app/ui/widgets.hpp"
#include "imgui_app/views/field_rows.hpp"
#include "imgui_app/views/network_parts.hpp"
#include "imgui_app/views/pager.hpp"
#include "imgui_app/views/screen_parts.hpp"

namespace bayeside {
namespace {

constexpr std::size_t nodesAtATime = 5;

std::vector<std::size_t> nodesMatching(const Network& network, const std::string& search) {
  const std::string wanted = lowerCase(trimmed(search));
  std::vector<std::size_t> nodes;
  for (std::size_t node = 0; node < network.size(); ++node)
    if (wanted.empty() || lowerCase(network[node].label).contains(wanted) ||
        lowerCase(network[node].name).contains(wanted))
      nodes.push_back(node);
  return nodes;
}

// The likeliest states first, where there are many.
std::string chancesText(const Scene& scene, std::size_t node) {
  constexpr std::size_t mostNamed = 4;
  const Consultation& consultation = scene.state.document.consultation;
  const auto& states = (*consultation.network)[node].states;
  if (const std::size_t seen = consultation.findingAt(node); seen != nowhere)
    return say(Str::isObserved, {shortened(states[seen], longestNameShown)});
  const Reasoner& reasoner = *scene.state.reasoner;
  if (scene.exhibit.isConcealed() || !reasoner.hasCurrentBeliefs() || !reasoner.beliefs()) return {};
  std::vector<double> weights(states.size());
  if (states.size() > mostNamed) std::ranges::copy(reasoner.beliefs()->of(node), weights.begin());
  std::string line;
  for (std::size_t count = 0; const std::size_t state : largestFirst(weights)) {
    if (++count > mostNamed)
      return say(Str::listed, {line, say(Str::listRest, {std::to_string(states.size() - mostNamed)})});
    addToLine(line, stateChanceText(shortened(states[state], 20), percentText(reasoner.beliefs()->of({node, state}))));
  }
  return line;
}

std::vector<Wording> stateOptions(const Variable& variable) {
  std::vector<Wording> options;
  options.reserve(variable.states.size() + 1);
  for (const std::string& state : variable.states) options.emplace_back(shortened(state, longestNameShown));
  return options;
}

void nodeRow(Ui& ui, const Scene& scene, std::size_t node, const std::string& id, Rect& room) {
  const State& state = scene.state;
  const Network& network = *state.document.consultation.network;
  const std::string name = nodeName(network, node);
  const std::string chances = chancesText(scene, node);
  Rect words = room;
  const Rect menu = words.cutRight(112).moved({0, 4}).cutTop(touchSize);
  ui.drawing.add(Line{{{menu.x, room.y}, {room.right(), room.y}}, Ink::border});
  listRow(ui,
          {.id = id,
           .label = name,
           .action = action::Consult{Consulting::find, node},
           .focusNext = "close-node",
           .name = chances.empty() ? name : say(Str::errorAt, {name, chances}),
           // Enter in the search presses the first, which must be that of the last keystroke.
           .command = Command::refresh},
          chances, words);
  std::vector<Wording> options = stateOptions(network[node]);
  options.insert(options.begin(), Str::unknownChoice);
  // The place before the first state is `nowhere`.
  select(ui, menu.inset(2, 0).moved({2, 0}),
         {id + "-finding", say(Str::findingFor, {name}), std::move(options),
          state.document.consultation.findingAt(node) + 1,
          [node](std::size_t index, const State&) { return action::Consult{Consulting::observe, node, index - 1}; },
          isLocked(state.embed, Consulting::observe)},
         Str::findingForGloss);
  room.cutTop(std::max(words.y, menu.bottom() + 4) - room.y);
}

void diagnosisRows(Ui& ui, const State& state, Rect& room) {
  const Consultation& consultation = state.document.consultation;
  const Network& network = *consultation.network;
  const std::size_t node = consultation.diagnosis.node;
  selectRow(ui,
            nodeChoice(state, "diagnosis", Str::diagnosis, node, node,
                       [network = consultation.network](std::size_t chosen, const State&) {
                         return action::Consult{Consulting::diagnose, chosen, affirmativeState((*network)[chosen])};
                       }),
            Str::diagnosis, Str::diagnosisGloss, room);
  room.cutTop(-4);
  selectRow(ui,
            {"diagnosis-state", Str::diagnosisState, stateOptions(network[node]), consultation.diagnosis.state,
             [node](std::size_t index, const State&) { return action::Consult{Consulting::diagnose, node, index}; }},
            Str::stateName, Str::diagnosisStateGloss, room);
}

} // namespace

Choice nodeChoice(const State& state, std::string id, Str name, std::size_t first, std::size_t chosen,
                  std::function<Action(std::size_t, const State&)> choose) {
  constexpr std::size_t mostOffered = 100;
  const Network& network = *state.document.consultation.network;
  std::vector<std::size_t> nodes = nodesMatching(network, network.size() > mostOffered ? state.browsing.search : "");
  const bool isCut = nodes.size() > mostOffered;
  if (isCut) nodes.resize(mostOffered);
  std::erase(nodes, first);
  nodes.insert(nodes.begin(), first);
  const auto place = static_cast<std::size_t>(std::ranges::find(nodes, chosen) - nodes.begin());
  Choice choice{std::move(id), name, {}, place < nodes.size() ? place : 0, {}};
  for (const std::size_t node : nodes) choice.options.emplace_back(nodeName(network, node));
  if (isCut) choice.options.emplace_back(Str::searchForMore);
  choice.choose = [nodes = std::move(nodes), choose = std::move(choose), chosen](std::size_t index, const State& now) {
    return index < nodes.size() && nodes[index] != chosen ? choose(nodes[index], now) : action::Browse{now.browsing};
  };
  return choice;
}

void nodeList(Ui& ui, const Scene& scene, Rect& room) {
  const State& state = scene.state;
  const Network& network = *state.document.consultation.network;
  diagnosisRows(ui, state, room);
  const bool isLong = network.size() > nodesAtATime;
  if (isLong) {
    nameInput(ui, room.cutTop(touchSize),
              {.id = "node-search",
               .name = say(Str::searchNodes),
               .value = state.browsing.search,
               .detail = say(Str::searchNodes),
               .focusNext = "listed-0"},
              [](std::string search, const State& current) {
                return browsing(current, [&](Browsing& next) {
                  next.search = std::move(search);
                  next.firstNode = 0;
                });
              });
    room.cutTop(6);
  }
  const std::vector<std::size_t> nodes = nodesMatching(network, isLong ? state.browsing.search : "");
  if (nodes.empty()) room.cutTop(text(ui, "no-node", compose(Str::noNodeMatches), room, remarkStyle, Role::alert) + 6);
  const Stretch shown = pager(ui, state, "listed-nodes",
                              {&Browsing::firstNode, nodes.size(), Str::nodesShown, Str::earlierNodes, Str::laterNodes},
                              nodesAtATime, room);
  for (std::size_t index = shown.first; index < shown.end; ++index)
    nodeRow(ui, scene, nodes[index], "listed-" + std::to_string(index - shown.first), room);
}

} // namespace bayeside
