#pragma once

#include <vector>

#include "imgui_app/ui/node.hpp"

namespace bayeside {

inline constexpr double disabledOpacity = 0.35;

// One frame of the page: what to paint, and the nodes that the DOM mirrors, in reading order.
class Ui {
public:
  Drawing drawing;

  void add(Node node, Handler handler = {});

  // Nodes added until close() are this one's children. Its size is often known only then.
  void open(Node node, Handler handler = {});
  void close(const Rect& rect);

  void openCard(std::string id, std::string name, Role role = Role::region);
  void openCard(std::string id, Str name, Role role = Role::region) { openCard(std::move(id), say(name), role); }
  void closeCard(const Rect& rect, Ink fill = Ink::card, Ink border = Ink::border);

  // Takes a node and its children from an earlier frame, unpainted, to stand at the top of `room`. Gives its height,
  // or nothing if it had no such place there.
  std::optional<double> carryOver(const Ui& earlier, std::string_view id, const Rect& room);
  bool hasCarriedOver() const { return hasCarriedOver_; }

  // Hands the labels that the font cannot draw to the DOM.
  void mirrorForeignText();

  const std::vector<Node>& nodes() const { return nodes_; }
  const Node* find(std::string_view id) const;
  Handler handlerOf(std::string_view id) const;

private:
  std::vector<Node> nodes_;
  std::vector<Handler> handlers_;
  std::vector<std::size_t> openNodes_;
  std::vector<std::size_t> openCards_;
  bool hasCarriedOver_ = false;
};

} // namespace bayeside
