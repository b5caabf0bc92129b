#include "core/state/consulting.hpp"

#include <algorithm>
#include <utility>

#include "core/document/network_slots.hpp"
#include "core/document/pasted_chances.hpp"
#include "core/network/conversion.hpp"
#include "core/network/editing.hpp"
#include "core/network/layout.hpp"
#include "core/state/editing.hpp"

namespace bayeside {
namespace {

using ConsultKind = action::Consult::Kind;

// Up to here, the whole of a network can be read at once.
constexpr std::size_t mostSeenAtOnce = 8;

// An event can arrive for a node that has just been removed.
bool makesSense(const Network& network, const action::Consult& request) {
  if (request.node >= network.size()) return request.kind == ConsultKind::select;
  if (request.kind == ConsultKind::addArc || request.kind == ConsultKind::removeArc)
    return request.other < network.size();
  return request.other < network[request.node].states.size() ||
         (request.kind == ConsultKind::observe && request.other == nowhere);
}

void select(State& state, std::size_t node, bool bringsIntoSight) {
  Browsing& browsing = state.browsing;
  if (std::exchange(browsing.graph.selected, node) != node) {
    browsing.firstRow = browsing.firstState = browsing.firstColumn = 0;
    browsing.noisyOr = false;
    browsing.newCause = nowhere;
  }
  const Consultation& consultation = state.document.consultation;
  if (!bringsIntoSight) return;
  browsing.graph.viewpoint.reset();
  if (consultation.network->size() > mostSeenAtOnce) browsing.graph.viewpoint = viewpointOn(consultation, node);
}

Expected<void> change(Consultation& consultation, const action::Consult& request) {
  const auto [kind, node, other, place, viewpoint] = request;
  switch (kind) {
  case ConsultKind::observe: consultation.observe({node, other}); break;
  case ConsultKind::clearFindings:
    consultation.findings.clear();
    consultation.patientRow = 0;
    break;
  case ConsultKind::diagnose: consultation.diagnosis = {node, other}; break;
  case ConsultKind::move: consultation.network.edit().places[node] = place; break;
  case ConsultKind::arrange:
    consultation.network.edit().places = layeredPlaces(*consultation.network);
    consultation.spread = 1;
    break;
  case ConsultKind::addNode: return addNode(consultation, place);
  case ConsultKind::removeNode: removeNode(consultation, node); break;
  case ConsultKind::addArc: return addArc(consultation.network.edit(), node, other);
  case ConsultKind::removeArc: removeArc(consultation.network.edit(), node, other); break;
  case ConsultKind::addState: return addState(consultation.network.edit(), node);
  case ConsultKind::removeState: removeState(consultation, {node, other}); break;
  default: break;
  }
  return {};
}

void edit(State& state, const action::Consult& request) {
  GraphView& graph = state.browsing.graph;
  Document next = state.document;
  if (const auto done = change(next.consultation, request); !done) {
    state.notice = {done.error().message, true,
                    request.kind == ConsultKind::addState ? nodeNoticeSource : graphNoticeSource};
    if (request.kind == ConsultKind::addArc)
      graph.cycle = pathBetween(*next.consultation.network, request.other, request.node);
    return;
  }
  // The moves of one drag are one step of undo.
  changeDocument(state, std::move(next),
                 request.kind == ConsultKind::move ? std::optional(Slot{Field::nodeName, request.node, 1})
                                                   : std::nullopt);
  state.beforeTyping.reset();
  const std::size_t size = state.document.consultation.network->size();
  // These give the fields other places.
  if (request.kind > ConsultKind::addNode) dropDrafts(state, isInNetwork);
  if (request.kind == ConsultKind::arrange) graph.viewpoint.reset();
  if (request.kind == ConsultKind::addNode) select(state, size - 1, true);
  if (request.kind == ConsultKind::addArc) select(state, request.other, false);
  state.browsing.newCause = nowhere;
  if (request.kind == ConsultKind::removeNode) graph.selected = nowhere;
  if (request.kind == ConsultKind::addState)
    state.browsing.firstState = (*state.document.consultation.network)[request.node].states.size() - 1;
}

void explain(State& state, std::size_t node) {
  state.reasoner->follow(state.document.consultation);
  const Insight* insight = state.reasoner->hasCurrentInsight() ? state.reasoner->insight() : nullptr;
  const Clue* clue = insight ? insight->clueAt(node) : nullptr;
  // That test would put one of a patient's findings into the link.
  if (!clue || state.document.consultation.patientRow > 0) return;
  dropDrafts(state, [](Field field) { return field < Field::alternatives; });
  state.example = nullptr;
  state.enlarged.reset();
  editDocument(state, [&](Document& document) {
    document.scenario = scenarioOf(*document.consultation.network, insight->diagnosis, *clue);
    document.display.form = defaultDisplay(document.scenario).form;
    document.view = View::test;
  });
  state.notice = {say(Str::fromNetwork)};
  if (state.document.consultation.illustrative)
    state.notice->text = say(Str::summaryValue, {state.notice->text, madeUpNote(state.document.consultation)});
}

void convert(State& state) {
  const Document& document = state.document;
  auto conversion =
      document.view == View::differential ? asNetwork(document.differential) : asNetwork(document.scenario);
  if (!conversion) {
    state.notice = {conversion.error().message, true, convertNoticeSource};
    return;
  }
  openNetwork(state, std::move(conversion->consultation));
  std::string remarks;
  for (const std::string& remark : conversion->remarks) remarks.append(remarks.empty() ? "" : " ").append(remark);
  if (!remarks.empty()) state.notice = {std::move(remarks), false, graphNoticeSource};
}

void startAnew(State& state) {
  Consultation consultation;
  if (addNode(consultation, {})) openNetwork(state, std::move(consultation));
  select(state, 0, true);
}

} // namespace

bool isLocked(const Embed& embed, ConsultKind kind) {
  if (kind <= ConsultKind::clearFindings) return embed.locks(Lock::result);
  if (kind >= ConsultKind::explain && kind <= ConsultKind::startAnew) return embed.locksAnything();
  // These can take a finding with them.
  if ((kind == ConsultKind::removeNode || kind == ConsultKind::removeState) && embed.locks(Lock::result)) return true;
  return kind >= ConsultKind::addNode && embed.locks(List::diseases);
}

void consult(State& state, const action::Consult& request) {
  GraphView& graph = state.browsing.graph;
  graph.wire.reset();
  graph.isDragged = request.viewpoint.has_value();
  if (request.viewpoint) graph.viewpoint = request.viewpoint;
  if (!makesSense(*state.document.consultation.network, request)) return;
  if (request.kind != ConsultKind::drop) state.notice.reset();
  if (!state.notice) graph.cycle.clear();
  // A node's fields stand beside the graph, and not under the enlarged one.
  if (request.kind == ConsultKind::select || request.kind == ConsultKind::addNode) state.enlarged.reset();
  switch (request.kind) {
  case ConsultKind::select:
  case ConsultKind::find: select(state, request.node, request.kind == ConsultKind::find); break;
  case ConsultKind::drop: state.gesture.reset(); break;
  case ConsultKind::stopWork: state.reasoner->cancel(); break;
  case ConsultKind::resumeWork: state.reasoner->resume(); break;
  case ConsultKind::explain: explain(state, request.node); break;
  case ConsultKind::convert: convert(state); break;
  case ConsultKind::startAnew: startAnew(state); break;
  default: edit(state, request);
  }
}

void openNetwork(State& state, Consultation consultation) {
  dropDrafts(state, isInNetwork);
  state.example = nullptr;
  state.notice.reset();
  state.browsing.graph = {};
  state.browsing.search.clear();
  state.browsing.firstNode = 0;
  editDocument(state, [&](Document& document) {
    document.consultation = std::move(consultation);
    document.view = View::network;
  });
}

void pasteChances(State& state, std::string_view text, Slot corner) {
  if (!exists(state.document, corner)) return;
  auto table = withPastedChances(*state.document.consultation.network, corner.row, corner.column, text);
  if (!table) {
    state.notice = {say(Str::tableNotRead, {table.error().message}), true, chancesNoticeSource};
    return;
  }
  state.notice = {say(Str::chancesPasted), false, chancesNoticeSource};
  dropDrafts(state, isChance);
  editDocument(state, [&](Document& document) {
    document.consultation.network.edit().edit(corner.row).table = std::move(*table);
  });
}

void fitToNetwork(State& state) {
  GraphView& graph = state.browsing.graph;
  const std::size_t size = state.document.consultation.network->size();
  if (graph.selected >= size) graph.selected = nowhere;
  if (graph.wire && graph.wire->from >= size) graph.wire.reset();
  if (!state.notice || std::ranges::any_of(graph.cycle, [&](std::size_t node) { return node >= size; }))
    graph.cycle.clear();
}

} // namespace bayeside
