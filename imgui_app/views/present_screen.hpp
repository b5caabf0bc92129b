#pragma once

#include "imgui_app/ui/ui.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

// One slide that fills the window. Returns the height used, which is more on a very small one.
double presentScreen(Ui& ui, const Scene& scene);

} // namespace bayeside
