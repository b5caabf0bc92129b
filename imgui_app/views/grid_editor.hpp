#pragma once

#include "imgui_app/ui/ui.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

// The differential's table, to type and paste into. It takes rows from the top of `room`.
void gridEditor(Ui& ui, const State& state, Rect& room);

} // namespace bayeside
