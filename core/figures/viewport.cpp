#include "core/figures/viewport.hpp"

#include <algorithm>
#include <cmath>

#include "core/network/layout.hpp"

namespace bayeside {
namespace {

constexpr double viewportMargin = 14;
constexpr double largestFit = 1.5;
constexpr double largestZoom = 2.5;

double zoomThatFits(const Rect& bounds, Size size) {
  return std::clamp(
      std::min((size.width - viewportMargin) / bounds.width, (size.height - (3 * viewportMargin)) / bounds.height),
      1e-7, largestFit);
}

} // namespace

Rect boundsOf(const Consultation& consultation) {
  const Network& network = *consultation.network;
  Point least{HUGE_VAL, HUGE_VAL};
  Point most{-HUGE_VAL, -HUGE_VAL};
  for (std::size_t node = 0; node < network.size(); ++node) {
    const auto [x, y] = network.places[node];
    const Rect card =
        Rect::around({x * consultation.spread, y * consultation.spread}, {cardWidth, cardHeight(network[node])});
    least = {std::min(least.x, card.x), std::min(least.y, card.y)};
    most = {std::max(most.x, card.right()), std::max(most.y, card.bottom())};
  }
  return {least.x, least.y, most.x - least.x, most.y - least.y};
}

Viewpoint viewpointOn(const Consultation& consultation, std::size_t node) {
  const auto [x, y] = consultation.network->places[node];
  return {{x * consultation.spread, y * consultation.spread}, 1};
}

Viewport::Viewport(const Consultation& consultation, Size size, std::optional<Viewpoint> viewpoint)
    : network_(consultation.network), spread_(consultation.spread), size_(size), bounds_(boundsOf(consultation)),
      viewpoint_(viewpoint.value_or(Viewpoint{bounds_.centre(), zoomThatFits(bounds_, size)})) {}

bool Viewport::showsAll() const {
  return Rect::around(viewpoint_.centre, {size_.width / zoom(), size_.height / zoom()}).contains(bounds_);
}

Rect Viewport::cardOf(std::size_t node) const {
  const auto [x, y] = network_->places[node];
  return Rect::around({(size_.width / 2) + (((x * spread_) - viewpoint_.centre.x) * zoom()),
                       (size_.height / 2) + (((y * spread_) - viewpoint_.centre.y) * zoom())},
                      {cardWidth * zoom(), cardHeight((*network_)[node]) * zoom()});
}

Rect Viewport::portOf(std::size_t node) const {
  const Rect card = cardOf(node);
  return {card.right() - (16 * zoom()) - (touchSize / 2), card.bottom() - (8 * zoom()), touchSize,
          std::max(24.0, 30 * zoom())};
}

std::size_t Viewport::nodeAt(Point point) const {
  // From afar a card is smaller than a finger, and the nearest will do.
  double least = isDetailed() ? 0 : touchSize;
  std::size_t nearest = nowhere;
  for (std::size_t node = network_->size(); node-- > 0;) {
    const Rect card = cardOf(node);
    if (card.contains({point.x, point.y, 0, 0})) return node;
    if (const double distance = std::hypot(card.centre().x - point.x, card.centre().y - point.y); distance < least) {
      least = distance;
      nearest = node;
    }
  }
  return nearest;
}

Place Viewport::placeAt(Point point) const {
  const auto along = [&](double centre, double offset) {
    return std::round(std::clamp((centre + (offset / zoom())) / spread_, -farthestPlace, farthestPlace));
  };
  return {along(viewpoint_.centre.x, point.x - (size_.width / 2)),
          along(viewpoint_.centre.y, point.y - (size_.height / 2))};
}

Viewpoint Viewport::changed(double factor, Point about, Point by) const {
  const double after = std::clamp(zoom() * factor, std::min(zoom(), zoomThatFits(bounds_, size_) / 2), largestZoom);
  const auto along = [&](double centre, double offset, double shift, double least, double most) {
    return std::clamp(centre + (offset / zoom()) - ((offset + shift) / after), std::min(centre, least),
                      std::max(centre, most));
  };
  return {{along(viewpoint_.centre.x, about.x - (size_.width / 2), by.x, bounds_.x, bounds_.right()),
           along(viewpoint_.centre.y, about.y - (size_.height / 2), by.y, bounds_.y, bounds_.bottom())},
          after};
}

} // namespace bayeside
