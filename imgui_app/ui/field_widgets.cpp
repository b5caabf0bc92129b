#include "imgui_app/ui/field_widgets.hpp"

#include <algorithm>
#include <cmath>

#include "core/document/grid.hpp"
#include "core/document/network_slots.hpp"
#include "core/document/slots.hpp"
#include "core/state/editing.hpp"
#include "imgui_app/ui/widgets.hpp"

namespace bayeside {
namespace {

constexpr double thumbRadius = 11;

// Where a slider starts when its field is empty.
double neutralValue(Slot slot) { return specOf(slot.field).kind == FieldKind::probability ? 0.5 : 1; }

// A wrong value leaves the slider where the figures are.
std::optional<double> sliderValue(const State& state, Slot slot) {
  const auto typed = contentOf(state, slot).value;
  return typed ? typed : storedValue(state.document, slot);
}

// Keys and the end of a drag are the same for sliders and handles.
Handler sliding(Slot slot, std::function<Action(const Event&, const Ladder&)> onDrag) {
  return [slot, onDrag = std::move(onDrag)](const Event& event, const State& state) -> std::optional<Action> {
    const Ladder ladder = ladderFor(state, slot);
    switch (event.kind) {
    case EventKind::drag: return onDrag(event, ladder);
    case EventKind::commit: return action::Commit{slot};
    case EventKind::step: {
      const double value = sliderValue(state, slot).value_or(neutralValue(slot));
      const double stepped = ladder.step(value, event.number);
      return stepped == value ? std::nullopt : std::optional<Action>(action::Set{slot, stepped});
    }
    default: return std::nullopt;
    }
  };
}

Node sliderNode(const State& state, Slot slot, Role role, const Rect& rect) {
  const auto value = sliderValue(state, slot);
  const bool isHandle = role != Role::slider;
  return {.id = fieldId(slot) + (isHandle ? "-handle" : "-slider"),
          .role = role,
          .rect = rect,
          .name = say(isHandle ? Str::handleFor : Str::sliderFor, {labelOf(state.document, slot)}),
          .value = value ? fieldText(slot.field, *value) : say(Str::undefined),
          .place = ladderFor(state, slot).placeOf(value.value_or(neutralValue(slot)))};
}

std::string cellBelow(const Document& document, Slot slot) {
  if (isChance(slot.field))
    return fieldId({slot.field, slot.row, slot.column + (*document.consultation.network)[slot.row].states.size()});
  const Differential& differential = document.differential;
  if (isStudyCount(slot.field))
    return fieldId(std::min(static_cast<Field>(std::to_underlying(slot.field) + 1), Field::studyTn));
  const auto [row, column] = placeOf(differential, slot);
  return fieldId(slotAt(differential, {row + 1, column}).value_or(slot));
}

double valueAt(const Handle& handle, double y, const Ladder& ladder) {
  constexpr int mostDecades = 300;
  const double reach = std::min(handle.decades, mostDecades);
  const double decades = std::clamp((y - handle.yOfOne) / handle.pixelsPerDecade, -reach, reach);
  if (handle.field == Field::prior) return roundedProbability(decades).value();
  const double ratio = roundedRatio(decades);
  if (ladder.lowest() > 1) return std::max(ratio, ladder.lowest());
  return ladder.highest() < 1 ? std::min(ratio, ladder.highest()) : ratio;
}

} // namespace

std::string fieldId(Slot slot) {
  const std::string id(specOf(slot.field).linkKey);
  return slot.row + slot.column == 0 ? id : id + "-" + std::to_string(slot.row) + "-" + std::to_string(slot.column);
}

std::string remarkId(Slot slot, bool isError) { return fieldId(slot) + (isError ? "-error" : "-reading"); }

void textbox(Ui& ui, const Rect& rect, const State& state, Slot slot, std::string placeholder, bool hasRemark) {
  const FieldSpec& spec = specOf(slot.field);
  FieldContent content = contentOf(state, slot);
  const bool invalid = content.error.has_value();
  const bool isCell = isInDifferential(slot.field) || isStudyCount(slot.field) || isChance(slot.field);
  (spec.kind == FieldKind::lines ? linesInput
                                 : textInput)(ui,
                                              {.id = fieldId(slot),
                                               .role = isCell ? Role::cell : Role::textbox,
                                               .rect = rect,
                                               .name = labelOf(state.document, slot),
                                               .value = std::move(content.text),
                                               .gloss = say(spec.gloss),
                                               .detail = std::move(placeholder),
                                               .describedBy = hasRemark || invalid ? remarkId(slot, invalid) : "",
                                               .focusNext = isCell ? cellBelow(state.document, slot) : "",
                                               .align = holdsText(slot.field) ? Align::left : Align::right,
                                               .disabled = state.embed.locks(slot.field),
                                               .invalid = invalid},
                                              [slot](const Event& event, const State&) -> std::optional<Action> {
                                                switch (event.kind) {
                                                case EventKind::input: return action::Type{slot, event.text};
                                                case EventKind::settle: return action::Settle{slot};
                                                case EventKind::commit: return action::Commit{slot};
                                                case EventKind::paste: return action::Paste{event.text, slot};
                                                default: return std::nullopt;
                                                }
                                              });
}

void slider(Ui& ui, const Rect& rect, const State& state, Slot slot) {
  Node node = sliderNode(state, slot, Role::slider, rect);
  const Rect travel = rect.inset(thumbRadius, 0);
  const Point thumb{travel.x + (node.place * travel.width), rect.centre().y};
  Rect track = Rect::around(rect.centre(), {rect.width, 4});
  ui.drawing.add(Box{track, 2, Ink::border});
  if (sliderValue(state, slot)) {
    ui.drawing.add(Box{track.cutLeft(thumb.x - rect.x), 2, Ink::text});
    ui.drawing.add(circle(thumb, thumbRadius, Ink::card, Ink::text, 2));
  }
  ui.add(std::move(node), sliding(slot, [slot, length = travel.width](const Event& event, const Ladder& ladder) {
           return action::Slide{slot, ladder.valueAt((event.grabbed.x + event.moved.x - thumbRadius) / length)};
         }));
}

void dragHandle(Ui& ui, const State& state, const Handle& handle, Point origin, Reach reach) {
  // The prior's scale grows downwards, and an arrow key moves a handle the way that it points.
  Node node = sliderNode(state, handle.field, Role::handle, handle.rect.moved(origin));
  node.growsDownwards = handle.pixelsPerDecade > 0;
  ui.add(std::move(node), sliding(handle.field, [handle, reach](const Event& event, const Ladder& ladder) {
           return action::Slide{handle.field, valueAt(handle, handle.centre.y + event.moved.y, ladder), reach};
         }));
}

void dragGrip(Ui& ui, const State& state, const Grip& grip, Point origin) {
  const Slot slot = grip.cutoff;
  ui.add(sliderNode(state, slot, Role::grip, grip.rect.moved(origin)),
         sliding(slot, [slot, grip](const Event& event, const Ladder& ladder) {
           return action::Slide{slot,
                                ladder.valueAt(ladder.placeOf(grip.score + (event.moved.x / grip.pixelsPerUnit)))};
         }));
}

} // namespace bayeside
