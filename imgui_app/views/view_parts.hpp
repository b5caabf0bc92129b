#pragma once

#include "imgui_app/ui/ui.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

// What the views are made of. Each function takes its rows, and the gap under them, from the top of `room`.

inline constexpr double sidePanelWidth = 330;
inline constexpr double narrowestWithSidePanel = 1060;
inline constexpr double narrowestWithFiguresAbreast = 720;

void answerAndWorking(Ui& ui, const Scene& scene, Rect& room);

// Nothing if the link hides the figure. It is taller than `height` where its content needs that.
void card(Ui& ui, const Scene& scene, FigureKind kind, Rect& room, double height = 0);

} // namespace bayeside
