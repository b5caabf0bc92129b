#include "imgui_app/views/exercise_card.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/unicode.hpp"
#include "core/figures/rail.hpp"
#include "core/probability/wording.hpp"
#include "core/state/exercising.hpp"
#include "imgui_app/views/field_rows.hpp"
#include "imgui_app/views/screen_parts.hpp"
#include <tuple>

namespace bayeside {

namespace {

constexpr double widestText = 760;

Action withReply(const State& state, const auto& change) {
  action::SetReply set{state.exercise ? state.exercise->reply : Reply{}};
  change(set.reply);
  return set;
}

void questionText(Ui& ui, const Question& question, Rect& room) {
  const Rect top = room;
  for (const std::string_view line : splitAtAny(question.text, "\n"))
    if (!line.empty()) room.cutTop(drawParagraph(ui.drawing, {printable(line)}, room, {{17}}) + 8);
  ui.add({.id = "asked",
          .role = Role::passage,
          .rect = {top.x, top.y, top.width, room.y - top.y - 4},
          .name = question.text});
}

void numberBox(Ui& ui, const Exercise& exercise, const Asked& asked, std::size_t index, const Rect& rect) {
  nameInput(ui, rect,
            {.id = "reply-" + std::to_string(index),
             .name = asked.label,
             .value = exercise.reply.numbers[index],
             .detail = asked.isCount ? "" : say(Str::estimateExample),
             .focusNext = proceedNoticeSource,
             .align = Align::right},
            [index](const std::string& typed, const State& state) {
              return withReply(state, [&](Reply& reply) { reply.numbers[index] = typed; });
            });
}

// The tree's two branches, each with its two leaves to fill in.
void treeBoxes(Ui& ui, const Exercise& exercise, const Question& question, Rect& room) {
  Rect area = room.cutTop((2 * (touchSize + 26)) + 30);
  const double width = std::min(area.width / 2, 190.0);
  for (std::size_t side = 0; side < 2; ++side) {
    Rect column = area.cutLeft(width);
    column.cutRight(8);
    ui.drawing.add(fittedLabel(say(side == 0 ? Str::withCondition : Str::withoutCondition, {say(Str::theDisease)}),
                               column.cutTop(24), {{14, Weight::strong}}));
    const Point fork{column.cutLeft(18).x + 4, column.y};
    for (std::size_t index = 2 * side; index < (2 * side) + 2; ++index) {
      const Asked& asked = question.numbers[index];
      ui.drawing.add(fittedLabel(asked.label, column.cutTop(26), remarkStyle));
      const Rect box = column.cutTop(touchSize);
      ui.drawing.add(Line{{fork, {fork.x, box.centre().y}, {box.x, box.centre().y}}, Ink::line});
      numberBox(ui, exercise, asked, index, box);
    }
  }
}

void choiceRows(Ui& ui, const Exercise& exercise, const Question& question, Rect& room) {
  radios(ui, room,
         {"choice",
          Str::yourAnswer,
          {question.choices.begin(), question.choices.end()},
          exercise.reply.choice.value_or(question.choices.size()),
          [](std::size_t index, const State& state) {
            return withReply(state, [&](Reply& reply) { reply.choice = index; });
          }});
}

void replyRows(Ui& ui, const State& state, const Exercise& exercise, const Question& question, Rect& room) {
  if (question.numbers.empty()) {
    choiceRows(ui, exercise, question, room);
  } else if (question.numbers.size() > 1) {
    treeBoxes(ui, exercise, question, room);
  } else {
    Rect row = room.cutTop(touchSize);
    ui.drawing.add(fittedLabel(say(Str::yourEstimate), row.cutLeft(112), labelStyle));
    numberBox(ui, exercise, question.numbers.front(), 0, row.cutLeft(130));
    room.cutTop(4);
    remark(ui, "estimate-advice", compose(Str::estimateAdvice), room);
  }
  const std::size_t shown = std::min(exercise.reply.hints, question.hints.size());
  for (std::size_t hint = 0; hint < shown; ++hint)
    room.cutTop(text(ui, "hint-" + std::to_string(hint),
                     compose(Str::errorAt, {strong(say(Str::hint)), question.hints[hint]}), room, labelStyle,
                     Role::alert) +
                6);
  std::vector<Button> buttons{{.id = proceedNoticeSource,
                               .label = say(Str::commit),
                               .action = action::Proceed{},
                               .focusNext = "verdict",
                               .look = Look::filled}};
  if (!question.hints.empty())
    buttons.push_back({.id = "hint",
                       .label = say(Str::hint),
                       .action = withReply(state, [](Reply& reply) { ++reply.hints; }),
                       .disabled = shown == question.hints.size(),
                       .look = Look::outlined,
                       .command = Command::refresh});
  buttonRow(ui, state, buttons, room);
}

// The estimate beside the answer, each as a move from the pre-test probability.
void comparison(Ui& ui, const Question& question, double estimate, Rect& room) {
  const Probability prior = question.document.scenario.prior;
  const Rails rails(room.width, "");
  Drawing drawing;
  double top = 0;
  for (const auto& [label, value, ink] : {std::tuple{Str::yourEstimate, estimate, Ink::text},
                                          {Str::theAnswer, question.numbers.front().answer, Ink::tp}}) {
    const Rect scale = rails.drawTexts(drawing, top, say(label), percentText(Probability(value)), ink);
    rails.drawScale(drawing, scale);
    rails.drawMove(drawing, scale, prior, Probability(value), ink);
    top += rails.rowHeight();
  }
  top += rails.drawTicks(drawing, top);
  const Rect place = room.cutTop(top + 6);
  ui.drawing.append(std::move(drawing), {place.x, place.y});
}

void verdictRows(Ui& ui, const State& state, const Exercise& exercise, const Question& question, const Verdict& verdict,
                 Rect& room) {
  std::vector<std::string> said;
  said.reserve(verdict.values.size());
  for (std::size_t index = 0; index < verdict.values.size(); ++index)
    said.push_back(valueText(question.numbers[index], verdict.values[index]));
  if (said.empty()) said.push_back(say(Str::quoted, {question.choices[exercise.reply.choice.value_or(0)]}));
  std::string words = say(Str::youSaid, {listText(said)});
  for (const std::string& feedback : verdict.feedback) words += " " + feedback;
  const bool isExplained = verdict.values.size() == 1 && !question.explanation.empty();
  if (!isExplained && (!verdict.right || verdict.values.size() == 1))
    words += " " + say(Str::answerIs,
                       {question.numbers.empty() ? say(Str::quoted, {answerText(question)}) : answerText(question)});

  if (!question.explanation.empty()) words += " " + question.explanation;
  rule(ui, room);
  room.cutTop(
      text(ui, "verdict",
           compose(Str::summaryValue, {strong(say(verdict.right ? Str::verdictRight : Str::verdictWrong)), words}),
           room, {{16}}, Role::passage) +
      8);
  if (verdict.values.size() == 1) comparison(ui, question, verdict.values.front(), room);
  buttonRow(ui, state,
            {{.id = "go-on",
              .label = say(Str::goOn),
              .action = action::Proceed{},
              .focusNext = "asked",
              .look = Look::filled}},
            room);
}

void endRows(Ui& ui, const State& state, const Exercise& exercise, Rect& room) {
  const RichText words =
      exercise.lesson
          ? compose(Str::lessonDone)
          : compose(Str::setDone, {strong(std::to_string(exercise.right)), std::to_string(exercise.size())});
  room.cutTop(text(ui, "asked", words, room, {{19}}, Role::passage) + 8);
  std::vector<Button> buttons{{.id = "again",
                               .label = say(Str::tryAgain),
                               .action = action::Begin{exercise.lesson},
                               .focusNext = "asked",
                               .look = Look::outlined}};
  if (!state.embed.hidesNavigation())
    buttons.insert(buttons.begin(), {.id = "back",
                                     .label = say(Str::backToPractice),
                                     .action = action::Show{Screen::practice},
                                     .focusNext = "tab-practice",
                                     .look = Look::filled});
  buttonRow(ui, state, buttons, room);
}

std::string titleOf(const Exercise& exercise) {
  const std::string place = std::to_string(exercise.index + 1);
  const std::string size = std::to_string(exercise.size());
  if (!exercise.question) return exercise.lesson ? exercise.lesson->title : say(Str::practiceSet);
  return exercise.lesson ? say(Str::stepOf, {exercise.lesson->title, place, size})
                         : say(Str::questionOf, {place, size});
}

} // namespace

void exerciseCard(Ui& ui, const Scene& scene, const Exercise& exercise, Rect& room) {
  titledCard(ui, scene, "exercise", titleOf(exercise), room, [&](Rect& inner) {
    inner.width = std::min(inner.width, widestText);
    if (!exercise.question) {
      endRows(ui, scene.state, exercise, inner);
      return;
    }
    questionText(ui, *exercise.question, inner);
    if (exercise.verdict) verdictRows(ui, scene.state, exercise, *exercise.question, *exercise.verdict, inner);
    else replyRows(ui, scene.state, exercise, *exercise.question, inner);
  });
}

} // namespace bayeside
