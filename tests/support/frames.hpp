#pragma once

#include <string>

#include "imgui_app/app.hpp"

namespace bayeside::testing {

bool isControl(const Node& node);
// Each gives the first thing that makes the frame hard to use or to read, or nothing.
std::string faultInNodes(const Frame& frame);
std::string faultInDrawing(const Frame& frame);

} // namespace bayeside::testing
