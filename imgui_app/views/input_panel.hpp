#pragma once

#include "imgui_app/ui/ui.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

// At least as tall as `room`, and in columns where it is wide. Returns the height used.
double inputPanel(Ui& ui, const Scene& scene, const Rect& room);

} // namespace bayeside
