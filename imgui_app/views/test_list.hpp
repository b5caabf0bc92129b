#pragma once

#include "imgui_app/ui/ui.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

// Work-up's tests, each with its result, and one of them with its fields. It takes rows from the top of `room`.
void testList(Ui& ui, const Scene& scene, Rect& room);

} // namespace bayeside
