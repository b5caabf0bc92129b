#pragma once

#include "imgui_app/ui/buttons.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

// A figure alone, with its parts, its handles and its text equivalent. Returns the height used.
double figureView(Ui& ui, const Scene& scene, FigureKind kind, const Rect& room, int treeLevels = allTreeLevels);

std::vector<Button> downloadButtons(const Scene& scene, FigureKind kind);

} // namespace bayeside
