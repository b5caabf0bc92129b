#pragma once

#include "imgui_app/ui/ui.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

// The link, its QR code, the embed and the downloads. Returns the height used.
double shareScreen(Ui& ui, const Scene& scene, const Rect& room);

} // namespace bayeside
