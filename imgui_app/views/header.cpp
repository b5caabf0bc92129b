#include "imgui_app/views/header.hpp"

#include "core/document/choices.hpp"
#include "imgui_app/ui/buttons.hpp"
#include "imgui_app/ui/widgets.hpp"
#include <algorithm>
#include <cmath>

namespace bayeside {
namespace {

constexpr double headerRowHeight = 52;
constexpr double narrowestInOneRow = 1000;
constexpr double narrowestWithDisclaimer = 1176;

// It gives way to the buttons on the narrowest phones.
void productName(Ui& ui, Rect& row) {
  const Font font{20, Weight::strong};
  const std::string name = say(Str::productName);
  const Rect rect = row.cutLeft(std::min(row.width, textWidth(name, font) + 1));
  if (rect.width >= textWidth(name, {14, Weight::strong})) ui.drawing.add(fittedLabel(name, rect, {font}));
  ui.add({.id = "title", .role = Role::title, .rect = rect, .name = name});
}

struct Tab {
  std::string id;
  std::string name;
  Action action;
  bool on = false;
};

std::vector<Tab> tabsOf(const State& state) {
  constexpr std::array names{Str::oneTest, Str::workup, Str::differential, Str::data, Str::network};
  const bool showsView = state.screen == Screen::view && !state.exercise;
  std::vector<Tab> all;
  all.reserve(names.size() + 2);
  for (const std::size_t view : {0U, 1U, 2U, 4U, 3U})
    // A locked page has no use for a made-up case that cannot be changed.
    if (!state.embed.locksAnything() || state.isLinked(static_cast<View>(view)) ||
        view == std::to_underlying(state.document.view))
      all.push_back({std::string(viewWords[view]), say(names[view]), action::Choose{Option::view, view},
                     showsView && view == std::to_underlying(state.document.view)});
  all.push_back({"practice", say(Str::practice), action::Show{Screen::practice},
                 state.screen == Screen::practice || (state.exercise && state.screen == Screen::view)});
  if (!state.embed.locksAnything())
    all.push_back({"examples", say(Str::examples), action::Show{Screen::examples}, state.screen == Screen::examples});
  return all;
}

double widthAtOnePixel(std::span<const Tab> all) {
  double width = 0;
  for (const Tab& tab : all) width += textWidth(tab.name, {1, Weight::strong});
  return width;
}

// A phone gets a second row, where one would need type too small to read.
std::size_t tabRows(const std::vector<Tab>& all, double width) {
  return (13 * widthAtOnePixel(all)) + (16 * static_cast<double>(all.size())) > width ? 2 : 1;
}

void tabs(Ui& ui, const std::vector<Tab>& all, std::size_t rows, Rect& row) {
  const auto count = static_cast<double>(all.size());
  const double atOnePixel = widthAtOnePixel(all);
  const Font font{rows > 1 ? 14 : std::min(15.0, std::floor(2 * (row.width - (16 * count)) / atOnePixel) / 2),
                  Weight::strong};
  const double padding = std::min(18.0, (row.width - (atOnePixel * font.size)) / count);
  const std::size_t perRow = (all.size() + rows - 1) / rows;
  const Tab& stop = *std::ranges::max_element(all, {}, &Tab::on);
  const Rect start = row;
  ui.open({.id = "tabs", .role = Role::tablist, .name = say(Str::views)});
  for (const Tab& tab : all) {
    if (&tab == all.data() + perRow) row = start.moved({0, start.height});
    const Rect cell =
        row.cutLeft(rows > 1 ? start.width / static_cast<double>(perRow) : textWidth(tab.name, font) + padding);
    ui.drawing.add(fittedLabel(tab.name, cell, {font, tab.on ? Ink::text : Ink::muted, Align::centre}));
    if (tab.on)
      ui.drawing.add(Box{Rect::around({cell.centre().x, cell.bottom() - 1.5}, {textWidth(tab.name, font) + 10, 3}), 1.5,
                         Ink::text});
    ui.add({.id = "tab-" + tab.id,
            .role = Role::tab,
            .rect = cell,
            .name = tab.name,
            .on = tab.on,
            .skippedByTab = &tab != &stop},
           [action = tab.action](const Event& event, const State&) {
             return event.kind == EventKind::press ? std::optional(action) : std::nullopt;
           });
  }
  ui.close({start.x, start.y, rows > 1 ? start.width : row.x - start.x, row.bottom() - start.y});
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
  if (state.exercise && !state.exercise->verdict) buttons.clear();
  // Opening other work would be a way round the locks.
  if (!state.embed.locksAnything() && !state.exercise)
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
  const std::vector<Tab> all = tabsOf(scene.state);
  const std::size_t rows = tabRows(all, content.width + 4);
  const Rect bar{0, 0, scene.window.width, inOneRow ? headerRowHeight : static_cast<double>(1 + rows) * touchSize};
  ui.open({.id = "header", .role = Role::banner});
  ui.drawing.add(Box{.rect = bar, .fill = Ink::card});
  ui.drawing.add(Line{{{0, bar.bottom()}, {bar.right(), bar.bottom()}}, Ink::border});

  const std::vector<Button> screens = screenButtons(scene.state);
  const std::vector<Button> history = historyButtons(scene.state);
  Rect row{content.x + 6, 0, content.width - 6, inOneRow ? headerRowHeight : touchSize};
  const Rect screensRoom = cutRoomFor(screens, row);
  const Rect historyRoom = cutRoomFor(history, row);
  productName(ui, row);
  const auto buttons = [&] {
    inRow(ui, history, historyRoom);
    inRow(ui, screens, screensRoom);
  };
  if (inOneRow) {
    row.cutLeft(24);
  } else {
    buttons();
    row = {content.x - 2, touchSize, content.width + 4, touchSize};
  }
  tabs(ui, all, rows, row);
  if (bar.width >= narrowestWithDisclaimer)
    text(ui, "disclaimer", compose(Str::disclaimer), row.inset(16, 18), {{12}, Ink::muted, Align::right});
  if (inOneRow) buttons();

  ui.close(bar);
  return bar.height;
}

} // namespace bayeside
