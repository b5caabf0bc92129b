#include "tests/support/frames.hpp"

#include <algorithm>
#include <set>

#include "tests/support/legibility.hpp"

namespace bayeside::testing {

bool isControl(const Node& node) {
  return std::ranges::contains(std::array{Role::button, Role::term, Role::tab, Role::radio, Role::checkbox, Role::part,
                                          Role::select, Role::textbox, Role::cell, Role::lines, Role::disclosure,
                                          Role::slider, Role::handle, Role::grip, Role::surface, Role::knob},
                               node.role);
}

std::string faultInNodes(const Frame& frame) {
  std::set<std::string> ids;
  for (const Node& node : frame.ui.nodes()) {
    if (!ids.insert(node.id).second) return node.id + " stands twice";
    // Cards are as large as the zoom makes them. The list of nodes does the same at full size.
    if (node.parent == "graph-surface") continue;
    if (node.rect.x < -0.01 || node.rect.right() > frame.size.width + 0.01) return node.id + " leaves the page";
    if (!node.describedBy.empty() && !frame.ui.find(node.describedBy)) return node.id + " is described by nothing";
    if (!isControl(node)) continue;
    if (std::min(node.rect.width, node.rect.height) < 43.99) return node.id + " is too small for a finger";
    if (node.name.empty()) return node.id + " has no name";
  }
  return "";
}

// A field may cut a long number short, since it shows all of it while it has the focus.
std::string faultInDrawing(const Frame& frame) {
  Drawing drawing = frame.ui.drawing;
  std::erase_if(drawing.marks, [&](const Mark& mark) {
    const auto* label = std::get_if<Label>(&mark.shape);
    return label && std::ranges::any_of(frame.ui.nodes(), [&](const Node& node) {
             return (node.role == Role::cell || node.role == Role::textbox) &&
                    node.value.size() > (node.rect.width < 100 ? 7 : 12) && node.rect.contains(label->bounds());
           });
  });
  return legibilityFault(drawing, frame.size);
}

} // namespace bayeside::testing
