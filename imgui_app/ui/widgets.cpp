#include "imgui_app/ui/widgets.hpp"

#include <algorithm>
#include <cmath>

#include "core/figures/paragraph.hpp"

namespace bayeside {
namespace {

constexpr Font buttonFont{14, Weight::strong};
constexpr Font optionFont{13, Weight::strong};
constexpr double optionPadding = 9;

void line(Ui& ui, Node node, Str content, const Rect& room, TextStyle style) {
  node.name = say(content);
  const Label label = fittedLabel(node.name, room, style);
  ui.drawing.add(label);
  if (!node.gloss.empty()) underline(ui, label);
  node.rect = {label.origin.x, room.y, std::min(room.width, std::max(touchSize, label.bounds().width + 1)),
               room.height};
  node.font = label.font;
  ui.add(std::move(node));
}

} // namespace

double text(Ui& ui, std::string id, const RichText& content, const Rect& room, TextStyle style, Role role) {
  const double height = drawParagraph(ui.drawing, content, room, style);
  ui.add({.id = std::move(id),
          .role = role,
          .rect = {room.x, room.y, room.width, height},
          .name = plainText(content),
          .font = style.font,
          .align = style.align});
  return height;
}

void underline(Ui& ui, const Label& label) {
  const double y = label.origin.y + (0.3 * label.font.size);
  ui.drawing.add(Line{{{label.origin.x, y}, {label.bounds().right(), y}}, Ink::line, 1, 1.5});
}

void heading(Ui& ui, std::string id, Str title, const Rect& room, TextStyle style, std::optional<Str> gloss) {
  line(ui, {.id = std::move(id), .role = Role::heading, .gloss = gloss ? say(*gloss) : ""}, title, room, style);
}

void glossedLabel(Ui& ui, std::string id, Str label, Str gloss, const Rect& room, TextStyle style) {
  line(ui, {.id = std::move(id), .gloss = say(gloss)}, label, room, style);
}

double widthOf(const Button& spec) {
  return spec.symbol == Symbol::none ? std::ceil(textWidth(spec.label, buttonFont)) + 16 : touchSize;
}

void button(Ui& ui, const Rect& rect, Button spec) {
  if (spec.symbol == Symbol::none)
    ui.drawing.add(fittedLabel(spec.label, rect, {buttonFont, Ink::link, Align::centre}));
  else ui.drawing.append(drawSymbol(spec.symbol), rect.centre(), spec.disabled ? 0.35 : 1);
  ui.add({.id = std::move(spec.id),
          .role = Role::button,
          .rect = rect,
          .name = std::move(spec.label),
          .gloss = std::move(spec.gloss),
          .focusNext = std::move(spec.focusNext),
          .disabled = spec.disabled},
         [action = std::move(spec.action)](const Event& event, const State&) {
           return event.kind == EventKind::press ? std::optional(action) : std::nullopt;
         });
}

double widthOf(const Choice& choice) {
  double width = 0;
  for (const Str option : choice.options) width += std::ceil(textWidth(say(option), optionFont)) + (2 * optionPadding);
  return width;
}

void segments(Ui& ui, const Rect& rect, const Choice& choice) {
  // Drawn slimmer than the area that takes a finger.
  constexpr double trim = 5;
  ui.open({.id = choice.id, .role = Role::radiogroup, .name = say(choice.name)});
  ui.drawing.add(Box{rect.inset(0, trim), 9, Ink::track});
  const double spare = (rect.width - widthOf(choice)) / static_cast<double>(choice.options.size());
  Rect rest = rect;
  for (std::size_t index = 0; index < choice.options.size(); ++index) {
    const std::string label = say(choice.options[index]);
    const Rect cell = rest.cutLeft(std::ceil(textWidth(label, optionFont)) + (2 * optionPadding) + spare);
    const bool chosen = index == choice.chosen;
    if (chosen) ui.drawing.add(Box{cell.inset(2, trim + 2), 7, Ink::raised, Ink::line});
    const Font font{optionFont.size, chosen ? Weight::strong : Weight::regular};
    ui.drawing.add(fittedLabel(label, cell.inset(3), {font, chosen ? Ink::text : Ink::muted, Align::centre}));
    ui.add(
        {.id = choice.id + "-" + std::to_string(index), .role = Role::radio, .rect = cell, .name = label, .on = chosen},
        [index, choose = choice.choose](const Event& event, const State& state) {
          return event.kind == EventKind::press ? std::optional(choose(index, state)) : std::nullopt;
        });
  }
  ui.close(rect);
}

void select(Ui& ui, const Rect& rect, const Choice& choice, Str gloss) {
  std::string options;
  for (const Str option : choice.options) options += (options.empty() ? "" : "\n") + say(option);
  const std::string chosen = say(choice.options[choice.chosen]);
  ui.drawing.add(Box{rect.inset(0, 5), 9, Ink::track});
  Rect room = rect.inset(12, 0);
  ui.drawing.append(drawSymbol(Symbol::menu), room.cutRight(12).centre());
  ui.drawing.add(fittedLabel(chosen, room, {optionFont}));
  ui.add({.id = choice.id,
          .role = Role::select,
          .rect = rect,
          .name = say(choice.name),
          .value = chosen,
          .gloss = say(gloss),
          .detail = options},
         [choose = choice.choose, count = choice.options.size()](const Event& event, const State& state) {
           const auto index = static_cast<std::size_t>(event.number);
           return event.kind == EventKind::input && index < count ? std::optional(choose(index, state)) : std::nullopt;
         });
}

Handler lighting(Groups groups) {
  return [groups](const Event& event, const State&) -> std::optional<Action> {
    if (event.kind == EventKind::press) return action::Select{groups};
    return action::Point{event.kind == EventKind::enter ? groups : Groups::none};
  };
}

} // namespace bayeside
