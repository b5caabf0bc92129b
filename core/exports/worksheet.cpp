#include "core/exports/worksheet.hpp"

#include <string>

#include "core/exports/markup.hpp"
#include "core/figures/svg.hpp"

namespace bayeside {

namespace {

std::string blankTable() {
  std::string html = "<table><tr><td></td>";
  for (const Str heading : {Str::withCondition, Str::withoutCondition, Str::tableAll})
    html += element("th", say(heading, {say(Str::theDisease)}));
  for (const Str heading : {Str::tablePositive, Str::tableNegative, Str::tableAll})
    html += "</tr><tr>" + element("th", say(heading)) + "<td></td><td></td><td></td>";
  return html + "</tr></table>";
}

// White boxes, with nothing where the numbers go.
Figure toWriteOn(Figure figure) {
  for (Mark& mark : figure.drawing.marks) {
    if (auto* box = std::get_if<Box>(&mark.shape); box && box->fill != Ink::none)
      *box = {box->rect, box->radius, Ink::card, Ink::line};
    if (auto* label = std::get_if<Label>(&mark.shape))
      *label = {label->text == say(Str::concealed) ? "" : label->text, label->origin, label->font, Ink::text};
  }
  return figure;
}

std::string blankFigure(const Question& question) {
  if (question.numbers.size() > 1) return blankTable();
  Document document = question.document;
  const bool hasTree = document.scenario.tests.size() == 1 && accuracyOf(document.test().performance);
  const FigureKind kind = hasTree ? FigureKind::tree : FigureKind::nomogram;
  document.view = View::test;
  return "<figure class=\"blank-" + std::string(figureName(kind)) + "\">" +
         svgFile(kind, toWriteOn(standardFigure(kind, exhibitOf(document, true), {.room = {}}))) + "</figure>";
}

} // namespace

std::string worksheet(const PracticeSet& set) {
  if (set.size() > mostOnWorksheet) return element("p", say(Str::worksheetTooLong, {std::to_string(mostOnWorksheet)}));
  std::string html = element("h1", say(Str::worksheetTitle, {std::to_string(set.seed)}));
  std::string key = "<div class=\"key\">" + element("h1", say(Str::keyTitle, {std::to_string(set.seed)}));
  for (std::size_t index = 0; index < set.size(); ++index) {
    const Question question = set.question(index);
    const std::string name = say(Str::numberedQuestion, {std::to_string(index + 1)});
    html += "<section>" + element("h3", name) + paragraphs(question.text) + blankFigure(question) + "</section>";
    key += "<section>" + element("h3", say(Str::errorAt, {name, answerText(question)}));
    for (const std::string& line : workedLines(question)) key += element("p", line);
    key += "</section>";
  }
  return html + key + element("small", say(Str::disclaimer)) + "</div>";
}

} // namespace bayeside
