#pragma once

#include <optional>
#include <vector>

#include "core/figures/geometry.hpp"
#include "core/network/consultation.hpp"

namespace bayeside {

// The point of the drawn network that stands in the middle of its figure, and the scale.
struct Viewpoint {
  Point centre;
  double zoom = 1;
};

// An arc that is being drawn. Its end follows a drag, and without one it waits for a node to be pressed.
struct Wire {
  std::size_t from = 0;
  std::optional<Point> end = std::nullopt;
};

// How the user is looking at a network.
struct GraphView {
  // Nothing fits all of it in.
  std::optional<Viewpoint> viewpoint = std::nullopt;
  std::size_t selected = nowhere;
  std::optional<Wire> wire = std::nullopt;
  // The nodes of a cycle that was refused. The arc that would close it goes from the last to the first.
  std::vector<std::size_t> cycle{};
  bool isDragged = false;
};

// A network at a viewpoint, in a figure of some size.
class Viewport {
public:
  // From here up, a card shows its states.
  static constexpr double leastDetailedZoom = 0.5;

  Viewport(const Consultation& consultation, Size size, std::optional<Viewpoint> viewpoint);

  const Viewpoint& viewpoint() const { return viewpoint_; }
  double zoom() const { return viewpoint_.zoom; }
  bool isDetailed() const { return zoom() >= leastDetailedZoom; }
  Rect frame() const { return {0, 0, size_.width, size_.height}; }
  std::size_t nodeCount() const { return network_->size(); }
  bool showsAll() const;

  // In the figure's own pixels.
  Rect cardOf(std::size_t node) const;
  // Where an arc is drawn from.
  Rect portOf(std::size_t node) const;
  // The card on top at that point, or `nowhere`.
  std::size_t nodeAt(Point point) const;
  Place placeAt(Point point) const;

  // Zoomed by a factor about a point, and then moved. Some of the network stays in sight.
  Viewpoint changed(double factor, Point about, Point by) const;

private:
  Shared<Network> network_;
  double spread_;
  Size size_;
  Rect bounds_;
  Viewpoint viewpoint_;
};

// Of all cards, at their full size.
Rect boundsOf(const Consultation& consultation);
// Close enough to read the node.
Viewpoint viewpointOn(const Consultation& consultation, std::size_t node);

} // namespace bayeside
