#pragma once

#include "core/explain/working.hpp"
#include "imgui_app/ui/ui.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

// Draws from the top of `room`, and returns the height used.
double workingCard(Ui& ui, const std::vector<Method>& methods, const Rect& room);

} // namespace bayeside
