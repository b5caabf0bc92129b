#pragma once

#include "imgui_app/ui/ui.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

std::string figureCardId(FigureKind kind);

// A figure with its title and controls, at least as tall as `room`. Returns the height used.
double figureCard(Ui& ui, const Scene& scene, FigureKind kind, const Rect& room);

} // namespace bayeside
