#include "imgui_app/views/screen_parts.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/unicode.hpp"
#include "core/figures/paragraph.hpp"
#include "imgui_app/ui/buttons.hpp"
#include "imgui_app/ui/widgets.hpp"

namespace bayeside {

void screenTitle(Ui& ui, Str title, std::string opener, Rect& room) {
  Rect row = room.cutTop(touchSize);
  Button close{.id = "close",
               .label = say(Str::close),
               .action = action::Show{Screen::view},
               .focusNext = std::move(opener),
               .look = Look::outlined};
  const Rect corner = row.cutRight(widthOf(close));
  heading(ui, "screen-title", title, row.inset(6, 0), {{20, Weight::strong}});
  button(ui, corner, std::move(close));
  room.cutTop(6);
}

void titledCard(Ui& ui, const Scene& scene, const std::string& id, const Wording& title, Rect& room,
                const std::function<void(Rect&)>& content) {
  ui.openCard(id + "-card", title.text);
  Rect inner = room.inset(cardPadding + 2, 4);
  inner.cutTop(text(ui, id + "-heading", {title.text}, inner.moved({0, 10}), {{15, Weight::strong}}, Role::heading) +
               20);
  content(inner);
  ui.closeCard(room.cutTop(inner.y + 10 - room.y));
  room.cutTop(gapFor(scene.window.width));
}

void workCard(Ui& ui, const Scene& scene, Rect& room, const std::function<void(Rect&)>& content) {
  ui.openCard("work-card", Str::stillWorking);
  Rect inner = room.inset(cardPadding + 2, 10);
  content(inner);
  ui.closeCard(room.cutTop(inner.y + 8 - room.y));
  room.cutTop(gapFor(scene.window.width));
}

void listRow(Ui& ui, Button spec, const std::string& detail, Rect& room) {
  ui.drawing.add(Line{{{room.x, room.y}, {room.right(), room.y}}, Ink::border});
  Rect words = room.inset(0, detail.empty() ? 12 : 7);
  words.cutTop(drawParagraph(ui.drawing, {spec.label}, words, {{15, Weight::strong}, Ink::link}));
  if (!detail.empty()) words.cutTop(drawParagraph(ui.drawing, {detail}, words, {{13}, Ink::muted}));
  spec.look = Look::unpainted;
  button(ui, room.cutTop(std::max(touchSize, words.y + 8 - room.y)), std::move(spec));
}

void advice(Ui& ui, std::string id, Str content, Rect& room) {
  room.cutTop(text(ui, std::move(id), compose(content), room, {{14}, Ink::muted}) + 8);
}

void twoColumns(const Scene& scene, Rect& room, const std::function<void(Rect&)>& first,
                const std::function<void(Rect&)>& second) {
  constexpr double narrowestInColumns = 720;
  if (room.width < narrowestInColumns) {
    first(room);
    second(room);
    return;
  }
  Rect right = room;
  Rect left = right.cutLeft(std::floor((room.width - gapFor(scene.window.width)) / 2));
  right.cutLeft(gapFor(scene.window.width));
  first(left);
  second(right);
  room.cutTop(std::max(left.y, right.y) - room.y);
}

void nameInput(Ui& ui, const Rect& rect, Node node, std::function<Action(std::string, const State&)> set) {
  node.rect = rect;
  textInput(ui, std::move(node), [set = std::move(set)](const Event& event, const State& state) {
    return event.kind == EventKind::input ? std::optional(set(shortened(event.text, longestName), state))
                                          : std::nullopt;
  });
}

} // namespace bayeside
