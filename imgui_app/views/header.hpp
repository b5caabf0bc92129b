#pragma once

#include "imgui_app/ui/ui.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

// The bar across the top, with its controls within the width of `content`. Returns its height.
double header(Ui& ui, const Scene& scene, const Rect& content);

} // namespace bayeside
