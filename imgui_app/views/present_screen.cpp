#include "imgui_app/views/present_screen.hpp"

#include <algorithm>

#include "core/explain/answer.hpp"
#include "core/figures/paragraph.hpp"
#include "core/state/presenting.hpp"
#include "imgui_app/ui/widgets.hpp"
#include "imgui_app/views/figure_view.hpp"

namespace bayeside {
namespace {

constexpr double margin = 16;
constexpr double widestNomogram = 560;
constexpr TextStyle answerStyle{{20}, Ink::text, Align::centre};

std::string inputsLine(const Scene& scene) {
  constexpr std::size_t longest = 300;
  const std::vector<std::string> parts = inputLines(scene.exhibit);
  std::string line;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (line.size() > longest)
      return say(Str::listed, {line, say(Str::listRest, {std::to_string(parts.size() - index)})});
    addToLine(line, parts[index]);
  }
  return line;
}

void topRow(Ui& ui, const Scene& scene, FigureKind kind, Rect& room) {
  Rect row = room.cutTop(touchSize);
  const Rect close = row.cutRight(touchSize - 10);
  const Rect fullScreen = row.cutRight(touchSize);
  const std::string& title = scene.state.embed.title;
  const std::string name = title.empty() ? say(titleOf(kind)) : title;
  ui.drawing.add(fittedLabel(name, row, {{20, Weight::strong}}));
  ui.add({.id = "title", .role = Role::title, .rect = row, .name = name});
  button(ui, fullScreen,
         {.id = "full-screen",
          .label = say(Str::fullScreen),
          .symbol = Symbol::enlarge,
          .gloss = say(Str::fullScreen),
          .command = Command::fullScreen});
  button(ui, {close.x, close.y, touchSize, touchSize},
         {.id = "close",
          .label = say(Str::endPresentation),
          .action = action::Show{Screen::view},
          .symbol = Symbol::close,
          .focusNext = "present"});
  room.cutTop(-6);
  room.cutTop(text(ui, "inputs-text", {inputsLine(scene)}, room.moved({0, 2}), {{15}, Ink::muted}) + 10);
}

void bottomRow(Ui& ui, const Scene& scene, std::size_t slide, std::size_t count, Rect& room) {
  constexpr double buttonWidth = 88;
  Rect row = room.cutTop(touchSize);
  button(ui, row.cutLeft(buttonWidth),
         {.id = "previous",
          .label = say(Str::previous),
          .action = action::Advance{-1},
          .disabled = slide == 0,
          .look = Look::outlined});
  const Rect next = row.cutRight(buttonWidth);
  if (scene.subject.isConcealed() && slide + 1 == count) {
    button(ui, next.inset(-20, 0).moved({-20, 0}),
           {.id = "forward", .label = say(Str::showAnswer), .action = action::Reveal{}, .look = Look::filled});
    return;
  }
  const std::string place = say(Str::slideCount, {std::to_string(slide + 1), std::to_string(count)});
  const bool wide = row.width > 300;
  text(ui, "slide-count", {wide ? say(Str::listed, {place, say(Str::disclaimer)}) : place}, row.inset(0, 14),
       {{12}, Ink::muted, Align::centre});
  button(ui, next,
         {.id = "forward",
          .label = say(Str::next),
          .action = action::Advance{1},
          .disabled = slide + 1 == count,
          .look = Look::outlined});
}

RichText answerLine(const Exhibit& exhibit) {
  const Answer answer = answerOf(exhibit);
  const Case& subject = exhibit.subject;
  RichText line = compose(
      Str::spokenAnswer,
      {strong(answer.number, exhibit.view == View::test ? subject.observed().groups & Groups::sick : Groups::none),
       {}});
  if (exhibit.reasoning && answer.isKnown) return compose(Str::summaryValue, {strong(answer.number), answer.caption});
  if (subject.isConcealed()) line.clear();
  line.insert(line.end(), answer.sentence.begin(), answer.sentence.end());
  return line;
}

} // namespace

double presentScreen(Ui& ui, const Scene& scene) {
  const std::vector<Slide> slides = slidesOf(scene.state);
  // Undo can take away the figures that later slides had.
  const std::size_t place = std::min(scene.state.slide, slides.size() - 1);
  const Slide& slide = slides[place];
  const Rect window{0, 0, scene.window.width, scene.window.height};
  ui.open({.id = "slide", .role = Role::main});
  const std::size_t backdrop = ui.drawing.marks.size();
  ui.drawing.add(Box{});
  Rect room = window.inset(margin, 6);
  topRow(ui, scene, slide.figure, room);

  // Its room is kept from the start, so that the tree holds still when the answer arrives.
  const RichText answer = answerLine(scene.exhibit);
  const double answerHeight = paragraphHeight(answer, room.width, answerStyle.font) + 14;
  const auto figure = [&](double height) {
    const double spare = slide.figure == FigureKind::nomogram ? std::max(0.0, room.width - widestNomogram) : 0;
    room.cutTop(figureView(ui, scene, slide.figure, Rect{room.x, room.y, room.width, height}.inset(spare / 2, 0),
                           slide.treeLevels));
  };
  // The other views' figures can be taller than the screen, so they come last.
  const bool isOfOneTest = scene.exhibit.view == View::test;
  if (isOfOneTest) figure(room.height - answerHeight - touchSize);
  const Rect answerRoom = room.cutTop(answerHeight).moved({0, 10});
  if (slide.treeLevels == allTreeLevels) text(ui, "status", answer, answerRoom, answerStyle, Role::status);
  bottomRow(ui, scene, place, slides.size(), room);
  if (!isOfOneTest) {
    room.cutTop(margin);
    figure(std::max(0.0, room.height));
  }

  const Rect whole{0, 0, window.width, std::max(window.height, room.y + 6)};
  ui.drawing.marks[backdrop].shape = Box{.rect = whole, .fill = Ink::card};
  ui.close(whole);
  return whole.height;
}

} // namespace bayeside
