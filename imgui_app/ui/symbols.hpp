#pragma once

#include "core/figures/drawing.hpp"

namespace bayeside {

enum class Symbol : std::uint8_t { none, undo, redo, enlarge, close, zoomIn, zoomOut, menu, tick, up, left, right };

// About 16 pixels across, around the origin.
Drawing drawSymbol(Symbol symbol, Ink ink = Ink::muted);

} // namespace bayeside
