// Panning, zooming and drawing in the network's figure.

#include <cmath>
#include <utility>

#include "core/probability/wording.hpp"
#include "imgui_app/ui/field_widgets.hpp"
#include "imgui_app/ui/widgets.hpp"
#include "imgui_app/views/network_parts.hpp"

namespace bayeside {
namespace {

constexpr const char* surfaceId = "graph-surface";

Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }

Action viewing(const State& state, const std::function<void(GraphView&)>& change) {
  return browsing(state, [&](Browsing& next) { change(next.graph); });
}

Viewport viewportOf(const State& state, Size size) {
  return {state.document.consultation, size, state.browsing.graph.viewpoint};
}

// While an arc waits for its end, pressing any part of a node gives it one.
Action pressing(const State& state, Spot::Kind kind, Observation about) {
  const GraphView& graph = state.browsing.graph;
  if (graph.wire && graph.wire->from != about.node)
    return action::Consult{Consulting::addArc, graph.wire->from, about.node};
  if (graph.wire) return viewing(state, [](GraphView& next) { next.wire.reset(); });
  if (kind == Spot::Kind::port) return viewing(state, [&](GraphView& next) { next.wire = {about.node}; });
  if (kind == Spot::Kind::title) return action::Consult{Consulting::select, about.node};
  const bool isSeen = state.document.consultation.findingAt(about.node) == about.state;
  return action::Consult{Consulting::observe, about.node, isSeen ? nowhere : about.state};
}

// `start` is the picture as it was when the drag began.
Action dragging(const Viewport& start, const Event& event, const State& state) {
  const Point now = event.grabbed + event.moved;
  const bool drawsArcs =
      start.isDetailed() && state.screen == Screen::view && !isLocked(state.embed, Consulting::addArc);
  for (std::size_t node = 0; drawsArcs && node < start.nodeCount(); ++node)
    if (start.portOf(node).contains({event.grabbed.x, event.grabbed.y, 0, 0}))
      return viewing(state, [&](GraphView& next) { next.wire = {node, now}; });
  if (const std::size_t node = start.isDetailed() ? start.nodeAt(event.grabbed) : nowhere; node != nowhere)
    return action::Consult{Consulting::move, node, 0, start.placeAt(start.cardOf(node).centre() + event.moved),
                           start.viewpoint()};
  return viewing(state, [&](GraphView& next) {
    next.viewpoint = start.changed(1, {}, event.moved);
    next.isDragged = true;
  });
}

Action dropping(const Viewport& viewport, const State& state) {
  const auto& wire = state.browsing.graph.wire;
  const std::size_t target = wire && wire->end ? viewport.nodeAt(*wire->end) : nowhere;
  if (!wire || target == nowhere || target == wire->from) return action::Consult{Consulting::drop};
  return action::Consult{Consulting::addArc, wire->from, target};
}

Action zooming(const State& state, Size size, double octaves, Point about, Point by) {
  return viewing(
      state, [&](GraphView& next) { next.viewpoint = viewportOf(state, size).changed(std::exp2(octaves), about, by); });
}

Handler surfaceHandler(Viewport viewport) {
  return [viewport = std::move(viewport)](const Event& event, const State& state) -> std::optional<Action> {
    const Size size{viewport.frame().width, viewport.frame().height};
    if (event.kind == EventKind::drag) return dragging(viewport, event, state);
    if (event.kind == EventKind::commit) return dropping(viewport, state);
    if (event.kind == EventKind::step) return zooming(state, size, event.number / 100.0, event.grabbed, event.moved);
    if (event.kind != EventKind::press) return std::nullopt;
    const std::size_t node = viewportOf(state, size).nodeAt(event.grabbed);
    if (node != nowhere && state.browsing.graph.wire) return pressing(state, Spot::Kind::title, {node});
    if (node == nowhere || viewport.isDetailed()) return viewing(state, [](GraphView& next) { next.wire.reset(); });
    return viewing(state, [&](GraphView& next) { next.viewpoint = viewpointOn(state.document.consultation, node); });
  };
}

Node nodeFor(const Scene& scene, const Spot& spot) {
  const State& state = scene.state;
  const Network& network = *state.document.consultation.network;
  const std::string place = std::to_string(spot.about.node);
  const std::string name = nodeName(network, spot.about.node);
  const bool endsArc = state.browsing.graph.wire && state.browsing.graph.wire->from != spot.about.node;
  if (spot.kind == Spot::Kind::port)
    return {.id = "port-" + place, .role = Role::knob, .name = say(Str::arcFrom, {name})};
  if (spot.kind == Spot::Kind::title)
    return {.id = "card-" + place,
            .role = Role::knob,
            .name = say(endsArc ? Str::arcTo : Str::editNode, {name}),
            .focusNext = endsArc ? "" : "close-node"};
  const Beliefs* beliefs =
      scene.exhibit.isConcealed() || !state.reasoner->hasCurrentBeliefs() ? nullptr : state.reasoner->beliefs();
  const std::string label = observationName(network, spot.about);
  return {.id = "state-" + place + "-" + std::to_string(spot.about.state),
          .role = Role::part,
          .name = beliefs ? say(Str::listComma, {label, percentText(beliefs->of(spot.about))}) : label,
          .on = state.document.consultation.findingAt(spot.about.node) == spot.about.state,
          .disabled = isLocked(state.embed, Consulting::observe)};
}

RichText hintFor(const Scene& scene, const Viewport& viewport) {
  const State& state = scene.state;
  if (const auto& wire = state.browsing.graph.wire; wire && !wire->end)
    return {strong(say(Str::wireHint, {nodeName(*state.document.consultation.network, wire->from)}))};
  if (!viewport.isDetailed()) return compose(Str::farGraphHint);
  if (scene.exhibit.isConcealed()) return compose(Str::concealedGraphHint);
  return compose(state.embed.locksAnything() ? Str::lockedGraphHint : Str::graphHint);
}

} // namespace

