#include "imgui_app/views/practice_screen.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "core/base/unicode.hpp"
#include "core/explain/workup_answer.hpp"
#include "core/state/exercising.hpp"
#include "imgui_app/views/field_rows.hpp"
#include "imgui_app/views/screen_parts.hpp"

namespace bayeside {

namespace {

Action withDesk(const State& state, const auto& change) {
  action::SetDesk set{state.desk};
  change(set.desk);
  return set;
}

void lessonRows(Ui& ui, Rect& room) {
  advice(ui, "lessons-advice", Str::lessonsAdvice, room);
  for (const Lesson& lesson : allLessons())
    listRow(
        ui,
        {.id = "lesson-" + lesson.id, .label = lesson.title, .action = action::Begin{&lesson}, .focusNext = "asked"},
        "", room);
}

void numberRow(Ui& ui, const State& state, const std::string& id, Str label, Str gloss, std::string Desk::* member,
               Rect& room) {
  Rect row = room.cutTop(touchSize);
  glossedLabel(ui, id + "-label", label, gloss, row.cutLeft(104), labelStyle);
  nameInput(ui, row.cutLeft(124),
            {.id = id,
             .name = say(label),
             .value = state.desk.*member,
             .gloss = say(gloss),
             .focusNext = beginNoticeSource,
             .align = Align::right},
            [member](const std::string& typed, const State& current) {
              return withDesk(current, [&](Desk& desk) { desk.*member = typed; });
            });
  room.cutTop(6);
}

void setRows(Ui& ui, const State& state, Rect& room) {
  const PracticeSet& set = state.desk.set;
  checkboxes(ui, room,
             {"kinds",
              Str::questionKinds,
              {kindNames.begin(), kindNames.end()},
              set.kinds,
              [](std::size_t index, const State& current) {
                return withDesk(current, [&](Desk& desk) { desk.set.kinds ^= 1U << index; });
              }});
  segments(ui, room.cutTop(touchSize).cutLeft(std::min(room.width, 280.0)),
           {"phrasing",
            Str::phrasing,
            {Str::probabilities, Str::inFrequencies},
            std::to_underlying(set.phrasing),
            [](std::size_t index, const State& current) {
              return withDesk(current, [&](Desk& desk) { desk.set.phrasing = static_cast<Phrasing>(index); });
            }});
  room.cutTop(6);
  numberRow(ui, state, "count", Str::questionCount, Str::questionCountGloss, &Desk::count, room);
  numberRow(ui, state, "seed", Str::seed, Str::seedGloss, &Desk::seed, room);
  buttonRow(ui, state,
            {{.id = beginNoticeSource,
              .label = say(Str::beginSet),
              .action = action::Begin{},
              .focusNext = "asked",
              .look = Look::filled}},
            room);
}

void progressRows(Ui& ui, const State& state, Rect& room) {
  const Progress& progress = state.progress;
  if (progress == Progress{}) {
    advice(ui, "no-progress", Str::noProgress, room);
    return;
  }
  unsigned weak = 0;
  for (std::size_t kind = 0; kind < kindNames.size(); ++kind) {
    if (progress.marks[kind].empty()) continue;
    RichText line = compose(Str::progressLine, {say(kindNames[kind]), std::to_string(progress.rightIn(kind)),
                                                std::to_string(progress.marks[kind].size())});
    if (progress.isWeak(kind))
      line = compose(Str::listed, {plainText(line), strong(say(Str::needsWork), Groups::sick)});
    weak |= progress.isWeak(kind) ? 1U << kind : 0;
    room.cutTop(text(ui, "progress-" + std::to_string(kind), line, room, labelStyle) + 6);
  }
  std::vector<Button> buttons{{.id = "erase-progress",
                               .label = say(Str::eraseProgress),
                               .action = action::SetProgress{},
                               .focusNext = beginNoticeSource,
                               .look = Look::outlined}};
  if (weak != 0)
    buttons.insert(buttons.begin(), {.id = "practise-weak",
                                     .label = say(Str::practiseWeak),
                                     .action = withDesk(state, [&](Desk& desk) { desk.set.kinds = weak; }),
                                     .focusNext = beginNoticeSource,
                                     .look = Look::outlined,
                                     .command = Command::refresh});
  buttonRow(ui, state, buttons, room);
}

void teacherRows(Ui& ui, const State& state, Rect& room) {
  advice(ui, "teachers-advice", Str::teachersAdvice, room);
  buttonRow(ui, state,
            {{.id = "share-set",
              .label = say(Str::shareSet),
              .action = action::Begin{nullptr, Screen::share},
              .focusNext = "close",
              .look = Look::outlined,
              .command = Command::listStored},
             commandButton("moodle", Str::moodleFile, Command::downloadMoodle),
             commandButton("qti", Str::qtiFile, Command::downloadQti),
             commandButton("worksheet", Str::printWorksheet, Command::print)},
            room);
}

// So that a teacher sees which figures a question gets.
std::string caseLine(const Scenario& scenario) {
  constexpr std::size_t mostLines = 4;
  return listText(inputLines(scenario), mostLines);
}

void ownRows(Ui& ui, const Scene& scene, Rect& room) {
  const State& state = scene.state;
  const auto& own = state.desk.set.own;
  advice(ui, "own-advice", Str::ownAdvice, room);
  for (std::size_t index = 0; index < own.size(); ++index) {
    Rect row = room;
    const std::string name = say(Str::numberedQuestion, {std::to_string(index + 1)});
    const Rect cross = row.cutRight(touchSize).cutTop(touchSize);
    double height =
        text(ui, "own-" + std::to_string(index),
             compose(Str::errorAt, {strong(name), shortened(own[index].vignette, 100)}), row.moved({0, 12}), {{14}});
    height += text(ui, "own-case-" + std::to_string(index), {caseLine(own[index].scenario)},
                   row.moved({0, 14 + height}), {{13}, Ink::muted});
    ui.add({.id = "remove-own-" + std::to_string(index),
            .role = Role::button,
            .rect = cross,
            .name = say(Str::removeNamed, {name}),
            .focusNext = addNoticeSource},
           [index](const Event& event, const State& current) -> std::optional<Action> {
             if (event.kind != EventKind::press || index >= current.desk.set.own.size()) return std::nullopt;
             return withDesk(current, [&](Desk& desk) {
               desk.set.own.erase(desk.set.own.begin() + static_cast<std::ptrdiff_t>(index));
             });
           });
    ui.drawing.append(drawSymbol(Symbol::close), cross.centre());
    room.cutTop(std::max(touchSize, height + 24));
  }
  linesInput(ui,
             {.id = "vignette",
              .rect = room.cutTop(110),
              .name = say(Str::vignette),
              .value = state.desk.vignette,
              .detail = say(Str::vignette)},
             [](const Event& event, const State& current) -> std::optional<Action> {
               if (event.kind != EventKind::input) return std::nullopt;
               return withDesk(current, [&](Desk& desk) { desk.vignette = event.text; });
             });
  room.cutTop(4);
  remark(ui, "current-case", compose(Str::currentCase, {caseLine(caseForQuestion(state.document))}), room);
  buttonRow(ui, state,
            {{.id = addNoticeSource,
              .label = say(Str::addQuestion),
              .action = action::AddQuestion{},
              .look = Look::outlined}},
            room);
}

} // namespace

double practiceScreen(Ui& ui, const Scene& scene, const Rect& room) {
  const State& state = scene.state;
  Rect rest = room;
  twoColumns(
      scene, rest,
      [&](Rect& column) {
        titledCard(ui, scene, "lessons", Str::lessons, column, [&](Rect& inner) { lessonRows(ui, inner); });
        titledCard(ui, scene, "progress", Str::yourProgress, column,
                   [&](Rect& inner) { progressRows(ui, state, inner); });
      },
      [&](Rect& column) {
        titledCard(ui, scene, "set", Str::practiceSet, column, [&](Rect& inner) { setRows(ui, state, inner); });
        if (state.embed.locksAnything() || state.embed.hidesNavigation()) return;
        titledCard(ui, scene, "teachers", Str::forTeachers, column,
                   [&](Rect& inner) { teacherRows(ui, state, inner); });
        titledCard(ui, scene, "own", Str::ownQuestions, column, [&](Rect& inner) { ownRows(ui, scene, inner); });
      });
  return rest.y - gapFor(scene.window.width) - room.y;
}

} // namespace bayeside
