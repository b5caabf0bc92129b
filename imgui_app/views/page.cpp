#include "imgui_app/views/page.hpp"

#include <algorithm>

#include "imgui_app/ui/buttons.hpp"
#include "imgui_app/ui/widgets.hpp"
#include "imgui_app/views/data_view.hpp"
#include "imgui_app/views/differential_view.hpp"
#include "imgui_app/views/examples_screen.hpp"
#include "imgui_app/views/exercise_card.hpp"
#include "imgui_app/views/figure_card.hpp"
#include "imgui_app/views/header.hpp"
#include "imgui_app/views/network_view.hpp"
#include "imgui_app/views/one_test_view.hpp"
#include "imgui_app/views/practice_screen.hpp"
#include "imgui_app/views/present_screen.hpp"
#include "imgui_app/views/save_screen.hpp"
#include "imgui_app/views/share_screen.hpp"
#include "imgui_app/views/workbench_screen.hpp"
#include "imgui_app/views/workup_view.hpp"

namespace bayeside {
namespace {

constexpr double widestContent = 1640;

double banner(Ui& ui, const Notice& notice, Action dismiss, const Rect& room) {
  const bool isError = notice.isError;
  ui.openCard("problem", isError ? Str::problem : Str::noteLabel);
  Rect inner = room.inset(cardPadding, 0);
  const Rect corner{room.right() - touchSize - 2, room.y + 2, touchSize, touchSize};
  inner.cutRight(touchSize - 8);
  inner.cutTop(cardPadding);
  const double height =
      (2 * cardPadding) + text(ui, "problem-text", {notice.text}, inner, {{15}, isError ? Ink::alarm : Ink::text},
                               isError ? Role::alert : Role::text);
  button(ui, corner,
         {.id = "dismiss",
          .label = say(Str::dismiss),
          .action = std::move(dismiss),
          .symbol = Symbol::close,
          .focusNext = "tab-test"});
  ui.closeCard({room.x, room.y, room.width, height}, isError ? Ink::alarmBackground : Ink::card,
               isError ? Ink::alarm : Ink::border);
  return height;
}

// Without the header, this is the page's first heading, and a screen reader needs one even where none is shown.
void embedTitle(Ui& ui, const State& state, Rect& room) {
  const Embed& embed = state.embed;
  const Role role = embed.hidesNavigation() ? Role::title : Role::heading;
  const std::string id = embed.hidesNavigation() ? "page-title" : "question";
  if (!embed.title.empty() && (state.exercise ? state.isPracticeLinked : state.isLinked(state.document.view)))
    room.cutTop(text(ui, id, {embed.title}, room.inset(6, 2), {{19, Weight::strong}}, role) + 12);
  else if (role == Role::title)
    ui.add({.id = id, .role = role, .rect = {room.x, room.y, 1, 1}, .name = say(Str::productName)});
}

// One test shows a part of the work-up.
bool showSameWork(View a, View b) { return std::max(a, View::workup) == std::max(b, View::workup); }

double content(Ui& ui, const Scene& scene, const Rect& room) {
  const State& state = scene.state;
  if (state.screen == Screen::share) return shareScreen(ui, scene, room);
  if (state.screen == Screen::save) return saveScreen(ui, scene, room);
  if (state.screen == Screen::workbench) return workbenchScreen(ui, scene, room);
  if (state.screen == Screen::practice) return practiceScreen(ui, scene, room);
  if (state.screen == Screen::examples) return examplesScreen(ui, scene, room);
  if (state.enlarged) return figureCard(ui, scene, *state.enlarged, room);
  Rect rest = room;
  if (state.exercise) {
    exerciseCard(ui, scene, *state.exercise, rest);
    if (!state.exercise->verdict) return rest.y - gapFor(scene.window.width) - room.y;
  } else if (state.example && showSameWork(state.example->document.view, state.document.view)) {
    exampleCard(ui, scene, *state.example, rest);
  }
  return rest.y - room.y +
         std::array{oneTestView, workupView, differentialView, dataView,
                    networkView}[std::to_underlying(state.document.view)](ui, scene, rest);
}

double framedScreen(Ui& ui, const Scene& scene) {
  const State& state = scene.state;
  const double margin = gapFor(scene.window.width);
  const double side = std::max(margin, (scene.window.width - widestContent) / 2);
  Rect room = Rect{0, 0, scene.window.width, scene.window.height - margin}.inset(side, 0);
  if (!state.embed.hidesNavigation()) room.cutTop(header(ui, scene, room));
  room.cutTop(margin);

  const double top = room.y;
  ui.open({.id = "main", .role = Role::main});
  if (state.notice && state.notice->source.empty())
    room.cutTop(banner(ui, *state.notice, action::Notify{}, room) + margin);
  else if (state.linkError)
    room.cutTop(banner(ui, {say(Str::brokenLink, {*state.linkError}), true}, action::DismissLinkError{}, room) +
                margin);
  if (state.screen == Screen::view) embedTitle(ui, state, room);
  room.cutTop(content(ui, scene, room));
  ui.close({room.x, top, room.width, room.y - top});
  return room.y + margin;
}

} // namespace

double layOutPage(Ui& ui, const Scene& scene) {
  const double height = scene.state.screen == Screen::present ? presentScreen(ui, scene) : framedScreen(ui, scene);
  ui.mirrorForeignText();
  return height;
}

} // namespace bayeside