void graphSurface(Ui& ui, const Scene& scene, const Figure& figure, Point origin) {
  const Viewport viewport = viewportOf(scene.state, figure.size);
  ui.open({.id = surfaceId, .role = Role::surface, .name = say(Str::graphName), .on = !viewport.showsAll()},
          surfaceHandler(viewport));
  // Nobody presses a card while all of them move, and moving their elements would be most of the frame.
  for (const Spot& spot : scene.state.browsing.graph.isDragged ? std::span<const Spot>() : figure.spots) {
    if (spot.kind == Spot::Kind::title && scene.state.screen == Screen::present) continue;
    Node node = nodeFor(scene, spot);
    node.rect = spot.rect.moved(origin);
    ui.add(std::move(node),
           [spot, size = figure.size](const Event& event, const State& state) -> std::optional<Action> {
             if (event.kind == EventKind::press) return pressing(state, spot.kind, spot.about);
             const Viewport now = viewportOf(state, size);
             if (event.kind != EventKind::step || spot.about.node >= now.nodeCount()) return std::nullopt;
             return action::Consult{Consulting::move, spot.about.node, 0,
                                    now.placeAt(now.cardOf(spot.about.node).centre() + event.moved)};
           });
  }
  ui.close(viewport.frame().moved(origin));
}

void graphTools(Ui& ui, const Scene& scene, Rect& room) {
  const State& state = scene.state;
  const Rect frame = ui.find(surfaceId)->rect;
  const Size size{frame.width, frame.height};
  const Viewport viewport = viewportOf(state, size);
  const Point middle = viewport.frame().centre();
  const auto zoomButton = [&](const char* id, Str label, Symbol symbol, double octaves) {
    return Button{
        .id = id,
        .label = say(label),
        .action =
            viewing(state, [&](GraphView& next) { next.viewpoint = viewport.changed(std::exp2(octaves), middle, {}); }),
        .symbol = symbol,
        .look = Look::outlined};
  };
  std::vector buttons{consultButton(state, "clear-findings", Str::clearFindings, {Consulting::clearFindings}),
                      zoomButton("graph-closer", Str::closer, Symbol::zoomIn, 0.5),
                      zoomButton("graph-further", Str::further, Symbol::zoomOut, -0.5),
                      Button{.id = "graph-fit",
                             .label = say(Str::fitGraph),
                             .action = viewing(state, [](GraphView& next) { next.viewpoint.reset(); }),
                             .gloss = say(Str::fitGraphGloss),
                             .look = Look::outlined}};
  buttons.front().disabled |= state.document.consultation.findings.empty();
  if (!isLocked(state.embed, Consulting::addNode)) {
    buttons.push_back(consultButton(state, graphNoticeSource, Str::addNode,
                                    {Consulting::addNode, 0, 0, viewport.placeAt(middle)},
                                    fieldId({Field::nodeName, viewport.nodeCount()})));
    buttons.push_back(consultButton(state, "arrange", Str::arrange, {Consulting::arrange}));
    buttons.back().gloss = say(Str::arrangeGloss);
  }
  room.cutTop(4);
  buttonRow(ui, state, buttons, room);
  room.cutTop(text(ui, "graph-hint", hintFor(scene, viewport), room.moved({0, 2}), {{12}, Ink::muted}) + 2);
}

} // namespace bayeside
