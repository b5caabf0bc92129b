#include "core/exports/exports.hpp"

#include "core/explain/answer.hpp"
#include "core/explain/working.hpp"
#include "core/figures/svg.hpp"
#include "core/figures/two_by_two.hpp"

namespace bayeside {
namespace {

// A spreadsheet would run a cell that begins like a formula.
std::string csvCell(const std::string& text) {
  std::string cell = text.find_first_of("=+-@") == 0 ? "'" : "";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return text.find_first_of("\",;") == std::string::npos ? cell : '"' + cell + '"';
}

std::string element(const std::string& tag, std::string_view text) {
  return "<" + tag + ">" + escapedText(text) + "</" + tag + ">";
}

} // namespace

std::string exportSvg(const State& state, FigureKind kind, std::string_view style) {
  const Cases cases = casesOf(state);
  return svgFile(kind, cases.subject, {.room = {}, .display = state.document.display, .pinned = cases.pinnedOrNull()},
                 style);
}

std::string exportCsv(const State& state, FigureKind kind) {
  if (kind != FigureKind::frequencies) return "";
  std::string csv;
  for (const auto& row : twoByTwoRows(casesOf(state).subject, Counts::plain))
    for (const std::string& cell : row) csv += csvCell(cell) + (&cell == &row.back() ? "\r\n" : ",");
  return csv;
}

std::string exportHandout(const State& state) {
  const Cases cases = casesOf(state);
  const Answer answer = answerOf(cases.subject);
  std::string html = element("h1", state.embed.title.empty() ? say(Str::productName) : state.embed.title);
  html += element("p", inputsText(cases.subject));
  html += element("h2", say(Str::summaryValue, {answer.number, answer.caption}));
  if (!cases.subject.isConcealed()) html += element("p", plainText(answer.sentence));
  for (const std::string& caution : answer.cautions) html += element("p", caution);
  if (cases.pinned) html += element("p", plainText(pinnedSummary(*cases.pinned)));

  for (const FigureKind kind : allFigures)
    if (state.embed.shows(kind))
      html += "<figure class=\"printed-" + std::string(figureName(kind)) + "\">" +
              element("figcaption", say(titleOf(kind))) + exportSvg(state, kind) + "</figure>";
  if (!cases.subject.isConcealed()) {
    for (const Method& method : workingOf(cases.subject)) {
      html += "<section>" + element("h3", say(method.title));
      for (const RichText& step : method.steps) html += element("p", plainText(step));
      html += "</section>";
    }
  }
  return html + element("small", say(Str::disclaimer));
}

std::string summaryOf(const State& state) {
  const Answer answer = answerOf(casesOf(state).subject);
  return say(Str::summaryValue, {answer.number, answer.caption});
}

} // namespace bayeside
