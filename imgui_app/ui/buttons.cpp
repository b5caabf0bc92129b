#include "imgui_app/ui/buttons.hpp"

#include <algorithm>
#include <cmath>

#include "imgui_app/ui/widgets.hpp"

namespace bayeside {
namespace {

constexpr Font buttonFont{14, Weight::strong};
constexpr double buttonGap = 8;

} // namespace

Button commandButton(std::string id, Str label, Command command, std::string argument) {
  return {.id = std::move(id),
          .label = say(label),
          .look = Look::outlined,
          .command = command,
          .argument = std::move(argument)};
}

double widthOf(const Button& spec) {
  if (spec.symbol != Symbol::none) return touchSize;
  return std::max(touchSize, std::ceil(textWidth(spec.label, buttonFont)) + (spec.look == Look::plain ? 16 : 24));
}

void button(Ui& ui, const Rect& rect, Button spec) {
  const bool filled = spec.look == Look::filled;
  if (filled || spec.look == Look::outlined)
    ui.drawing.add(Box{rect.inset(0, 4), 9, filled ? Ink::link : Ink::card, filled ? Ink::link : Ink::line});
  Drawing face;
  if (spec.symbol == Symbol::none)
    face.add(fittedLabel(spec.label, rect, {buttonFont, filled ? Ink::onStrong : Ink::link, Align::centre}));
  else face.append(drawSymbol(spec.symbol), rect.centre());
  if (spec.look != Look::unpainted) ui.drawing.append(std::move(face), {}, spec.disabled ? disabledOpacity : 1);
  ui.add({.id = std::move(spec.id),
          .role = Role::button,
          .rect = rect,
          .name = std::move(spec.name.empty() ? spec.label : spec.name),
          .value = std::move(spec.argument),
          .gloss = std::move(spec.gloss),
          .focusNext = std::move(spec.focusNext),
          .command = spec.command,
          .disabled = spec.disabled},
         [action = std::move(spec.action)](const Event& event, const State&) {
           return event.kind == EventKind::press ? action : std::nullopt;
         });
}

void buttonRow(Ui& ui, const State& state, const std::vector<Button>& buttons, Rect& room) {
  Rect row{};
  for (const Button& spec : buttons) {
    if (widthOf(spec) > row.width) row = room.cutTop(touchSize);
    button(ui, row.cutLeft(widthOf(spec)), spec);
    row.cutLeft(buttonGap);
  }
  noticeUnder(ui, state, buttons, room);
}

void noticeUnder(Ui& ui, const State& state, const std::vector<Button>& buttons, Rect& room) {
  const auto& notice = state.notice;
  if (!notice || !std::ranges::contains(buttons, notice->source, &Button::id)) return;
  room.cutTop(2);
  const double height = notice->isError
                            ? text(ui, "notice-error", {notice->text}, room, {{14}, Ink::alarm}, Role::alert)
                            : text(ui, "notice", {notice->text}, room, {{14, Weight::strong}}, Role::status);
  room.cutTop(height + 4);
}

} // namespace bayeside
