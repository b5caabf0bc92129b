#include "web/bindings/mirror.hpp"

#include <algorithm>
#include <array>

namespace bayeside {
namespace {

using emscripten::val;

// In CSS pixels from the parent's corner, as the DOM wants them.
std::vector<Placing> placingsIn(const Frame& frame) {
  std::vector<Placing> placings;
  placings.reserve(frame.ui.nodes().size());
  // In reading order, a node's parent is always among the ancestors of the one before it.
  std::vector<const Node*> ancestors;
  for (const Node& node : frame.ui.nodes()) {
    while (!ancestors.empty() && ancestors.back()->id != node.parent) ancestors.pop_back();
    const Rect origin = ancestors.empty() ? Rect{} : ancestors.back()->rect;
    auto& [rect, fontSize] = placings.emplace_back(node.rect.moved({-origin.x, -origin.y}), node.font.size);
    for (double* length : {&rect.x, &rect.y, &rect.width, &rect.height, &fontSize}) *length *= frame.zoom;
    ancestors.push_back(&node);
  }
  return placings;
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

// No screen reader reads words 60 times a second, and nobody taps a group while it moves. Writing these costs a third
// of a frame, so they follow once the changes pause.
bool canWait(const Node& node, const Node& shown) {
  constexpr std::array unseen{Role::description, Role::table, Role::part, Role::term, Role::text};
  return std::ranges::contains(unseen, node.role) && node.role == shown.role && node.parent == shown.parent &&
         node.on == shown.on && node.skippedByTab == shown.skippedByTab;
}

// Writes the members that differ from `known` into `patch`: without it, all of them.
val withChanges(val patch, const Node& node, const Placing& placing, const Shown* known) {
  // Making a key in JavaScript costs more than setting it.
  static std::vector<val> keys;
  static const val idKey("id");
  patch.set(idKey, node.id);
  const Node& old = known ? known->node : node;
  const Placing& was = known ? known->placing : placing;
  std::size_t member = 0;
  const auto put = [&](const char* key, const auto& value, const auto& before) {
    if (member == keys.size()) keys.emplace_back(key);
    if (!known || value != before) patch.set(keys[member], toJs(value));
    ++member;
  };
  put("parent", node.parent, old.parent);
  put("role", node.role, old.role);
  put("x", placing.rect.x, was.rect.x);
  put("y", placing.rect.y, was.rect.y);
  put("width", placing.rect.width, was.rect.width);
  put("height", placing.rect.height, was.rect.height);
  put("name", node.name, old.name);
  put("value", node.value, old.value);
  put("gloss", node.gloss, old.gloss);
  put("detail", node.detail, old.detail);
  put("describedBy", node.describedBy, old.describedBy);
  put("focusNext", node.focusNext, old.focusNext);
  put("command", node.command, old.command);
  put("fontSize", placing.fontSize, was.fontSize);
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

// Most members of a new node are blank, and JavaScript copies those faster than they cross over.
val wholeNode(const Node& node, const Placing& placing) {
  static const Shown blank{};
  static const val blankCopy = withChanges(val::object(), blank.node, blank.placing, nullptr);
  static const val assign = val::global("Object")["assign"];
  return withChanges(assign(val::object(), blankCopy), node, placing, &blank);
}

} // namespace

val Mirror::changesIn(const Frame& frame, Extent extent) {
  const std::vector<Node>& nodes = frame.ui.nodes();
  const std::vector<Placing> placings = placingsIn(frame);
  const val patches = val::array();
  bool sameOrder = true;
  bool behind = false;
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    const Node& node = nodes[index];
    const auto place = shown_.begin() + static_cast<std::ptrdiff_t>(index);
    const auto known = std::find_if(place, shown_.end(), [&](const auto& shown) { return shown->node.id == node.id; });
    sameOrder = sameOrder && known == place && known != shown_.end();
    if (known == shown_.end()) {
      patches.call<void>("push", wholeNode(node, placings[index]));
      shown_.insert(place, std::make_unique<Shown>(node, placings[index]));
      continue;
    }
    std::rotate(place, known, known + 1);
    Shown& shown = **place;
    if (shown.node == node && shown.placing == placings[index]) continue;
    if (extent == Extent::urgent && canWait(node, shown.node)) {
      behind = true;
      continue;
    }
    patches.call<void>("push", withChanges(val::object(), node, placings[index], &shown));
    shown.node = node;
    shown.placing = placings[index];
  }
  sameOrder = sameOrder && shown_.size() == nodes.size();
  shown_.resize(nodes.size());
  std::string order;
  for (std::size_t index = 0; !sameOrder && index < nodes.size(); ++index)
    order.append(index > 0 ? "\n" : "").append(nodes[index].id);

  val changes = val::object();
  changes.set("patches", patches);
  changes.set("order", order);
  changes.set("behind", behind);
  if (std::exchange(palette_, frame.palette) != frame.palette) changes.set("palette", toJs(frame.palette));
  return changes;
}

} // namespace bayeside
