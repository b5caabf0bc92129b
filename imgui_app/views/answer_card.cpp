#include "imgui_app/views/answer_card.hpp"

#include <algorithm>
#include <cmath>

#include "core/document/slots.hpp"
#include "core/explain/answer.hpp"
#include "core/figures/paragraph.hpp"
#include "core/state/appraising.hpp"
#include "core/state/editing.hpp"
#include "imgui_app/ui/buttons.hpp"
#include "imgui_app/ui/widgets.hpp"
#include "imgui_app/views/network_parts.hpp"

namespace bayeside {
namespace {

constexpr double narrowestSideBySide = 600;
constexpr double numberHeight = 56;
constexpr Font termLabelFont{12};
constexpr Font termValueFont{15, Weight::strong};

std::string placedLabel(const Document& document, Slot slot) {
  const bool needsTest = document.view == View::workup && specOf(slot.field).rows == List::tests;
  const std::string label = labelOf(document, slot);
  return needsTest ? say(Str::labelFor, {label, testName(document.scenario, slot.row)}) : label;
}

// Each function here takes its rows from the top of `room`.
void headline(Ui& ui, const Scene& scene, const Answer& answer, Rect& room) {
  const bool wide = room.width >= narrowestSideBySide;
  const bool isStale = scene.isStale;
  const auto slot = fieldToFix(scene.state);
  const Ink numberInk = isStale || !answer.isKnown ? Ink::muted : hueOf(answer.about);
  std::string caption = isStale ? say(Str::notCurrentShort) : answer.caption;
  if (slot) caption = say(Str::notCurrent, {placedLabel(scene.state.document, *slot)});

  const TextStyle captionStyle = isStale ? TextStyle{{14, Weight::strong}, Ink::alarm} : TextStyle{{14}, Ink::muted};
  const Rect top = room;

  // The number has a fixed share of the row, so that the words beside it hold still while it changes.
  Rect row = room.cutTop(numberHeight);
  const Rect numberRoom = row.cutLeft(wide ? 164 : 136);
  const double size = wide ? 52 : 44;
  const bool isLong = textWidth(answer.number, {size, Weight::strong}) > numberRoom.width - 12;
  const Font numberFont{isLong ? size - 8 : size, Weight::strong};
  ui.drawing.add(fittedLabel(answer.number, {numberRoom.x, numberRoom.y, numberRoom.width - 12, numberHeight},
                             {numberFont, numberInk}));

  const double captionHeight = paragraphHeight({caption}, row.width, captionStyle.font);
  row.cutTop(wide ? 5 : std::max(0.0, (numberHeight - captionHeight) / 2));
  row.cutTop(text(ui, "caption", {caption}, row, captionStyle));

  Rect sentenceRoom = wide ? row : Rect{room.x, std::max(room.y, row.y), room.width, 0};
  // A long sentence gets smaller type before it gets a second line, which would move the figures during a drag.
  Font sentenceFont{wide ? 19.0 : 17.0};
  if (wide && paragraphHeight(answer.sentence, row.width, sentenceFont) > lineHeightOf(sentenceFont))
    sentenceFont.size = 16;
  Drawing sentence;
  const double sentenceHeight = drawParagraph(sentence, answer.sentence, sentenceRoom, {sentenceFont});
  ui.drawing.append(std::move(sentence), {}, isStale ? staleOpacity : 1);
  sentenceRoom.cutTop(std::max(sentenceHeight, wide ? 0 : 2 * lineHeightOf(sentenceFont)));
  room.cutTop(std::max(0.0, sentenceRoom.y - room.y));

  const std::string spoken = say(Str::spokenAnswer, {answer.number, plainText(answer.sentence)});
  ui.add({.id = "status",
          .role = Role::status,
          .rect = {top.x, top.y, top.width, room.y - top.y},
          .name = isStale ? say(Str::spokenAnswer, {caption, spoken}) : spoken});
  ui.add({.id = "floating-answer",
          .role = Role::floatingAnswer,
          .name = answer.number,
          .value = caption,
          .describedBy = "status",
          .ink = numberInk,
          .invalid = isStale});
}

void notes(Ui& ui, const Scene& scene, const Answer& answer, Rect& room) {
  const auto note = [&](std::string id, const RichText& content, Ink bar) {
    room.cutTop(6);
    const double height = text(ui, std::move(id), content, {room.x + 12, room.y, room.width - 12, 0}, {{14}});
    ui.drawing.add(Box{{room.x, room.y + 1, 3, height - 2}, 1.5, bar});
    room.cutTop(height);
  };
  if (!scene.problem.empty() && scene.exhibit.problem.empty()) {
    room.cutTop(6);
    room.cutTop(text(ui, "misfit", {scene.problem}, room, {{15, Weight::strong}, Ink::alarm}, Role::alert));
  }
  for (std::size_t index = 0; index < answer.cautions.size(); ++index)
    note("caution-" + std::to_string(index), {answer.cautions[index]}, Ink::alarm);
  for (std::size_t index = 0; index < answer.notes.size(); ++index)
    note("note-" + std::to_string(index), answer.notes[index], Ink::text);
}

void term(Ui& ui, const Term& quantity, const Rect& cell, bool stale) {
  Rect room = cell.inset(0, 3);
  room.cutRight(6);
  const Label label = fittedLabel(say(quantity.label), room.cutTop(17), {termLabelFont, Ink::muted});
  ui.drawing.add(label);
  underline(ui, label);
  ui.drawing.add(fittedLabel(quantity.value, room, {termValueFont, stale ? Ink::muted : Ink::text}));
  ui.add({.id = "term-" + std::to_string(std::to_underlying(quantity.label)),
          .role = Role::term,
          .rect = cell,
          .name = say(Str::summaryValue, {say(quantity.label), quantity.value}),
          .gloss = say(quantity.gloss)},
         [groups = quantity.groups](const Event& event, const State& state) {
           return event.kind == EventKind::press ? std::nullopt : lighting(groups)(event, state);
         });
}

// In equal columns, which hold still as the values change.
void terms(Ui& ui, const Scene& scene, const std::vector<Term>& quantities, Rect& room) {
  if (quantities.empty()) return;
  double widest =
      scene.exhibit.view == View::test || (scene.exhibit.appraisal && scene.subject.frequencies()) ? 68 : 96;
  for (const Term& quantity : quantities)
    widest = std::max(widest, textWidth(quantity.value, {11, Weight::strong}) + 6);
  const auto count = static_cast<double>(quantities.size());
  const double rows = std::ceil(count / std::floor(room.width / widest));
  const double columns = std::ceil(count / rows);
  const double width = std::floor(std::min(room.width / columns, std::max(widest, 110.0)));

  Rect row{};
  for (std::size_t index = 0; index < quantities.size(); ++index) {
    if (index % static_cast<std::size_t>(columns) == 0) row = room.cutTop(touchSize);
    term(ui, quantities[index], row.cutLeft(width), scene.isStale);
  }
}

// Revealing and showing the working share an id, so that the focus stays on the button.
std::array<Button, 2> buttonsFor(const Scene& scene) {
  const State& state = scene.state;
  Display toggled = state.document.display;
  toggled.working = !toggled.working;
  const bool pinned = state.document.pinned.has_value();
  return {scene.subject.isConcealed()
              ? Button{.id = "show-working",
                       .label = say(Str::showAnswer),
                       .action = action::Reveal{},
                       .look = Look::filled}
              : Button{"show-working", say(toggled.working ? Str::showWorking : Str::hideWorking),
                       action::SetDisplay{toggled}},
          Button{.id = "pin",
                 .label = say(pinned ? Str::unpin : Str::pin),
                 .action = action::TogglePin{},
                 .gloss = pinned ? "" : say(Str::pinGloss)}};
}

void useRow(Ui& ui, const State& state, const Appraisal& appraisal, Rect& room) {
  if (state.embed.locksAnything() || state.embed.hidesNavigation() || state.exercise) return;
  const auto use = [&](const char* id, Str label, Str gloss, action::UseTest action, Look look) {
    return Button{.id = id,
                  .label = say(label),
                  .action = action,
                  .disabled = appraisal.isOutdated || hasUnusableCount(state),
                  .gloss = say(gloss),
                  .focusNext = action.view == View::test ? "tab-test" : "tab-workup",
                  .look = look};
  };
  std::vector buttons{use("use-test", Str::useThisTest,
                          appraisal.validation ? Str::useRuleGloss : Str::useThisTestGloss, {View::test}, Look::filled),
                      use("use-in-workup", Str::useInWorkup, Str::useInWorkupGloss, {View::workup}, Look::outlined)};
  if (appraisal.joint)
    buttons.push_back(use("use-both", Str::useBoth, Str::useBothGloss, {View::workup, true}, Look::outlined));
  buttonRow(ui, state, buttons, room);
  room.cutTop(4);
}

} // namespace

double answerCard(Ui& ui, const Scene& scene, const Rect& room) {
  const Answer answer = answerOf(scene.exhibit);
  ui.openCard("answer", Str::answer);
  Rect rest = room.inset(cardPadding + 2, 8);
  headline(ui, scene, answer, rest);
  notes(ui, scene, answer, rest);
  rest.cutTop(2);

  const bool hasPin = scene.exhibit.view == View::test;
  const auto& appraisal = scene.exhibit.appraisal;
  const bool hasButtons =
      appraisal ? appraisal->test() != nullptr && (appraisal->validation == nullptr || scene.exhibit.isConcealed())
                : scene.exhibit.view < View::differential || scene.exhibit.isConcealed();
  // Sized for their longer labels, so that pressing one moves nothing.
  const auto width = [](Str label) { return widthOf(Button{"", say(label)}); };
  const double buttonsWidth = width(Str::showWorking) + (hasPin ? width(Str::pin) : 0);
  const bool beside = rest.width - buttonsWidth >= 480 && !answer.terms.empty();
  Rect buttonRow = beside ? rest.cutRight(buttonsWidth - 8) : rest;
  terms(ui, scene, answer.terms, rest);
  if (hasButtons) {
    buttonRow = beside ? Rect{buttonRow.x, buttonRow.y, buttonsWidth, touchSize}
                       : rest.cutTop(touchSize).moved({scene.exhibit.isConcealed() ? 0.0 : -8.0, 0});
    auto [working, pin] = buttonsFor(scene);
    button(ui, buttonRow.cutLeft(width(Str::showWorking)), std::move(working));
    if (hasPin) button(ui, buttonRow.cutLeft(width(Str::pin)), std::move(pin));
  }
  if (appraisal && appraisal->test()) useRow(ui, scene.state, *appraisal, rest);
  if (scene.exhibit.reasoning && !scene.exhibit.isConcealed()) conflictRow(ui, scene.state, rest);
  const double height = rest.y + (hasButtons ? (beside ? 6 : 2) : 10) - room.y;

  ui.closeCard({room.x, room.y, room.width, height});
  return height;
}

} // namespace bayeside
