#pragma once

#include "imgui_app/ui/ui.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

// Returns the height used.
double practiceScreen(Ui& ui, const Scene& scene, const Rect& room);

} // namespace bayeside
