#pragma once

#include "imgui_app/ui/ui.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

// A question with its reply and verdict, or the end of the exercise. It takes rows from the top of `room`.
void exerciseCard(Ui& ui, const Scene& scene, const Exercise& exercise, Rect& room);

} // namespace bayeside
