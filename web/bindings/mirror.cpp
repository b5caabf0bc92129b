#include "web/bindings/mirror.hpp"

#include <algorithm>
#include <array>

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

val toJs(const auto& value) { return val(value); }
val toJs(Ink ink) { return val(std::string(nameOf(ink))); }
val toJs(Weight weight) { return val(weight == Weight::strong ? 600 : 400); }

val toJs(Align align) {
  constexpr std::array names{"left", "center", "right"};
  return val(names[std::to_underlying(align)]);
}

val toJs(Role role) {
  constexpr std::array names{
#define ROLE(name) #name,
#include "imgui_app/ui/roles.inc"
#undef ROLE
  };
  return val(names[std::to_underlying(role)]);
}

val toJs(Command command) {
  constexpr std::array names{
#define COMMAND(name) #name,
#include "imgui_app/ui/commands.inc"
#undef COMMAND
  };
  return val(names[std::to_underlying(command)]);
}

val toJs(const Palette& palette) {
  val inks = val::object();
  for (std::size_t index = 1; index < inkCount; ++index) {
    const auto ink = static_cast<Ink>(index);
    inks.set(toJs(ink), palette.css(ink));
  }
  val colours = val::object();
  colours.set("inks", inks);
  colours.set("dark", palette.isDark());
  return colours;
}

// The node's id, and the members that differ from `known`: all of them for a new node.
val patchFor(const Node& node, const Node* known) {
  val patch = val::object();
  patch.set("id", node.id);
  const Node& old = known ? *known : node;
  const auto put = [&](const char* key, const auto& value, const auto& before) {
    if (!known || value != before) patch.set(key, toJs(value));
  };
  put("parent", node.parent, old.parent);
  put("role", node.role, old.role);
  put("x", node.rect.x, old.rect.x);
  put("y", node.rect.y, old.rect.y);
  put("width", node.rect.width, old.rect.width);
  put("height", node.rect.height, old.rect.height);
  put("name", node.name, old.name);
  put("value", node.value, old.value);
  put("gloss", node.gloss, old.gloss);
  put("detail", node.detail, old.detail);
  put("describedBy", node.describedBy, old.describedBy);
  put("focusNext", node.focusNext, old.focusNext);
  put("command", node.command, old.command);
  put("fontSize", node.font.size, old.font.size);
  put("fontWeight", node.font.weight, old.font.weight);
  put("ink", node.ink, old.ink);
  put("align", node.align, old.align);
  put("opacity", node.opacity, old.opacity);
  put("place", node.place, old.place);
  put("on", node.on, old.on);
  put("growsDownwards", node.growsDownwards, old.growsDownwards);
  put("disabled", node.disabled, old.disabled);
  put("invalid", node.invalid, old.invalid);
  put("skippedByTab", node.skippedByTab, old.skippedByTab);
  return patch;
}

} // namespace

val Mirror::changesIn(const Frame& frame) {
  std::vector<Node> nodes = placed(frame);
  const bool sameOrder = std::ranges::equal(nodes, shown_, {}, &Node::id, &Node::id);
  val patches = val::array();
  val order = sameOrder ? val::null() : val::array();
  for (auto node = nodes.begin(); node != nodes.end(); ++node) {
    const auto known =
        sameOrder ? shown_.begin() + (node - nodes.begin()) : std::ranges::find(shown_, node->id, &Node::id);
    if (known == shown_.end()) patches.call<void>("push", patchFor(*node, nullptr));
    else if (*known != *node) patches.call<void>("push", patchFor(*node, &*known));
    if (!sameOrder) order.call<void>("push", node->id);
  }
  shown_ = std::move(nodes);

  val changes = val::object();
  changes.set("patches", patches);
  changes.set("order", order);
  if (std::exchange(palette_, frame.palette) != frame.palette) changes.set("palette", toJs(frame.palette));
  return changes;
}

} // namespace bayeside
