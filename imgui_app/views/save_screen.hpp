#pragma once

#include "imgui_app/ui/ui.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

// Work in the browser, in files and offline. Returns the height used.
double saveScreen(Ui& ui, const Scene& scene, const Rect& room);

} // namespace bayeside
