#pragma once

#include <vector>

#include <imgui.h>

#include "core/figures/drawing.hpp"

namespace bayeside {

// A square of icons in ImGui's texture atlas, drawn pixel for pixel.
struct IconTile {
  // Along one side.
  int icons = 0;
  // In device pixels, a multiple of one half.
  double pitch = 0;
  ImFontAtlasRect rect;

  ImVec2 uvAt(float x, float y) const;
};

class IconTiles {
public:
  // Valid until the atlas next changes.
  IconTile tileFor(IconShape shape, double pitch);

private:
  struct Entry {
    IconShape shape;
    int halfPixels;
    ImFontAtlasRectId id;
  };

  // The last few, since a slider moves the pitch back and forth between neighbours.
  std::vector<Entry> entries_;
};

} // namespace bayeside
