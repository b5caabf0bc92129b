#include "imgui_app/views/field_rows.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "core/base/unicode.hpp"
#include "core/diagnosis/dependence.hpp"
#include "core/document/slots.hpp"
#include "core/explain/field_reading.hpp"
#include "core/probability/wording.hpp"
#include "core/state/editing.hpp"
#include "imgui_app/ui/field_widgets.hpp"

namespace bayeside {

namespace {

bool hasSlider(const Scene& scene, Slot slot) {
  const Field field = slot.field;
  const FieldKind kind = specOf(field).kind;
  if (scene.state.embed.locks(field) || isInWorkbench(field)) return false;
  if (kind == FieldKind::covariance) {
    const Ladder ladder = ladderFor(scene.state, slot);
    return ladder.lowest() < ladder.highest();
  }
  return field == Field::cutoff || kind == FieldKind::setting || kind == FieldKind::probability ||
         kind == FieldKind::ratio;
}

RichText readingFor(const Scene& scene, Slot slot) {
  if (holdsText(slot.field) || mayBeBlank(slot.field) || specOf(slot.field).kind == FieldKind::score) return {};
  if (specOf(slot.field).kind == FieldKind::covariance) {
    const Ladder ladder = ladderFor(scene.state, slot);
    return compose(Str::covarianceReading, {fieldNumber(ladder.lowest()), fieldNumber(ladder.highest())});
  }
  // While a number is half typed, the last one that could be read is still the one in use.
  const auto typed = contentOf(scene.state, slot).value;
  const auto value = typed ? typed : storedValue(scene.state.document, slot);
  return value ? readingOf(slot.field, *value, shortened(conditionOf(scene.state.document.scenario), 20))
               : compose(Str::notKnown);
}

// How the field was read, or what is wrong with it.
void underField(Ui& ui, const Scene& scene, Slot slot, const RichText& reading, Rect& room) {
  // Two lines are kept under a slider, so that nothing moves as it is dragged.
  const double bottom = room.y + (hasSlider(scene, slot) && !reading.empty() ? 2 * lineHeightOf(remarkStyle.font) : 0);
  if (contentOf(scene.state, slot).error) complaint(ui, scene.state, slot, room);
  else if (!reading.empty()) room.cutTop(text(ui, remarkId(slot, false), reading, room, remarkStyle));
  room.cutTop(std::max(0.0, bottom - room.y));
}

} // namespace

void complaint(Ui& ui, const State& state, Slot slot, Rect& room) {
  const auto draft = std::ranges::find(state.drafts, slot, &Draft::field);
  if (draft == state.drafts.end() || !draft->settled) return;
  if (const auto& error = draft->error)
    room.cutTop(text(ui, remarkId(slot, true), compose(Str::errorAt, {labelOf(state.document, slot), *error}), room,
                     {remarkStyle.font, Ink::alarm}, Role::alert));
}

void field(Ui& ui, const Scene& scene, Slot slot, Rect& room, std::string placeholder) {
  const FieldSpec& spec = specOf(slot.field);
  const FieldContent content = contentOf(scene.state, slot);
  if (scene.state.embed.locks(slot.field) && content.text.empty()) return;
  const RichText reading = readingFor(scene, slot);
  const bool slides = hasSlider(scene, slot);
  Rect row = room.cutTop(touchSize);
  const double labelWidth =
      spec.kind == FieldKind::name ? 84 : std::max(textWidth(say(spec.label), {14}) + 10, row.width - 124);
  glossedLabel(ui, fieldId(slot) + "-label", spec.label, spec.gloss, row.cutLeft(labelWidth - 6), labelStyle);
  row.cutLeft(6);
  textbox(ui, row, scene.state, slot, std::move(placeholder), !reading.empty());
  // An error stands right under its field, where a soft keyboard does not hide it.
  const bool remarkFirst = !slides || content.error;
  if (remarkFirst) {
    room.cutTop(reading.empty() && !content.error ? 0 : 3);
    underField(ui, scene, slot, reading, room);
  }
  if (slides) {
    slider(ui, room.cutTop(touchSize), scene.state, slot);
    // The track is thin, so its row has space to spare.
    room.cutTop(-8);
  }
  if (!remarkFirst) underField(ui, scene, slot, reading, room);
  room.cutTop(8);
}

void selectRow(Ui& ui, const Choice& choice, Str label, Str gloss, Rect& room) {
  Rect row = room.cutTop(touchSize);
  glossedLabel(ui, choice.id + "-label", label, gloss,
               row.cutLeft(std::max(84.0, textWidth(say(label), labelStyle.font) + 10)), labelStyle);
  select(ui, row.cutRight(std::min(row.width, 280.0)), choice, gloss);
  room.cutTop(4);
}

void remark(Ui& ui, std::string id, const RichText& content, Rect& room) {
  room.cutTop(text(ui, std::move(id), content, room, remarkStyle) + 6);
}

void progressRows(Ui& ui, const State& state, const std::string& what, double share, Action cancel,
                  const char* focusNext, Rect& room) {
  room.cutTop(text(ui, "progress-text", {what}, room, labelStyle) + 6);
  Rect bar = room.cutTop(8);
  ui.add({.id = "progress", .role = Role::progress, .rect = bar, .name = what, .place = share});
  ui.drawing.add(Box{bar, 4, Ink::track});
  ui.drawing.add(Box{bar.cutLeft(std::max(8.0, share * bar.width)), 4, Ink::link});
  room.cutTop(4);
  buttonRow(ui, state,
            {{.id = "cancel",
              .label = say(Str::cancel),
              .action = std::move(cancel),
              .focusNext = focusNext,
              .look = Look::outlined}},
            room);
}

void rule(Ui& ui, Rect& room) {
  const Rect strip = room.cutTop(10);
  ui.drawing.add(Line{{{strip.x, strip.y + 3}, {strip.right(), strip.y + 3}}, Ink::border});
}

void priorField(Ui& ui, const Scene& scene, Rect& room) {
  const State& state = scene.state;
  const auto& spread = state.document.scenario.priorSpread;
  field(ui, scene, Field::prior, room);
  if (const auto* counts = std::get_if<PriorCounts>(&spread))
    remark(ui, "prior-spread", compose(Str::spreadCounts, {countText(counts->sick), countText(counts->total)}), room);
  if (std::holds_alternative<Interval>(spread))
    for (const Field end : {Field::rangeLow, Field::rangeHigh}) field(ui, scene, end, room);
  if (state.embed.locks(Lock::prior)) return;
  room.cutTop(-10);
  const Button open{.id = "workbench",
                    .label = say(Str::openWorkbench),
                    .action = action::Show{Screen::workbench},
                    .focusNext = "close"};
  button(ui, room.cutTop(touchSize).moved({-8, 0}).cutLeft(widthOf(open)), open);
  room.cutTop(-4);
}

std::vector<Wording> resultNames(const Test& test) {
  if (!std::holds_alternative<Bands>(test.performance)) return {Str::tablePositive, Str::tableNegative};
  std::vector<Wording> names;
  names.reserve(resultCount(test.performance));
  for (std::size_t band = 0; band < resultCount(test.performance); ++band)
    names.emplace_back(resultName(test, static_cast<Result>(band)));
  return names;
}

void optimismRow(Ui& ui, const State& state, std::size_t test, Rect& room) {
  if (!state.document.scenario.tests[test].optimistic || state.embed.locks(Lock::test)) return;
  buttonRow(ui, state,
            {{.id = "not-optimistic",
              .label = say(Str::removeOptimistic),
              .action = action::Choose{Option::optimistic, 0, test},
              .gloss = say(Str::removeOptimisticGloss),
              .focusNext = "form",
              .look = Look::outlined}},
            room);
}

void resultChoice(Ui& ui, const State& state, std::size_t test, const Rect& rect, bool mayWait) {
  const Scenario& scenario = state.document.scenario;
  const Test& subject = scenario.tests[test];
  const bool hasBands = std::holds_alternative<Bands>(subject.performance);
  std::vector<Wording> options = resultNames(subject);
  const std::size_t chosen = subject.result ? std::to_underlying(*subject.result) : (mayWait ? options.size() : 0);
  if (mayWait) options.emplace_back(Str::notDone);
  const std::string id = (hasBands ? "band-seen" : "result") + (mayWait ? "-of-" + std::to_string(test) : "");
  const Choice choice = optionChoice(id, mayWait ? say(Str::resultOf, {testName(scenario, test)}) : say(Str::theResult),
                                     std::move(options), chosen, state, Option::result, test);
  if (hasBands) select(ui, rect, choice, Str::bandSeenGloss);
  else segments(ui, rect, choice);
}

std::vector<Wording> formNames() {
  return {Str::formAccuracy, Str::formErrorRates, Str::formRatios,    Str::formSingleRatio,
          Str::formCounts,   Str::formBands,      Str::formBandRatios};
}

Button addButton(const State& state, std::string id, Str label, List list, std::size_t owner) {
  const bool isFull = sizeOf(state.document, list, owner) >= mostIn(list);
  return {.id = std::move(id),
          .label = isFull ? say(Str::limitReached, {std::to_string(mostIn(list))}) : say(label),
          .action = action::Add{list, owner},
          .disabled = isFull || state.embed.locks(list),
          .look = Look::outlined};
}

Button removeButton(const State& state, std::string id, const std::string& name, ListItem item, std::string focusNext) {
  return {.id = std::move(id),
          .label = say(Str::remove),
          .action = action::Remove{item},
          .symbol = Symbol::close,
          .disabled =
              state.embed.locks(item.list) || sizeOf(state.document, item.list, item.owner) <= fewestIn(item.list),
          .focusNext = std::move(focusNext),
          .name = say(Str::removeNamed, {name})};
}

} // namespace bayeside
