#include "imgui_app/views/input_panel.hpp"

#include "imgui_app/views/field_rows.hpp"
#include <algorithm>

namespace bayeside {
namespace {

constexpr double narrowestColumn = 230;
constexpr double inputColumnGap = 28;
// Each function here takes its rows from the top of `room`.

void beforeTheTest(Ui& ui, const Scene& scene, Rect& room, double headingHeight) {
  heading(ui, "before-heading", Str::beforeTheTest, room.cutTop(headingHeight), headingStyle);
  priorField(ui, scene, room);
}

void theTest(Ui& ui, const Scene& scene, Rect& room) {
  Rect row = room.cutTop(touchSize);
  const Rect menu = row.cutRight(124);
  heading(ui, "test-heading", Str::theTest, row, headingStyle);
  const Form form = shownForm(scene.state, 0);
  if (form >= Form::bands) {
    remark(ui, "bands-note", compose(Str::bandsInWorkup), room);
    if (!scene.state.embed.hidesNavigation())
      buttonRow(ui, scene.state,
                {{.id = "edit-bands",
                  .label = say(Str::editBands),
                  .action = action::Choose{Option::view, std::to_underlying(View::workup)},
                  .focusNext = "details-0",
                  .look = Look::outlined}},
                room);
    return;
  }
  std::vector<Wording> forms = formNames();
  forms.erase(forms.begin() + allForms.size(), forms.end());
  if (!scene.state.embed.locks(Lock::test))
    select(ui, menu, displayChoice("form", Str::givenAs, forms, scene.state, &Display::form), Str::givenAsGloss);
  room.cutTop(4);
  for (const Field each : fieldsOf(form)) field(ui, scene, each, room);
  optimismRow(ui, scene.state, 0, room);
}

void theResult(Ui& ui, const Scene& scene, Rect& room) {
  Rect row = room.cutTop(touchSize);
  heading(ui, "result-heading", Str::theResult, row.cutLeft(72), headingStyle);
  if (formOf(scene.state.document.test().performance) == Form::singleRatio) {
    const double height = text(ui, "single-result", compose(Str::resultOfSingleRatio), row.inset(0, 5), remarkStyle);
    room.cutTop(std::max(0.0, height + 10 - touchSize));
    return;
  }
  resultChoice(ui, scene.state, 0, row, false);
}

void names(Ui& ui, const Scene& scene, Rect& room) {
  field(ui, scene, Field::condition, room, say(Str::conditionExample));
  field(ui, scene, Field::testName, room, say(Str::testNameExample));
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
  Rect first = room.cutLeft((room.width - inputColumnGap) / 2);
  Rect second = room.cutRight(first.width);
  beforeTheTest(ui, scene, first, touchSize + 4);
  field(ui, scene, Field::population, first);
  names(ui, scene, first);
  theTest(ui, scene, second);
  theResult(ui, scene, second);
  return std::max(first.y, second.y);
}

double inThreeColumns(Ui& ui, const Scene& scene, Rect room) {
  const double width = (room.width - (2 * inputColumnGap)) / 3;
  Rect first = room.cutLeft(width);
  Rect third = room.cutRight(width);
  Rect second = room.inset(inputColumnGap, 0);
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
  const double columns = (inner.width + inputColumnGap) / (narrowestColumn + inputColumnGap);
  const double bottom = (columns < 2 ? inOneColumn : (columns < 3 ? inTwoColumns : inThreeColumns))(ui, scene, inner);
  const double height = std::max(room.height, bottom + 6 - room.y);
  ui.closeCard({room.x, room.y, room.width, height});
  return height;
}

} // namespace bayeside
