#include "core/probability/wording.hpp"
#include "core/state/appraising.hpp"
#include "imgui_app/ui/field_widgets.hpp"
#include "imgui_app/views/study_rows.hpp"

namespace bayeside {
namespace {

constexpr double headingWidth = 58;
constexpr std::array<std::array<Field, 2>, 2> countFields{
    {{Field::studyTp, Field::studyFp}, {Field::studyFn, Field::studyTn}}};

Rect columnOf(const Rect& row, std::size_t column) {
  const double width = (row.width - headingWidth) / 2;
  return {row.x + headingWidth + (static_cast<double>(column) * width) + 4, row.y, width - 4, row.height};
}

void columnHeadings(Ui& ui, const Scene& scene, Rect& room) {
  const Rect upper = room.cutTop(17);
  const Rect lower = room.cutTop(17);
  for (std::size_t column = 0; column < 2; ++column) {
    const TextStyle style{{13, Weight::strong}, column == 0 ? Ink::tp : Ink::fp, Align::centre};
    ui.drawing.add(fittedLabel(say(column == 0 ? Str::tableWith : Str::tableWithout), columnOf(upper, column), style));
    ui.drawing.add(
        fittedLabel(conditionOf(scene.state.document.scenario, Str::disease), columnOf(lower, column), style));
  }
  room.cutTop(4);
}

// Each box stands on its group's colour, under its group's name.
void countRow(Ui& ui, const State& state, std::size_t index, Rect& room) {
  const Rect row = room.cutTop(touchSize + 28);
  drawParagraph(ui.drawing, compose(index == 0 ? Str::testPositiveRow : Str::testNegativeRow),
                {row.x, row.y + 20, headingWidth, 0}, {{13, Weight::strong}});
  for (std::size_t column = 0; column < 2; ++column) {
    const FieldSpec& spec = specOf(countFields[index][column]);
    Rect cell = columnOf(row, column);
    ui.drawing.add(Box{cell, 10, fillOf(spec.group)});
    cell = cell.inset(4);
    ui.drawing.add(
        fittedLabel(say(spec.label), cell.cutTop(20).moved({0, -1}), {{12}, textInkOn(spec.group), Align::centre}));
    textbox(ui, cell, state, countFields[index][column], {}, false);
  }
  room.cutTop(4);
}

} // namespace

void countsEditor(Ui& ui, const Scene& scene, Rect& room) {
  const State& state = scene.state;
  const bool isLocked = state.embed.locks(Lock::test);
  if (!isLocked) remark(ui, "counts-advice", compose(Str::countsAdvice), room);
  columnHeadings(ui, scene, room);
  for (std::size_t row = 0; row < 2; ++row) countRow(ui, state, row, room);
  const Rect totals = room.cutTop(22);
  ui.drawing.add(fittedLabel(say(Str::tableAll), {totals.x, totals.y, headingWidth, totals.height}, remarkStyle));
  for (std::size_t column = 0; column < 2; ++column)
    ui.drawing.add(fittedLabel(countText(state.document.study.counts.of(column == 0 ? Groups::sick : Groups::well)),
                               columnOf(totals, column).inset(4, 0), {{14}, Ink::muted, Align::centre}));
  for (const auto& row : countFields)
    for (const Field field : row) complaint(ui, state, field, room);
  const auto [tp, fp, fn, tn] = state.document.study.counts;
  const auto rearranging = [&](const char* id, Str label, Outcomes counts) {
    return Button{.id = id,
                  .label = say(label),
                  .action = withStudy(state, [&](Study& study) { study.counts = counts; }),
                  .look = Look::outlined,
                  .command = Command::refresh};
  };
  if (!isLocked)
    buttonRow(ui, state,
              {rearranging("swap-rows", Str::swapRows, {fn, tn, tp, fp}),
               rearranging("swap-columns", Str::swapColumns, {fp, tp, tn, fn}),
               rearranging(countsNoticeSource, Str::turnTable, {tp, fn, fp, tn})},
              room);
  room.cutTop(6);
  field(ui, scene, Field::studyName, room, say(Str::testNameExample));
}

} // namespace bayeside
