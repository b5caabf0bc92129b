#pragma once

#include "imgui_app/ui/ui.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

// `room` is what is left of the first screen. Returns the height used, which is usually more.
double oneTestView(Ui& ui, const Scene& scene, const Rect& room);

} // namespace bayeside
