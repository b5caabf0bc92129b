#pragma once

#include "imgui_app/ui/ui.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

// Draws from the top of `room`, and returns the height used.
double networkView(Ui& ui, const Scene& scene, const Rect& room);

} // namespace bayeside
