#pragma once

#include "imgui_app/ui/ui.hpp"

// The three ways to set a Field: typing, a slider, and a handle in a figure.
namespace bayeside {

std::string fieldId(Slot slot);
// The node under a field that says how it was read, or what is wrong with it.
std::string remarkId(Slot slot, bool isError);

void textbox(Ui& ui, const Rect& rect, const State& state, Slot slot, std::string placeholder = {},
             bool hasRemark = true);
void slider(Ui& ui, const Rect& rect, const State& state, Slot slot);

// The figure has drawn the handle already. `origin` is where the figure stands.
void dragHandle(Ui& ui, const State& state, const Handle& handle, Point origin, Reach reach);
void dragGrip(Ui& ui, const State& state, const Grip& grip, Point origin);

} // namespace bayeside
