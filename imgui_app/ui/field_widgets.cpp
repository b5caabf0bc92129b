#include "imgui_app/ui/field_widgets.hpp"

#include <algorithm>
#include <cmath>

#include "core/state/editing.hpp"
#include "imgui_app/ui/widgets.hpp"

namespace bayeside {
namespace {

constexpr double thumbRadius = 11;

// Where a slider starts when its field is empty.
double neutralValue(Field field) { return specOf(field).kind == FieldKind::probability ? 0.5 : 1; }

// A wrong value leaves the slider where the figures are.
std::optional<double> sliderValue(const State& state, Field field) {
  const auto typed = contentOf(state, field).value;
  return typed ? typed : storedValue(state.document, field);
}

// Keys and the end of a drag are the same for sliders and handles.
Handler sliding(Field field, std::function<Action(const Event&, const Ladder&)> onDrag) {
  return [field, onDrag = std::move(onDrag)](const Event& event, const State& state) -> std::optional<Action> {
    const Ladder ladder = ladderFor(state, field);
    switch (event.kind) {
    case EventKind::drag: return onDrag(event, ladder);
    case EventKind::commit: return action::Commit{field};
    case EventKind::step: {
      const double value = sliderValue(state, field).value_or(neutralValue(field));
      const double stepped = ladder.step(value, event.number);
      return stepped == value ? std::nullopt : std::optional<Action>(action::Set{field, stepped});
    }
    default: return std::nullopt;
    }
  };
}

Node sliderNode(const State& state, Field field, Role role, const Rect& rect) {
  const auto value = sliderValue(state, field);
  const bool isHandle = role == Role::handle;
  return {.id = fieldId(field) + (isHandle ? "-handle" : "-slider"),
          .role = role,
          .rect = rect,
          .name = say(isHandle ? Str::handleFor : Str::sliderFor, {say(specOf(field).label)}),
          .value = value ? fieldText(field, *value) : say(Str::undefined),
          .place = ladderFor(state, field).placeOf(value.value_or(neutralValue(field)))};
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

std::string fieldId(Field field) { return std::string(specOf(field).linkKey); }

std::string remarkId(Field field, bool isError) { return fieldId(field) + (isError ? "-error" : "-reading"); }

void textbox(Ui& ui, const Rect& rect, const State& state, Field field, std::optional<Str> placeholder) {
  const FieldSpec& spec = specOf(field);
  const FieldContent content = contentOf(state, field);
  const bool invalid = content.error.has_value();
  const bool isName = spec.kind == FieldKind::name;
  textInput(ui,
            {.id = fieldId(field),
             .rect = rect,
             .name = say(spec.label),
             .value = content.text,
             .gloss = say(spec.gloss),
             .detail = placeholder ? say(*placeholder) : "",
             .describedBy = isName && !invalid ? "" : remarkId(field, invalid),
             .align = isName ? Align::left : Align::right,
             .disabled = state.embed.locks(field),
             .invalid = invalid},
            [field](const Event& event, const State&) -> std::optional<Action> {
              switch (event.kind) {
              case EventKind::input: return action::Type{field, event.text};
              case EventKind::settle: return action::Settle{field};
              case EventKind::commit: return action::Commit{field};
              default: return std::nullopt;
              }
            });
}

void slider(Ui& ui, const Rect& rect, const State& state, Field field) {
  Node node = sliderNode(state, field, Role::slider, rect);
  const Rect travel = rect.inset(thumbRadius, 0);
  const Point thumb{travel.x + (node.place * travel.width), rect.centre().y};
  Rect track = Rect::around(rect.centre(), {rect.width, 4});
  ui.drawing.add(Box{track, 2, Ink::border});
  if (sliderValue(state, field)) {
    ui.drawing.add(Box{track.cutLeft(thumb.x - rect.x), 2, Ink::text});
    ui.drawing.add(circle(thumb, thumbRadius, Ink::card, Ink::text, 2));
  }
  ui.add(std::move(node), sliding(field, [field, length = travel.width](const Event& event, const Ladder& ladder) {
           return action::Slide{field, ladder.valueAt((event.grabbed.x + event.moved.x - thumbRadius) / length)};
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

} // namespace bayeside
