#include "imgui_app/views/input_panel.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/explain/field_reading.hpp"
#include "core/figures/paragraph.hpp"
#include "core/state/editing.hpp"
#include "imgui_app/ui/field_widgets.hpp"
#include "imgui_app/ui/widgets.hpp"

namespace bayeside {
namespace {

constexpr double narrowestColumn = 230;
constexpr double columnGap = 28;
constexpr TextStyle headingStyle{{13, Weight::strong}, Ink::muted};
constexpr TextStyle labelStyle{{15}};
constexpr TextStyle remarkStyle{{13}, Ink::muted};

bool hasSlider(const Scene& scene, Field field) {
  const FieldKind kind = specOf(field).kind;
  return (kind == FieldKind::probability || kind == FieldKind::ratio) && !scene.state.embed.locks(field);
}

// How the field was read, or what is wrong with it. Each function here takes its rows from the top of `room`.
void remark(Ui& ui, const Scene& scene, Field field, Rect& room) {
  const FieldContent content = contentOf(scene.state, field);
  // Two lines are kept under a slider, so that nothing moves as it is dragged.
  const double kept = hasSlider(scene, field) ? 2 * lineHeightOf(remarkStyle.font) : 0;
  double height = 0;
  if (content.error) {
    const RichText message = compose(Str::errorAt, {say(specOf(field).label), *content.error});
    height = text(ui, remarkId(field, true), message, room, {remarkStyle.font, Ink::alarm}, Role::alert);
  } else if (specOf(field).kind != FieldKind::name) {
    // While a number is half typed, the last one that could be read is still the one in use.
    const auto value = content.value ? content.value : storedValue(scene.state.document, field);
    const RichText reading =
        value ? readingOf(field, *value, shortened(scene.subject.condition(), 20)) : compose(Str::notKnown);
    height = text(ui, remarkId(field, false), reading, room, remarkStyle);
  }
  room.cutTop(std::max(height, kept));
}

void field(Ui& ui, const Scene& scene, Field field, Rect& room, std::optional<Str> placeholder = {}) {
  const FieldSpec& spec = specOf(field);
  if (scene.state.embed.locks(field) && contentOf(scene.state, field).text.empty()) return;
  Rect row = room.cutTop(touchSize);
  const double labelWidth =
      spec.kind == FieldKind::name ? 84 : std::max(textWidth(say(spec.label), {14}) + 10, row.width - 124);
  glossedLabel(ui, fieldId(field) + "-label", spec.label, spec.gloss, row.cutLeft(labelWidth - 6), labelStyle);
  row.cutLeft(6);
  textbox(ui, row, scene.state, field, placeholder);

  // An error stands right under its field, where a soft keyboard does not hide it.
  const bool remarkFirst = !hasSlider(scene, field) || contentOf(scene.state, field).error;
  if (remarkFirst) {
    room.cutTop(spec.kind == FieldKind::name ? 0 : 3);
    remark(ui, scene, field, room);
  }
  if (hasSlider(scene, field)) {
    slider(ui, room.cutTop(touchSize), scene.state, field);
    // The track is thin, so its row has space to spare.
    room.cutTop(-8);
  }
  if (!remarkFirst) remark(ui, scene, field, room);
  room.cutTop(8);
}

void rule(Ui& ui, Rect& room) {
  const Rect strip = room.cutTop(10);
  ui.drawing.add(Line{{{strip.x, strip.y + 3}, {strip.right(), strip.y + 3}}, Ink::border});
}

void beforeTheTest(Ui& ui, const Scene& scene, Rect& room, double headingHeight) {
  heading(ui, "before-heading", Str::beforeTheTest, room.cutTop(headingHeight), headingStyle);
  field(ui, scene, Field::prior, room);
}

void theTest(Ui& ui, const Scene& scene, Rect& room) {
  Rect row = room.cutTop(touchSize);
  const Rect menu = row.cutRight(124);
  heading(ui, "test-heading", Str::theTest, row, headingStyle);
  const std::vector forms{Str::formAccuracy, Str::formErrorRates, Str::formRatios, Str::formSingleRatio,
                          Str::formCounts};
  if (!scene.state.embed.locks(Lock::test))
    select(ui, menu, displayChoice("form", Str::givenAs, forms, scene.state, &Display::form), Str::givenAsGloss);
  room.cutTop(4);
  for (const Field each : fieldsOf(scene.state.document.display.form)) field(ui, scene, each, room);
}

void theResult(Ui& ui, const Scene& scene, Rect& room) {
  Rect row = room.cutTop(touchSize);
  heading(ui, "result-heading", Str::theResult, row.cutLeft(72), headingStyle);
  if (scene.subject.isSingleRatio()) {
    const double height = text(ui, "single-result", compose(Str::resultOfSingleRatio), row.inset(0, 5), remarkStyle);
    room.cutTop(std::max(0.0, height + 10 - touchSize));
    return;
  }
  const Result result = scene.state.document.test().result.value_or(Result::positive);
  segments(ui, row,
           {"result",
            Str::theResult,
            {Str::tablePositive, Str::tableNegative},
            std::to_underlying(result),
            [](std::size_t index, const State&) { return action::SetResult{static_cast<Result>(index)}; },
            scene.state.embed.locks(Lock::result)});
}

void names(Ui& ui, const Scene& scene, Rect& room) {
  field(ui, scene, Field::condition, room, Str::conditionExample);
  field(ui, scene, Field::testName, room, Str::testNameExample);
}

double inOneColumn(Ui& ui, const Scene& scene, Rect room) {
  beforeTheTest(ui, scene, room, 30);
  rule(ui, room);
  theTest(ui, scene, room);
  rule(ui, room);
  theResult(ui, scene, room);
  room.cutTop(4);
  rule(ui, room);
  room.cutTop(4);
  field(ui, scene, Field::population, room);
  names(ui, scene, room);
  return room.y;
}

double inTwoColumns(Ui& ui, const Scene& scene, Rect room) {
  Rect first = room.cutLeft((room.width - columnGap) / 2);
  Rect second = room.cutRight(first.width);
  beforeTheTest(ui, scene, first, touchSize + 4);
  field(ui, scene, Field::population, first);
  names(ui, scene, first);
  theTest(ui, scene, second);
  theResult(ui, scene, second);
  return std::max(first.y, second.y);
}

double inThreeColumns(Ui& ui, const Scene& scene, Rect room) {
  const double width = (room.width - (2 * columnGap)) / 3;
  Rect first = room.cutLeft(width);
  Rect third = room.cutRight(width);
  Rect second = room.inset(columnGap, 0);
  beforeTheTest(ui, scene, first, touchSize + 4);
  field(ui, scene, Field::population, first);
  theTest(ui, scene, second);
  theResult(ui, scene, third);
  third.cutTop(4);
  names(ui, scene, third);
  return std::max({first.y, second.y, third.y});
}

} // namespace

double inputPanel(Ui& ui, const Scene& scene, const Rect& room) {
  ui.openCard("inputs", Str::inputs);
  const Rect inner = room.inset(cardPadding, 6);
  const double columns = (inner.width + columnGap) / (narrowestColumn + columnGap);
  const double bottom = (columns < 2 ? inOneColumn : (columns < 3 ? inTwoColumns : inThreeColumns))(ui, scene, inner);
  const double height = std::max(room.height, bottom + 6 - room.y);
  ui.closeCard({room.x, room.y, room.width, height});
  return height;
}

} // namespace bayeside
