#include "core/figures/result_tree.hpp"

#include <algorithm>
#include <span>

#include "core/base/optionals.hpp"
#include "core/figures/paragraph.hpp"
#include "core/figures/rail.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr double narrowestInColumns = 500;
constexpr double markerWidth = 24;
constexpr double chipWidth = 72;
constexpr double branchColumnWidth = 74;
constexpr double wrappedLine = 20;
// Branches are open at first while they are no more than this many abreast, or lead to the results so far.
constexpr std::size_t mostAbreast = 8;
constexpr std::size_t deepestOpened = 6;
constexpr std::size_t mostRows = 1000;

struct BranchRow {
  Crowd crowd;
  std::string id;
  // The test and the result that lead here.
  std::string name;
  std::string result{};
  std::size_t depth = 0;
  std::size_t parent = 0;
  std::size_t abreast = 1;
  bool isObserved = false;
  bool hasTest = false;
  bool isOpen = false;

  std::string label() const { return result.empty() ? name : say(Str::errorAt, {name, result}); }
};

std::vector<BranchRow> rowsOf(const ResultTree& tree, std::span<const std::string> toggled) {
  const Battery& battery = *tree.battery;
  const Results observed = battery.observed();
  const bool hasFindings = std::ranges::any_of(tree.root.position.known, hasValue);
  std::vector<BranchRow> rows;
  for (std::vector<BranchRow> waiting{{.crowd = tree.root,
                                       .id = tree.id,
                                       .name = say(hasFindings ? Str::everyoneSoFar : Str::everyoneTitle),
                                       .isObserved = tree.isOfAllResults}};
       !waiting.empty();) {
    BranchRow& row = rows.emplace_back(std::move(waiting.back()));
    waiting.pop_back();
    const auto test = tree.plan(row.crowd.position);
    row.hasTest = test.has_value();
    if (!test) continue;
    const Test& next = battery.scenario().tests[*test];
    const std::size_t abreast = std::min(mostRows, row.abreast * resultCount(next.performance));
    const bool opensItself =
        row.depth == 0 || abreast <= mostAbreast || (row.isObserved && observed[*test] && row.depth < deepestOpened);
    row.isOpen = rows.size() < mostRows && opensItself != std::ranges::contains(toggled, row.id);
    if (!row.isOpen) continue;
    auto parts = divide(battery, row.crowd, *test);
    for (std::size_t index = parts.size(); index-- > 0;) {
      const auto result = static_cast<Result>(index);
      if (auto& part = parts[index])
        waiting.push_back({std::move(*part), row.id + "-" + std::to_string(index), testName(battery.scenario(), *test),
                           resultName(next, result), row.depth + 1, rows.size() - 1, abreast,
                           row.isObserved && observed[*test] == result});
    }
  }
  return rows;
}

std::optional<Decision> decisionAt(const ResultTree& tree, const BranchRow& row) {
  const Probability probability = row.crowd.position.odds.probability();
  if (!tree.isOfAllResults) return row.hasTest ? Decision::test : finalDecision(tree.battery->scenario(), probability);
  const auto thresholds = tree.battery->thresholds(row.crowd.position.known);
  return thresholds ? std::optional(thresholds->at(probability.value())) : std::nullopt;
}

std::vector<TableCell> cellsOf(const ResultTree& tree, const BranchRow& row) {
  const Scenario& scenario = tree.battery->scenario();
  const double share = row.crowd.position.share.total();
  // Only the root is sure to be everyone: a sum next to 1 can round up to it.
  const Probability path(reaches(share, 1) ? 1 : share);
  const Probability probability = row.crowd.position.odds.probability();
  return {row.label(),
          {peopleText(row.crowd.people.total(), share * scenario.population), row.crowd.people.total()},
          {percentText(path), path.value()},
          {chanceText(scenario, probability), probability.value()}};
}

void drawMarker(Drawing& drawing, const BranchRow& row, Point centre) {
  const Ink ink = row.isObserved && row.depth > 0 ? Ink::tp : Ink::muted;
  if (!row.hasTest) {
    drawing.add(circle(centre, 3.5, ink));
    return;
  }
  drawing.add(circle(centre, 8, Ink::card, ink, 1.25));
  drawing.add(Line{{{centre.x - 4, centre.y}, {centre.x + 4, centre.y}}, ink, 1.5});
  if (!row.isOpen) drawing.add(Line{{{centre.x, centre.y - 4}, {centre.x, centre.y + 4}}, ink, 1.5});
}

bool isTooLong(const BranchRow& row, double width, bool hasChip) {
  return !row.result.empty() && textWidth(row.label(), {13, Weight::strong}) > width - (hasChip ? chipWidth + 8 : 0);
}

double heightOf(const BranchRow& row, bool inColumns, bool wraps) {
  return (row.hasTest || !inColumns ? touchSize : 32) + (wraps ? wrappedLine : 0);
}

Font fontOf(const BranchRow& row) { return {14, row.isObserved && row.depth > 0 ? Weight::strong : Weight::regular}; }

void drawBranch(Drawing& drawing, const BranchRow& row, Point parent, Point marker) {
  drawing.add(Line{{{parent.x, parent.y + 8}, {parent.x, marker.y}, marker},
                   row.isObserved ? Ink::tp : Ink::line,
                   row.isObserved ? 2 : 1.0});
}

