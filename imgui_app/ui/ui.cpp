#include "imgui_app/ui/ui.hpp"

#include <algorithm>

namespace bayeside {

void Ui::add(Node node, Handler handler) {
  if (!openNodes_.empty()) node.parent = nodes_[openNodes_.back()].id;
  nodes_.push_back(std::move(node));
  handlers_.push_back(std::move(handler));
}

void Ui::open(Node node, Handler handler) {
  add(std::move(node), std::move(handler));
  openNodes_.push_back(nodes_.size() - 1);
}

void Ui::close(const Rect& rect) {
  nodes_[openNodes_.back()].rect = rect;
  openNodes_.pop_back();
}

void Ui::openCard(std::string id, std::string name, Role role) {
  open({.id = std::move(id), .role = role, .name = std::move(name)});
  openCards_.push_back(drawing.marks.size());
  drawing.add(Box{});
}

void Ui::closeCard(const Rect& rect, Ink fill, Ink border) {
  drawing.marks[openCards_.back()].shape = Box{rect, 12, fill, border};
  openCards_.pop_back();
  close(rect);
}

std::optional<double> Ui::carryOver(const Ui& earlier, std::string_view id, const Rect& room) {
  const Node* first = earlier.find(id);
  if (!first || first->rect.x != room.x || first->rect.width != room.width) return std::nullopt;
  const auto start = static_cast<std::size_t>(first - earlier.nodes_.data());
  const std::size_t depth = openNodes_.size();
  for (std::size_t index = start; index < earlier.nodes_.size(); ++index) {
    Node node = earlier.nodes_[index];
    while (openNodes_.size() > depth && nodes_[openNodes_.back()].id != node.parent) openNodes_.pop_back();
    if (index > start && openNodes_.size() == depth) break;
    node.rect = node.rect.moved({0, room.y - first->rect.y});
    open(std::move(node), earlier.handlers_[index]);
  }
  openNodes_.resize(depth);
  hasCarriedOver_ = true;
  return first->rect.height;
}

void Ui::mirrorForeignText() {
  int count = 0;
  for (Mark& mark : drawing.marks) {
    auto* label = std::get_if<Label>(&mark.shape);
    if (!label || fontCovers(label->text)) continue;
    const Rect bounds = label->bounds();
    add({.id = "foreign-" + std::to_string(count++),
         .role = Role::foreignText,
         .rect = bounds.inset(0, -0.25 * bounds.height),
         .name = std::exchange(label->text, {}),
         .font = label->font,
         .ink = label->ink,
         .opacity = mark.opacity});
  }
}

const Node* Ui::find(std::string_view id) const {
  const auto found = std::ranges::find(nodes_, id, &Node::id);
  return found == nodes_.end() ? nullptr : &*found;
}

Handler Ui::handlerOf(std::string_view id) const {
  const Node* node = find(id);
  return node && !node->disabled ? handlers_[static_cast<std::size_t>(node - nodes_.data())] : Handler{};
}

} // namespace bayeside
