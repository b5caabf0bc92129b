#include "imgui_app/views/page.hpp"

#include <algorithm>

#include "imgui_app/ui/widgets.hpp"
#include "imgui_app/views/one_test_view.hpp"

namespace bayeside {
namespace {

constexpr double headerHeight = 52;
constexpr double widestContent = 1640;
constexpr double narrowestWithDisclaimer = 620;

void tabs(Ui& ui, Rect& row) {
  const Font font{15, Weight::strong};
  const std::string name = say(Str::oneTest);
  const Rect tab = row.cutLeft(textWidth(name, font) + 16);
  ui.open({.id = "tabs", .role = Role::tablist, .name = say(Str::views)});
  ui.drawing.add(fittedLabel(name, tab, {font, Ink::text, Align::centre}));
  ui.drawing.add(Box{{tab.x + 4, tab.bottom() - 3, tab.width - 8, 3}, 1.5, Ink::text});
  ui.add({.id = "tab-test", .role = Role::tab, .rect = tab, .name = name, .on = true});
  ui.close(tab);
}

void header(Ui& ui, const Scene& scene, const Rect& content) {
  const Rect bar{0, 0, scene.window.width, headerHeight};
  ui.open({.id = "header", .role = Role::banner});
  ui.drawing.add(Box{.rect = bar, .fill = Ink::card});
  ui.drawing.add(Line{{{0, bar.bottom()}, {bar.right(), bar.bottom()}}, Ink::border});

  Rect row{content.x + 6, 0, content.width - 6, headerHeight};
  const Font titleFont{20, Weight::strong};
  heading(ui, "title", Str::productName, row.cutLeft(textWidth(say(Str::productName), titleFont) + 1), {titleFont});
  row.cutLeft(bar.width < narrowestWithDisclaimer ? 12 : 28);
  tabs(ui, row);

  Rect history = row.cutRight(2 * touchSize).inset(0, (headerHeight - touchSize) / 2);
  if (bar.width >= narrowestWithDisclaimer)
    text(ui, "disclaimer", compose(Str::disclaimer), row.inset(16, 18), {{12}, Ink::muted, Align::right});
  button(ui, history.cutLeft(touchSize),
         {"undo", say(Str::undo), action::Undo{}, Symbol::undo, !canUndo(scene.state), say(Str::undo)});
  button(ui, history, {"redo", say(Str::redo), action::Redo{}, Symbol::redo, !canRedo(scene.state), say(Str::redo)});
  ui.close(bar);
}

double linkAlert(Ui& ui, const std::string& error, const Rect& room) {
  ui.openCard("link-problem", Str::linkProblem);
  Rect inner = room.inset(cardPadding, 0);
  const Rect corner{room.right() - touchSize - 2, room.y + 2, touchSize, touchSize};
  inner.cutRight(touchSize - 8);
  inner.cutTop(cardPadding);
  const double height = (2 * cardPadding) + text(ui, "link-error", compose(Str::brokenLink, {error}), inner,
                                                 {{15}, Ink::alarm}, Role::alert);
  button(ui, corner,
         {.id = "dismiss",
          .label = say(Str::dismiss),
          .action = action::DismissLinkError{},
          .symbol = Symbol::close,
          .focusNext = "tab-test"});
  ui.closeCard({room.x, room.y, room.width, height}, Ink::alarmBackground, Ink::alarm);
  return height;
}

} // namespace

double layOutPage(Ui& ui, const Scene& scene) {
  const double margin = gapFor(scene.window.width);
  const double side = std::max(margin, (scene.window.width - widestContent) / 2);
  Rect room = Rect{0, 0, scene.window.width, scene.window.height - margin}.inset(side, 0);
  header(ui, scene, room);
  room.cutTop(headerHeight + margin);

  const double top = room.y;
  ui.open({.id = "main", .role = Role::main});
  if (const auto& error = scene.state.linkError) room.cutTop(linkAlert(ui, *error, room) + margin);
  room.cutTop(oneTestView(ui, scene, room));
  ui.close({room.x, top, room.width, room.y - top});
  ui.mirrorForeignText();
  return room.y + margin;
}

} // namespace bayeside
