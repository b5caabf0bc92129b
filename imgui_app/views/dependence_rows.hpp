#pragma once

#include "imgui_app/ui/ui.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

// What ties a test to another. It takes rows from the top of `room`.
void dependenceRows(Ui& ui, const Scene& scene, std::size_t test, Rect& room);

} // namespace bayeside
