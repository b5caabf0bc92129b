#pragma once

#include "imgui_app/ui/ui.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

// The header, any problem with a link or a file, and the screen that is open. Returns the height of the page.
double layOutPage(Ui& ui, const Scene& scene);

} // namespace bayeside
