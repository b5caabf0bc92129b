#pragma once

#include <memory>

#include <emscripten/val.h>

#include "imgui_app/app.hpp"

namespace bayeside {

struct Placing {
  Rect rect;
  double fontSize = 0;

  bool operator==(const Placing&) const = default;
};

// A node as the DOM has it.
struct Shown {
  Node node;
  Placing placing;
};

// Tells the host only what has changed since the last frame, since each node that crosses over has a cost.
class Mirror {
public:
  enum class Extent : std::uint8_t { urgent, all };

  // {patches, order, palette, behind}, as web/host/core.ts declares.
  emscripten::val changesIn(const Frame& frame, Extent extent);

private:
  std::vector<std::unique_ptr<Shown>> shown_;
  Palette palette_;
};

} // namespace bayeside
