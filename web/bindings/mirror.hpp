#pragma once

#include <emscripten/val.h>

#include "imgui_app/app.hpp"

namespace bayeside {

// Tells the host only what has changed since the last frame, since each node that crosses over has a cost.
class Mirror {
public:
  // {patches, order, palette}, as web/host/core.ts declares.
  emscripten::val changesIn(const Frame& frame);

private:
  std::vector<Node> shown_;
  Palette palette_;
};

} // namespace bayeside
