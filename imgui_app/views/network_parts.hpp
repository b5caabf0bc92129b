#pragma once

#include "core/figures/figure.hpp"
#include "core/state/consulting.hpp"
#include "imgui_app/ui/buttons.hpp"
#include "imgui_app/ui/widgets.hpp"
#include "imgui_app/views/scene.hpp"

// What the Network view is made of. A function with `room` takes its rows from the top of it.
namespace bayeside {

using Consulting = action::Consult::Kind;

// For a button that replaces the network: one that the user made stays in the recent work.
Command keepingNetwork(const State& state);

// Outlined, and disabled where the link locks it.
Button consultButton(const State& state, std::string id, Str label, action::Consult request,
                     std::string focusNext = {});
bool opensOtherViews(const State& state);
bool opensOneTest(const State& state);

// The controls over a figure that stands at `origin`.
void graphSurface(Ui& ui, const Scene& scene, const Figure& figure, Point origin);
void clueButtons(Ui& ui, const Scene& scene, const Figure& figure, Point origin);
// Under the graph. On a wide screen they are this tall.
inline constexpr double graphToolsHeight = 70;
void graphTools(Ui& ui, const Scene& scene, Rect& room);

// Under the answer: the findings that conflict, each to be withdrawn.
void conflictRow(Ui& ui, const State& state, Rect& room);
// In another view: the way to open its work as a network.
void convertRow(Ui& ui, const State& state, Rect& room);

// A menu of nodes, which begins with `first`. Among very many, it has those that the search finds.
Choice nodeChoice(const State& state, std::string id, Str name, std::size_t first, std::size_t chosen,
                  std::function<Action(std::size_t, const State&)> choose);
void nodeList(Ui& ui, const Scene& scene, Rect& room);
// The selected node's fields, among which is its table.
void nodeEditor(Ui& ui, const Scene& scene, Rect& room);
void chancesEditor(Ui& ui, const State& state, Rect& room);

} // namespace bayeside