// At the right end of `line`.
void drawChip(Drawing& drawing, Decision decision, const std::string& name, Rect& line) {
  const Rect chip = Rect::around(line.cutRight(chipWidth).centre(), {chipWidth, 20});
  line.cutRight(8);
  drawing.add(Box{chip, 10, fillOf(decision)});
  drawing.add(fittedLabel(name, chip.inset(3, 0), {{12, Weight::strong}, Ink::text, Align::centre}));
}

// Where the row `wraps`, the test's name is on the line above.
void drawTexts(Drawing& drawing, const BranchRow& row, const std::vector<TableCell>& cells, Rect line,
               const Rect& below, bool wraps) {
  const bool isMarked = row.isObserved && row.depth > 0;
  const Font font = fontOf(row);
  if (below.height > 0) {
    const std::string whole = say(Str::nodeDetails, {cells[1].text, cells[2].text, cells[3].text});
    drawing.add(fittedLabel(
        textWidth(whole, {11}) <= below.width ? whole : say(Str::nodeDetailsShort, {cells[1].text, cells[3].text}),
        below, {{12}, Ink::muted}));
  } else {
    for (std::size_t column = 3; column > 0; --column)
      drawing.add(fittedLabel(cells[column].text, line.cutRight(branchColumnWidth).inset(3, 0),
                              {{14, column == 3 ? Weight::strong : Weight::regular},
                               column == 3 && isMarked ? Ink::tp : Ink::text,
                               Align::right}));
  }
  const std::string label =
      row.result.empty() ? row.name : fittedFinding(row.name, row.result, {13, font.weight}, line.width);
  drawing.add(fittedLabel(wraps ? ellipsised(row.result, {13, font.weight}, line.width) : label, line, {font}));
}

void drawHeadings(Drawing& drawing, const std::vector<TableCell>& headings, Rect line, bool decides) {
  if (decides)
    drawing.add(fittedLabel(headings[4].text, line.cutRight(chipWidth + 8).moved({4, 0}).inset(4, 0),
                            {{12}, Ink::muted, Align::centre}));
  for (std::size_t column = 3; column > 0; --column)
    drawing.add(fittedLabel(headings[column].text, line.cutRight(branchColumnWidth).inset(3, 0),
                            {{12}, Ink::muted, Align::right}));
}

} // namespace

Table drawResultTree(Figure& figure, const ResultTree& tree, Rect& room, std::span<const std::string> toggled) {
  const std::vector<BranchRow> rows = rowsOf(tree, toggled);
  const bool inColumns = room.width >= narrowestInColumns;
  const bool decides = decisionAt(tree, rows.front()).has_value();
  const std::size_t deepest = std::ranges::max_element(rows, {}, &BranchRow::depth)->depth;
  const double indent =
      std::min(inColumns ? 22.0 : 16.0, room.width * 0.16 / static_cast<double>(deepest + 1) * (deepest < 4 ? 2 : 1));
  Table table{{say(Str::resultsColumn), say(Str::population), say(Str::shareColumn), say(Str::probabilityColumn)}};
  if (decides) table.front().emplace_back(say(Str::decisionColumn));
  Drawing front;
  if (inColumns) drawHeadings(front, table.front(), room.cutTop(18), decides);

  std::vector<Point> markers;
  for (const BranchRow& row : rows) {
    const double inset = (static_cast<double>(row.depth) * indent) + markerWidth;
    const bool wraps = !inColumns && isTooLong(row, room.width - inset, decides);
    const Rect whole = room.cutTop(heightOf(row, inColumns, wraps));
    Rect below = whole.inset(0, 3);
    below.cutLeft(inset);
    Rect line = below.cutTop(inColumns ? below.height : 22);
    const Point marker = markers.emplace_back(Point{line.x - markerWidth + 9, line.centre().y});
    if (row.depth > 0) drawBranch(row.isObserved ? front : figure.drawing, row, markers[row.parent], marker);

    drawMarker(front, row, marker);
    if (row.hasTest) figure.folds.push_back({row.id, row.label(), whole, row.isOpen});

    if (wraps)
      front.add(fittedLabel(fittedFinding(row.name, "", {13, Weight::strong}, line.width), line, {fontOf(row)}));
    if (wraps) line = below.cutTop(wrappedLine);
    std::vector<TableCell> cells = cellsOf(tree, row);
    if (const auto decision = decisionAt(tree, row))
      drawChip(front, *decision, cells.emplace_back(decisionName(*decision, row.hasTest)).text, line);
    drawTexts(front, row, cells, line, below, wraps);
    // A table has no branches, so each row names its whole path.
    if (row.depth > 1) cells.front().text = say(Str::pathStep, {table[row.parent + 1].front().text, row.label()});
    table.push_back(std::move(cells));
  }
  figure.drawing.append(std::move(front));
  return table;
}

Figure drawAllResults(const Workup& workup, const FigureOptions& options) {
  Figure figure{.size = options.room, .description = say(Str::resultTreeGloss)};
  Rect room{0, 0, options.room.width, 0};
  figure.table = drawResultTree(
      figure, {&workup.battery(), wholeCrowd(workup.battery()), everyTest(workup.battery()), "all", true}, room,
      options.toggled);
  figure.size.height = room.y;
  return figure;
}

} // namespace bayeside
