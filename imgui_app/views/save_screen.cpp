#include "imgui_app/views/save_screen.hpp"

#include <algorithm>
#include <ranges>

#include "core/base/unicode.hpp"
#include "imgui_app/ui/buttons.hpp"
#include "imgui_app/ui/widgets.hpp"
#include "imgui_app/views/screen_parts.hpp"

namespace bayeside {
namespace {

constexpr std::size_t longestNameListed = 120;

// The first press asks, and the second deletes.
Button deleteButton(const State& state, const StoredWork& work, const std::string& name) {
  const std::string id = "delete-" + work.key;
  if (state.deleting != work.key)
    return {.id = id,
            .label = say(Str::remove),
            .action = action::AskToDelete{work.key},
            .name = say(Str::removeNamed, {name})};
  return {.id = id,
          .label = say(Str::confirmRemove),
          .focusNext = "store",
          .look = Look::filled,
          .name = say(Str::confirmRemoveNamed, {name}),
          .command = Command::deleteStored,
          .argument = work.key};
}

void storedRow(Ui& ui, const State& state, const StoredWork& work, Rect& room) {
  constexpr double buttonWidth = 64;
  const std::string name = shortened(work.name, longestNameListed);
  Button open = commandButton("open-" + work.key, Str::open, Command::openStored, work.key);
  open.name = say(Str::openNamed, {name});
  open.focusNext = "save";

  ui.drawing.add(Line{{{room.x, room.y}, {room.right(), room.y}}, Ink::border});
  room.cutTop(4);
  Rect words = room;
  Rect buttons = words.cutRight((2 * buttonWidth) + 4).cutTop(touchSize);
  words.cutRight(8);
  words.cutTop(3);
  words.cutTop(text(ui, "name-" + work.key, {name}, words, {{15}}));
  words.cutTop(text(ui, "when-" + work.key, {work.when}, words, {{12}, Ink::muted}));
  button(ui, buttons.cutLeft(buttonWidth), open);
  button(ui, buttons.cutRight(buttonWidth), deleteButton(state, work, name));
  room.cutTop(std::max(touchSize, words.y - room.y) + 4);
  noticeUnder(ui, state, {open}, room);
}

void storedRows(Ui& ui, const State& state, bool recent, Rect& room) {
  for (const StoredWork& work : state.host.stored)
    if (work.isRecent == recent) storedRow(ui, state, work, room);
}

bool hasStored(const State& state, bool recent) {
  return std::ranges::contains(state.host.stored, recent, &StoredWork::isRecent);
}

void browserCard(Ui& ui, const State& state, Rect& room) {
  Rect row = room.cutTop(touchSize);
  glossedLabel(ui, "save-name-label", Str::saveName, Str::saveNameGloss, row.cutLeft(56), {{15}});
  nameInput(ui, row,
            {.id = "save-name",
             .name = say(Str::saveName),
             .value = state.saveName,
             .gloss = say(Str::saveNameGloss),
             .detail = say(Str::saveNameExample),
             .focusNext = "store"},
            [](std::string name, const State&) { return action::SetSaveName{std::move(name)}; });
  room.cutTop(6);
  Button store = commandButton("store", Str::saveInBrowser, Command::store, std::string(trimmed(state.saveName)));
  store.look = Look::filled;
  buttonRow(ui, state, {store}, room);
  room.cutTop(8);
  if (hasStored(state, false)) storedRows(ui, state, false, room);
  else advice(ui, "nothing-saved", Str::nothingSaved, room);
}

void fileCard(Ui& ui, const State& state, Rect& room) {
  advice(ui, "file-advice", Str::fileAdvice, room);
  buttonRow(ui, state,
            {commandButton("save-file", Str::saveFile, Command::saveFile),
             commandButton("open-file", Str::openFile, Command::openFile)},
            room);
}

void offlineCard(Ui& ui, const State& state, Rect& room) {
  advice(ui, "offline-advice", state.host.needsHomeScreen ? Str::homeScreenAdvice : Str::offlineAdvice, room);
  if (!state.host.needsHomeScreen)
    buttonRow(ui, state, {commandButton("save-offline", Str::saveOffline, Command::saveOffline)}, room);
}

void startAgainCard(Ui& ui, const State& state, Rect& room) {
  advice(ui, "start-advice", Str::startAgainGloss, room);
  buttonRow(ui, state,
            {{.id = "start-again",
              .label = say(Str::startAgain),
              .action = action::Open{openingDocument()},
              .focusNext = "save",
              .look = Look::outlined,
              .command = Command::beginNewWork}},
            room);
}

} // namespace

double saveScreen(Ui& ui, const Scene& scene, const Rect& room) {
  const State& state = scene.state;
  Rect rest = room;
  screenTitle(ui, Str::saveAndOpen, "save", rest);
  twoColumns(
      scene, rest,
      [&](Rect& column) {
        titledCard(ui, scene, "browser", Str::inThisBrowser, column,
                   [&](Rect& inner) { browserCard(ui, state, inner); });
        if (hasStored(state, true))
          titledCard(ui, scene, "recent", Str::recentWork, column,
                     [&](Rect& inner) { storedRows(ui, state, true, inner); });
      },
      [&](Rect& column) {
        titledCard(ui, scene, "file", Str::asAFile, column, [&](Rect& inner) { fileCard(ui, state, inner); });
        titledCard(ui, scene, "offline", Str::offline, column, [&](Rect& inner) { offlineCard(ui, state, inner); });
        titledCard(ui, scene, "start", Str::newWork, column, [&](Rect& inner) { startAgainCard(ui, state, inner); });
      });
  return rest.y - gapFor(scene.window.width) - room.y;
}

} // namespace bayeside
