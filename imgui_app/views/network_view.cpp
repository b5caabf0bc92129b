#include "imgui_app/views/network_view.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/network/files/formats.hpp"
#include "imgui_app/views/derivation_parts.hpp"
#include "imgui_app/views/field_rows.hpp"
#include "imgui_app/views/network_parts.hpp"
#include "imgui_app/views/screen_parts.hpp"
#include "imgui_app/views/view_parts.hpp"

namespace bayeside {
namespace {

constexpr double narrowestWithPanel = 900;

bool handlesFiles(const State& state) { return !state.embed.locksAnything() && !state.exercise; }

void startRow(Ui& ui, const State& state, Rect& room) {
  Button anew = consultButton(state, "new-network", Str::newNetwork, {Consulting::startAnew}, "node-name");
  anew.gloss = say(Str::newNetworkGloss);
  Button open = commandButton(networkFileNoticeSource, Str::openNetwork, Command::openNetwork);
  open.gloss = say(Str::networkFilesAdvice);
  // The buttons are drawn smaller than they are to the touch.
  room.cutTop(-4);
  buttonRow(ui, state, {anew, open}, room);
  room.cutTop(4);
}

void downloadRows(Ui& ui, const State& state, Rect& room) {
  advice(ui, "files-advice", Str::networkFilesAdvice, room);
  constexpr std::array labels{"BIF", "XMLBIF", "XDSL", "NET"};
  std::vector<Button> formats;
  for (const std::string_view word : networkFormatWords) {
    Button format =
        commandButton("download-" + std::string(word), Str::network, Command::downloadNetwork, std::string(word));
    format.label = labels[formats.size()];
    format.name = say(Str::download, {say(Str::network), format.label});
    formats.push_back(std::move(format));
  }
  buttonRow(ui, state, formats, room);
}

void progress(Ui& ui, const Scene& scene, Rect& room) {
  const State& state = scene.state;
  const Reasoner& reasoner = *state.reasoner;
  const auto& loading = state.networkLoading;
  if (!loading && (reasoner.isWorking() ? !reasoner.isTakingLong() : reasoner.hasCurrentInsight())) return;
  workCard(ui, scene, room, [&](Rect& inner) {
    if (loading)
      progressRows(ui, state, say(Str::readingFile, {loading->name}), loading->progress, action::SetNetworkLoading{},
                   networkFileNoticeSource, inner);
    else if (reasoner.isWorking())
      progressRows(ui, state, say(reasoner.hasCurrentBeliefs() ? Str::stillExplaining : Str::stillWorking),
                   reasoner.progress(), action::Consult{Consulting::stopWork}, "resume-work", inner);
    else
      buttonRow(ui, state, {consultButton(state, "resume-work", Str::resumeWork, {Consulting::resumeWork}, "cancel")},
                inner);
  });
}

} // namespace

double networkView(Ui& ui, const Scene& scene, const Rect& room) {
  const State& state = scene.state;
  const double gap = gapFor(scene.window.width);
  const bool hasPanel = room.width >= narrowestWithPanel;
  Rect main = room;
  answerAndWorking(ui, scene, main);
  Rect beside = hasPanel ? main.cutRight(sidePanelWidth) : Rect{};
  main.cutRight(hasPanel ? gap : 0);
  Rect& panel = hasPanel ? beside : main;

  if (handlesFiles(state)) startRow(ui, state, panel);
  // Without a panel, some of the page stays in reach around a graph that takes the finger.
  const double free = scene.window.height - (hasPanel ? main.y + gap : 200);
  card(ui, scene, FigureKind::graph, main,
       std::max(hasPanel ? 500.0 : 400.0, std::min({free, main.width + 110, 720.0})));
  progress(ui, scene, panel);
  if (state.browsing.graph.selected != nowhere)
    titledCard(ui, scene, "node", Str::nodeColumn, panel, [&](Rect& inner) { nodeEditor(ui, scene, inner); });
  titledCard(ui, scene, "nodes", Str::nodes, panel, [&](Rect& inner) { nodeList(ui, scene, inner); });
  card(ui, scene, FigureKind::influence, main);
  card(ui, scene, FigureKind::leads, main);
  if (opensOtherViews(state))
    titledCard(ui, scene, "patients", Str::patientsAndNetwork, main,
               [&](Rect& inner) { networkPatientsRows(ui, state, inner); });
  if (handlesFiles(state))
    titledCard(ui, scene, "files", Str::downloadAs, panel, [&](Rect& inner) { downloadRows(ui, state, inner); });
  return std::max(main.y, panel.y) - gap - room.y;
}

} // namespace bayeside
