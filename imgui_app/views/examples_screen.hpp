#pragma once

#include "imgui_app/ui/ui.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

// Returns the height used.
double examplesScreen(Ui& ui, const Scene& scene, const Rect& room);

// Over a view: the example that it shows. It takes rows from the top of `room`.
void exampleCard(Ui& ui, const Scene& scene, const Example& example, Rect& room);

} // namespace bayeside
