#include "core/exports/exports.hpp"

#include <cmath>

#include "core/explain/answer.hpp"
#include "core/explain/working.hpp"
#include "core/exports/markup.hpp"
#include "core/exports/worksheet.hpp"
#include "core/figures/study_figures.hpp"
#include "core/figures/svg.hpp"
#include "core/figures/two_by_two.hpp"
#include "core/learning/selection.hpp"
#include "core/probability/wording.hpp"
#include <fmt/format.h>

namespace bayeside {
namespace {

// A spreadsheet would run a cell that begins like a formula.
std::string csvCell(const TableCell& content) {
  // As many digits as a spreadsheet keeps, so that 1 − 0.8 is 0.2.
  if (content.number && std::isfinite(*content.number)) return fmt::format("{:.15g}", *content.number);
  const std::string& text = content.text;
  std::string cell = text.find_first_of("=+-@") == 0 ? "'" : "";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return text.find_first_of("\",;") == std::string::npos ? cell : '"' + cell + '"';
}

void addCsvRow(std::string& csv, const std::vector<TableCell>& row) {
  for (const TableCell& cell : row) csv += csvCell(cell) + (&cell == &row.back() ? "\r\n" : ",");
}

std::string withProvenance(std::string csv, const State& state) {
  if (const std::string note = provenanceOf(exhibitOf(state)); !csv.empty() && !note.empty()) addCsvRow(csv, {note});
  return csv;
}

// A file cannot be brought up to date as the page is, so it waits a little for a network's work.
Exhibit settledExhibitOf(const State& state) {
  constexpr double patienceMilliseconds = 2000;
  if (state.document.view == View::data && state.document.study.derives()) state.deriver->work(patienceMilliseconds);
  Exhibit exhibit = exhibitOf(state);
  if (exhibit.reasoning) state.reasoner->work(patienceMilliseconds);
  return exhibit;
}

Figure figureOf(const State& state, FigureKind kind) {
  return standardFigure(kind, settledExhibitOf(state),
                        {.room = {}, .display = state.document.display, .toggled = state.browsing.toggled});
}

// As far as paper can hold them.
std::string tablesOf(const Network& network) {
  constexpr std::size_t mostEntries = 400;
  std::string html;
  for (std::size_t node = 0; node < network.size() && tableEntries(network) <= mostEntries; ++node) {
    html += "<section>" + element("h3", network[node].title());
    for (std::size_t row = 0; row < network[node].rowCount(); ++row) {
      std::string line;
      for (std::size_t state = 0; const double chance : network[node].row(row))
        addToLine(line, stateChanceText(network[node].states[state++], fieldPercent(Probability(chance))));
      html +=
          element("p", network[node].parents.empty() ? line : say(Str::arcText, {rowName(network, node, row), line}));
    }
    html += "</section>";
  }
  return html;
}

} // namespace

std::string exportSvg(const State& state, FigureKind kind, std::string_view style) {
  return svgFile(kind, figureOf(state, kind), style);
}

std::string exportCsv(const State& state, FigureKind kind) {
  std::string csv;
  for (const auto& row : figureOf(state, kind).table) addCsvRow(csv, row);
  return withProvenance(std::move(csv), state);
}

std::string exportPredictions(const State& state) {
  const Appraisal appraisal = appraisalOf(state);
  const auto& tally = appraisal.finding.tally;
  if (!appraisal.validation || !tally) return {};
  const std::array answers{say(Str::stateNo), say(Str::stateYes)};
  const PatientTable& table = appraisal.judged->table();
  const Column* identifier = identifierIn(*appraisal.judged);
  std::vector<std::string_view> identities;
  if (identifier)
    for (const Block& block : identifier->blocks)
      forEachCell(block, [&](std::string_view cell) { identities.push_back(cell); });
  std::string csv;
  std::vector<TableCell> row{say(Str::rowColumn), say(Str::hasItColumn), say(Str::riskColumn), say(Str::lowRiskColumn),
                             say(Str::modelColumn)};
  if (identifier) row.emplace_back(identifier->name);
  addCsvRow(csv, row);
  for (const auto& [patient, predictor, isSick, risk] : appraisal.validation->predictions) {
    row = {{"", static_cast<double>(table.fileRowOf(patient))},
           answers[isSick ? 1 : 0],
           {"", risk},
           answers[tally->rule.holds(risk) ? 0 : 1],
           say(nameOf(appraisal.validation->predictors[predictor].structure))};
    if (identifier) row.emplace_back(std::string(identities[patient]));
    addCsvRow(csv, row);
  }
  return withProvenance(std::move(csv), state);
}

std::string exportHandout(const State& state) {
  if (state.screen == Screen::practice) {
    const auto set = setOn(state.desk);
    return set ? worksheet(*set) : element("p", set.error().message);
  }
  if (state.exercise && !state.exercise->verdict)
    return state.exercise->question ? paragraphs(state.exercise->question->text) : "";
  const Exhibit exhibit = settledExhibitOf(state);
  const Answer answer = answerOf(exhibit);
  std::string html = element("h1", state.embed.title.empty() ? say(Str::productName) : state.embed.title);
  for (const std::string& line : inputLines(exhibit)) html += element("p", line);
  html += element("h2", say(Str::summaryValue, {answer.number, answer.caption}));
  if (!exhibit.isConcealed()) html += element("p", plainText(answer.sentence));
  for (const std::string& caution : answer.cautions) html += element("p", caution);
  for (const RichText& note : answer.notes) html += element("p", plainText(note));
  for (const FigureKind kind : figuresWorthShowing(exhibit, state.embed))
    html += "<figure class=\"printed-" + std::string(figureName(kind)) + "\">" +
            element("figcaption", say(titleOf(kind))) + exportSvg(state, kind) + "</figure>";
  if (exhibit.reasoning) html += tablesOf(exhibit.reasoning->network());
  for (const Method& method : workingOf(exhibit)) {
    html += "<section>" + element("h3", say(method.title));
    for (const RichText& step : method.steps) html += element("p", plainText(step));
    html += "</section>";
  }
  return html + element("small", say(Str::disclaimer));
}

std::string summaryOf(const State& state) {
  // It names stored work, which has neither a patient's findings nor their risk.
  if (state.document.view == View::network && state.document.consultation.patientRow > 0) return say(Str::learntCard);
  const Answer answer = answerOf(exhibitOf(state));
  std::string summary;
  // A network is the most work to make again, so it must be found whichever view was open last.
  if (const Consultation& consultation = state.document.consultation;
      state.document.view != View::network && isUsersOwn(consultation))
    summary = say(Str::networkAbout, {nodeName(*consultation.network, consultation.diagnosis.node)});
  addToLine(summary, answer.isKnown ? say(Str::summaryValue, {answer.number, answer.caption}) : answer.caption);
  return summary;
}

} // namespace bayeside
