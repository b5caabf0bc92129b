#pragma once

#include "imgui_app/ui/ui.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

// The header, any message about the link, and the view. Returns the height of the page.
double layOutPage(Ui& ui, const Scene& scene);

} // namespace bayeside
