#include "imgui_app/ui/widgets.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/unicode.hpp"
#include "core/figures/paragraph.hpp"
#include "imgui_app/ui/symbols.hpp"

namespace bayeside {
namespace {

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

Handler choosing(const Choice& choice, std::size_t index) {
  return [index, choose = choice.choose](const Event& event, const State& state) {
    return event.kind == EventKind::press ? std::optional(choose(index, state)) : std::nullopt;
  };
}

void tickables(Ui& ui, Rect& room, const Choice& choice, Role role) {
  constexpr Font font{14};
  constexpr double boxSize = 20;
  const bool isRadio = role == Role::radio;
  const Rect top = room;
  ui.open({.id = choice.id, .role = isRadio ? Role::radiogroup : Role::group, .name = choice.name.text});
  Rect row{};
  for (std::size_t index = 0; index < choice.options.size(); ++index) {
    const std::string& label = choice.options[index].text;
    const double width = boxSize + std::ceil(textWidth(label, font)) + 20;
    const double wordsWidth = std::min(width, room.width) - boxSize - 6;
    const double wordsHeight = paragraphHeight({label}, wordsWidth, font);
    if (width > row.width) row = room.cutTop(std::max(touchSize, wordsHeight + 8));
    const Rect cell = row.cutLeft(std::min(width, room.width));
    const bool on = isRadio ? index == choice.chosen : ((choice.chosen >> index) & 1U) != 0;
    Rect rest = cell;
    const Point centre = rest.cutLeft(boxSize).centre();
    rest.cutLeft(6);
    ui.drawing.add(Box{Rect::around(centre, {boxSize, boxSize}), isRadio ? boxSize / 2 : 5, on ? Ink::link : Ink::card,
                       on ? Ink::link : Ink::line, 1.5});
    if (on && isRadio) ui.drawing.add(circle(centre, 4, Ink::onStrong));
    else if (on) ui.drawing.append(drawSymbol(Symbol::tick, Ink::onStrong), centre);
    drawParagraph(ui.drawing, {label}, rest.moved({0, (rest.height - wordsHeight) / 2}), {font});
    ui.add({.id = choice.id + "-" + std::to_string(index),
            .role = role,
            .rect = cell,
            .name = label,
            .on = on,
            .disabled = choice.locked},
           choosing(choice, index));
  }
  ui.close({top.x, top.y, top.width, room.y - top.y});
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

void textInput(Ui& ui, Node node, Handler handler) {
  const bool isNumber = node.align == Align::right;
  if (node.role != Role::cell) node.role = Role::textbox;
  node.font = {16, isNumber ? Weight::strong : Weight::regular};
  const Rect room = node.rect.inset(node.rect.width < 110 ? 6 : 10, 0);
  const std::string shown = shortened(node.value.empty() ? node.detail : node.value, longestNumber);
  if (node.disabled) ui.drawing.add(Box{node.rect, 8, Ink::track});
  else ui.drawing.add(Box{node.rect, 8, Ink::card, node.invalid ? Ink::alarm : Ink::line, node.invalid ? 2.0 : 1.0});
  ui.drawing.add(fittedLabel(isNumber ? shown : ellipsised(shown, {13}, room.width), room,
                             {node.value.empty() ? Font{isNumber ? 14.0 : 16.0} : node.font,
                              node.value.empty() ? Ink::muted : Ink::text, node.align}));
  ui.add(std::move(node), std::move(handler));
}

void linesInput(Ui& ui, Node node, Handler handler) {
  node.role = Role::lines;
  node.font = {16};
  ui.add(std::move(node), std::move(handler));
}

Choice optionChoice(std::string id, Wording name, std::vector<Wording> options, std::size_t chosen, const State& state,
                    Option option, std::size_t row) {
  const auto lock = lockOf(option);
  return {std::move(id),
          std::move(name),
          std::move(options),
          chosen,
          [option, row](std::size_t index, const State&) { return action::Choose{option, index, row}; },
          lock && state.embed.locks(*lock)};
}

double widthOf(const Choice& choice) {
  double width = 0;
  for (const Wording& option : choice.options)
    width += std::ceil(textWidth(option.text, optionFont)) + (2 * optionPadding);
  return width;
}

void segments(Ui& ui, const Rect& rect, const Choice& choice) {
  // Drawn slimmer than the area that takes a finger.
  constexpr double trim = 5;
  ui.open({.id = choice.id, .role = Role::radiogroup, .name = choice.name.text});
  ui.drawing.add(Box{rect.inset(0, trim), 9, Ink::track});
  const double spare = (rect.width - widthOf(choice)) / static_cast<double>(choice.options.size());
  Rect rest = rect;
  for (std::size_t index = 0; index < choice.options.size(); ++index) {
    const std::string& label = choice.options[index].text;
    const Rect cell = rest.cutLeft(std::ceil(textWidth(label, optionFont)) + (2 * optionPadding) + spare);
    const bool chosen = index == choice.chosen;
    if (chosen) ui.drawing.add(Box{cell.inset(2, trim + 2), 7, Ink::raised, Ink::line});
    const Font font{optionFont.size, chosen ? Weight::strong : Weight::regular};
    ui.drawing.add(fittedLabel(label, cell.inset(3), {font, chosen ? Ink::text : Ink::muted, Align::centre}));
    if (choice.locked && !chosen) ui.drawing.marks.back().opacity = disabledOpacity;
    ui.add({.id = choice.id + "-" + std::to_string(index),
            .role = Role::radio,
            .rect = cell,
            .name = label,
            .on = chosen,
            .disabled = choice.locked},
           choosing(choice, index));
  }
  ui.close(rect);
}

void select(Ui& ui, const Rect& rect, const Choice& choice, Str gloss) {
  std::string options;
  for (const Wording& option : choice.options) options += (options.empty() ? "" : "\n") + option.text;
  const std::string& chosen = choice.options[choice.chosen].text;
  ui.drawing.add(Box{rect.inset(0, 5), 9, Ink::track});
  Rect room = rect.inset(12, 0);
  if (!choice.locked) ui.drawing.append(drawSymbol(Symbol::menu), room.cutRight(12).centre());
  ui.drawing.add(fittedLabel(chosen, room, {optionFont}));
  ui.add({.id = choice.id,
          .role = Role::select,
          .rect = rect,
          .name = choice.name.text,
          .value = chosen,
          .gloss = say(gloss),
          .detail = options,
          .place = static_cast<double>(choice.chosen),
          .disabled = choice.locked},
         [choose = choice.choose, count = choice.options.size()](const Event& event, const State& state) {
           const auto index = static_cast<std::size_t>(event.number);
           return event.kind == EventKind::input && index < count ? std::optional(choose(index, state)) : std::nullopt;
         });
}

void checkboxes(Ui& ui, Rect& room, const Choice& choice) { tickables(ui, room, choice, Role::checkbox); }

void radios(Ui& ui, Rect& room, const Choice& choice) { tickables(ui, room, choice, Role::radio); }

void disclosure(Ui& ui, Node node, std::function<void(Browsing&)> toggle) {
  node.role = Role::disclosure;
  ui.add(std::move(node), [toggle = std::move(toggle)](const Event& event, const State& state) {
    return event.kind == EventKind::press ? std::optional(browsing(state, toggle)) : std::nullopt;
  });
}

Action browsing(const State& state, const std::function<void(Browsing&)>& change) {
  action::Browse browse{state.browsing};
  change(browse.browsing);
  return browse;
}

Handler lighting(Groups groups) {
  return [groups](const Event& event, const State&) -> std::optional<Action> {
    if (event.kind == EventKind::press) return action::Select{groups};
    return action::Point{event.kind == EventKind::enter ? groups : Groups::none};
  };
}

} // namespace bayeside
