#pragma once

#include <vector>

#include "core/figures/geometry.hpp"

namespace bayeside {

// A node that is too far away for its card, and shows its name alone.
struct Tag {
  Rect rect;
  double textWidth = 0;
};

// Gives each the width that its name needs, as far as its neighbours leave room. Where names are cut, neighbours step
// up and down if that shows more of them. False if few would be legible even so.
bool fitTags(std::vector<Tag>& tags, double frameWidth);

} // namespace bayeside
