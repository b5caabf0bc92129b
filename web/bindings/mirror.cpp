#include "web/bindings/mirror.hpp"

#include <algorithm>
#include <array>

#include <emscripten/bind.h>

namespace bayeside {
namespace {

using emscripten::val;

// In CSS pixels from the parent's corner, as the DOM wants them.
std::vector<Node> placed(const Frame& frame) {
  std::vector<Node> nodes = frame.ui.nodes();
  for (Node& node : nodes) {
    if (const Node* parent = node.parent.empty() ? nullptr : frame.ui.find(node.parent))
      node.rect = node.rect.moved({-parent->rect.x, -parent->rect.y});
    for (double* length : {&node.rect.x, &node.rect.y, &node.rect.width, &node.rect.height, &node.font.size})
      *length *= frame.zoom;
  }
  return nodes;
}

std::string roleName(const Node& node) {
  constexpr std::array names{"banner", "main",   "region",      "group",         "heading", "text",
                             "term",   "button", "part",        "tablist",       "tab",     "radiogroup",
                             "radio",  "select", "textbox",     "slider",        "handle",  "status",
                             "alert",  "figure", "foreignText", "floatingAnswer"};
  static_assert(names.size() == std::to_underlying(Role::floatingAnswer) + 1);
  return names[std::to_underlying(node.role)];
}

std::string inkName(const Node& node) { return std::string(nameOf(node.ink)); }

std::string alignName(const Node& node) {
  constexpr std::array names{"left", "center", "right"};
  return names[std::to_underlying(node.align)];
}

double fontSize(const Node& node) { return node.font.size; }
bool isStrong(const Node& node) { return node.font.weight == Weight::strong; }

// embind wants a setter even for a value that only ever leaves C++.
template <typename T> void ignore(Node& /*node*/, const T& /*value*/) {}

} // namespace

val Mirror::changesIn(const Frame& frame) {
  std::vector<Node> nodes = placed(frame);
  const bool sameOrder = std::ranges::equal(nodes, shown_, {}, &Node::id, &Node::id);
  val changed = val::array();
  val order = sameOrder ? val::null() : val::array();
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    const Node& node = nodes[index];
    if (sameOrder ? node != shown_[index] : !std::ranges::contains(shown_, node)) changed.call<void>("push", node);
    if (!sameOrder) order.call<void>("push", node.id);
  }
  shown_ = std::move(nodes);

  val changes = val::object();
  changes.set("changed", changed);
  changes.set("order", order);
  return changes;
}

EMSCRIPTEN_BINDINGS(mirror) {
  emscripten::value_object<Rect>("Rect")
      .field("x", &Rect::x)
      .field("y", &Rect::y)
      .field("width", &Rect::width)
      .field("height", &Rect::height);
  emscripten::value_object<Node>("Node")
      .field("id", &Node::id)
      .field("parent", &Node::parent)
      .field("role", roleName, ignore<std::string>)
      .field("rect", &Node::rect)
      .field("name", &Node::name)
      .field("value", &Node::value)
      .field("gloss", &Node::gloss)
      .field("detail", &Node::detail)
      .field("describedBy", &Node::describedBy)
      .field("focusNext", &Node::focusNext)
      .field("fontSize", fontSize, ignore<double>)
      .field("strong", isStrong, ignore<bool>)
      .field("ink", inkName, ignore<std::string>)
      .field("align", alignName, ignore<std::string>)
      .field("opacity", &Node::opacity)
      .field("place", &Node::place)
      .field("on", &Node::on)
      .field("growsDownwards", &Node::growsDownwards)
      .field("disabled", &Node::disabled)
      .field("invalid", &Node::invalid)
      .field("skippedByTab", &Node::skippedByTab);
}

} // namespace bayeside
