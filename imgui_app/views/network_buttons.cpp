#include <algorithm>
#include <utility>

#include "core/base/unicode.hpp"
#include "imgui_app/ui/widgets.hpp"
#include "imgui_app/views/network_parts.hpp"

namespace bayeside {

Command keepingNetwork(const State& state) {
  return isUsersOwn(state.document.consultation) ? Command::beginNewWork : Command::none;
}

Button consultButton(const State& state, std::string id, Str label, action::Consult request, std::string focusNext) {
  const bool replaces = request.kind == Consulting::startAnew || request.kind == Consulting::convert;
  return {.id = std::move(id),
          .label = say(label),
          .action = request,
          .disabled = isLocked(state.embed, request.kind),
          .focusNext = std::move(focusNext),
          .look = Look::outlined,
          .command = replaces ? keepingNetwork(state) : Command::none};
}

bool opensOtherViews(const State& state) {
  return !state.embed.locksAnything() && !state.embed.hidesNavigation() && !state.exercise &&
         state.screen == Screen::view;
}

bool opensOneTest(const State& state) { return opensOtherViews(state) && state.document.consultation.patientRow == 0; }

void clueButtons(Ui& ui, const Scene& scene, const Figure& figure, Point origin) {
  if (!opensOneTest(scene.state)) return;
  for (const Spot& spot : figure.spots)
    button(ui, spot.rect.moved(origin),
           {.id = (spot.about.state == nowhere ? "lead-" : "clue-") + std::to_string(&spot - figure.spots.data()),
            .label = say(Str::explainNamed, {nodeName(*scene.state.document.consultation.network, spot.about.node)}),
            .action = action::Consult{Consulting::explain, spot.about.node},
            .focusNext = "tab-test",
            .look = Look::unpainted});
}

void conflictRow(Ui& ui, const State& state, Rect& room) {
  constexpr std::size_t mostOffered = 6;
  const auto& conflict = state.reasoner->conflict();
  if (conflict.empty() || isLocked(state.embed, Consulting::observe)) return;
  std::vector<Button> buttons;
  for (const Observation finding : std::span(conflict).first(std::min(conflict.size(), mostOffered))) {
    buttons.push_back(consultButton(state, "withdraw-" + std::to_string(finding.node), Str::remove,
                                    {Consulting::observe, finding.node, nowhere}, "clear-findings"));
    buttons.back().label =
        say(Str::withdraw, {shortened(nodeName(*state.document.consultation.network, finding.node), 20)});
  }
  buttonRow(ui, state, buttons, room);
}

void convertRow(Ui& ui, const State& state, Rect& room) {
  if (!opensOtherViews(state)) return;
  Button convert = consultButton(state, convertNoticeSource, Str::asNetwork, {Consulting::convert}, "tab-network");
  convert.gloss = say(Str::asNetworkGloss);
  buttonRow(ui, state, {convert}, room);
}

} // namespace bayeside
