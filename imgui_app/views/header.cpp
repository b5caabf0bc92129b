#include "imgui_app/views/header.hpp"

#include "core/document/choices.hpp"
#include "imgui_app/ui/buttons.hpp"
#include "imgui_app/ui/widgets.hpp"

namespace bayeside {
namespace {

constexpr double rowHeight = 52;
constexpr double narrowestInOneRow = 720;
constexpr double narrowestWithDisclaimer = 980;

void productName(Ui& ui, Rect& row) {
  const Font font{20, Weight::strong};
  const std::string name = say(Str::productName);
  const Rect rect = row.cutLeft(textWidth(name, font) + 1);
  ui.drawing.add(fittedLabel(name, rect, {font}));
  ui.add({.id = "title", .role = Role::title, .rect = rect, .name = name});
}

void tabs(Ui& ui, const State& state, Rect& row) {
  constexpr std::array names{Str::oneTest, Str::workup, Str::differential};
  const bool isTight = row.width < 360;
  const Font font{isTight ? 14.0 : 15.0, Weight::strong};
  const Rect start = row;
  ui.open({.id = "tabs", .role = Role::tablist, .name = say(Str::views)});
  for (std::size_t view = 0; view < names.size(); ++view) {
    const std::string name = say(names[view]);
    const Rect tab = row.cutLeft(textWidth(name, font) + (isTight ? 10 : 18));
    const bool isCurrent = view == std::to_underlying(state.document.view);
    const bool on = isCurrent && state.screen == Screen::view;
    ui.drawing.add(fittedLabel(name, tab, {font, on ? Ink::text : Ink::muted, Align::centre}));
    if (on) ui.drawing.add(Box{{tab.x + 4, tab.bottom() - 3, tab.width - 8, 3}, 1.5, Ink::text});
    ui.add({.id = "tab-" + std::string(viewWords[view]),
            .role = Role::tab,
            .rect = tab,
            .name = name,
            .on = on,
            .skippedByTab = !isCurrent},
           [view](const Event& event, const State&) {
             return event.kind == EventKind::press ? std::optional<Action>(action::Choose{Option::view, view})
                                                   : std::nullopt;
           });
  }
  ui.close({start.x, start.y, row.x - start.x, start.height});
}

std::vector<Button> screenButtons(const State& state) {
  const auto opening = [](const char* id, Str label, Str gloss, Screen screen, const char* focus) {
    return Button{.id = id,
                  .label = say(label),
                  .action = action::Show{screen},
                  .gloss = say(gloss),
                  .focusNext = focus,
                  .command = screen == Screen::present ? Command::none : Command::listStored};
  };
  std::vector buttons{opening("present", Str::present, Str::presentGloss, Screen::present, "forward")};
  // Opening other work would be a way round the locks.
  if (!state.embed.locksAnything())
    buttons.push_back(opening("save", Str::save, Str::saveGloss, Screen::save, "close"));
  buttons.push_back(opening("share", Str::share, Str::shareGloss, Screen::share, "close"));
  return buttons;
}

std::vector<Button> historyButtons(const State& state) {
  return {{"undo", say(Str::undo), action::Undo{}, Symbol::undo, !canUndo(state), say(Str::undo)},
          {"redo", say(Str::redo), action::Redo{}, Symbol::redo, !canRedo(state), say(Str::redo)}};
}

Rect cutRoomFor(const std::vector<Button>& buttons, Rect& row) {
  double width = 0;
  for (const Button& spec : buttons) width += widthOf(spec);
  return row.cutRight(width).inset(0, (row.height - touchSize) / 2);
}

void inRow(Ui& ui, const std::vector<Button>& buttons, Rect row) {
  for (const Button& spec : buttons) button(ui, row.cutLeft(widthOf(spec)), spec);
}

} // namespace

double header(Ui& ui, const Scene& scene, const Rect& content) {
  const bool inOneRow = scene.window.width >= narrowestInOneRow;
  const Rect bar{0, 0, scene.window.width, inOneRow ? rowHeight : 2 * touchSize};
  ui.open({.id = "header", .role = Role::banner});
  ui.drawing.add(Box{.rect = bar, .fill = Ink::card});
  ui.drawing.add(Line{{{0, bar.bottom()}, {bar.right(), bar.bottom()}}, Ink::border});

  const std::vector<Button> screens = screenButtons(scene.state);
  const std::vector<Button> history = historyButtons(scene.state);
  Rect row{content.x + 6, 0, content.width - 6, inOneRow ? rowHeight : touchSize};
  productName(ui, row);
  const Rect screensRoom = cutRoomFor(screens, row);
  if (inOneRow) {
    row.cutLeft(24);
  } else {
    inRow(ui, screens, screensRoom);
    row = {content.x - 2, touchSize, content.width + 2, touchSize};
  }
  tabs(ui, scene.state, row);
  const Rect historyRoom = cutRoomFor(history, row);
  if (bar.width >= narrowestWithDisclaimer)
    text(ui, "disclaimer", compose(Str::disclaimer), row.inset(16, 18), {{12}, Ink::muted, Align::right});
  inRow(ui, history, historyRoom);
  if (inOneRow) inRow(ui, screens, screensRoom);
  ui.close(bar);
  return bar.height;
}

} // namespace bayeside
