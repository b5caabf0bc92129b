#pragma once

#include "imgui_app/ui/ui.hpp"

// The three ways to set a Field: typing, a slider, and a handle in a figure.
namespace bayeside {

std::string fieldId(Field field);
// The node under a field that says how it was read, or what is wrong with it.
std::string remarkId(Field field, bool isError);

void textbox(Ui& ui, const Rect& rect, const State& state, Field field, std::optional<Str> placeholder = {});
void slider(Ui& ui, const Rect& rect, const State& state, Field field);

// The figure has drawn the handle already. `origin` is where the figure stands.
void dragHandle(Ui& ui, const State& state, const Handle& handle, Point origin, Reach reach);

} // namespace bayeside
