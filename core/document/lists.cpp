#include "core/document/lists.hpp"

#include <algorithm>

#include "core/base/erasing.hpp"
#include "core/base/optionals.hpp"

namespace bayeside {
namespace {

void removeTest(Scenario& scenario, std::size_t removed) {
  // The first of the findings for which it stood now stands for the rest.
  std::optional<std::size_t> heir;
  for (std::size_t index = 0; index < scenario.tests.size(); ++index) {
    auto& tie = scenario.tests[index].tie;
    if (!tie || tie->other != removed) continue;
    const bool isGrouped = tie->kind == Tie::Kind::countsAsOne;
    if (isGrouped && heir) tie->other = *heir;
    else tie.reset();
    if (isGrouped && !heir) heir = index;
  }
  eraseAt(scenario.tests, removed);
  for (Test& test : scenario.tests)
    if (test.tie) test.tie->other = placeAfterRemoving(test.tie->other, removed).value_or(0);
}

void removeBand(Test& test, std::size_t removed) {
  eraseAt(std::get<Bands>(test.performance).bands, removed);
  const auto place = test.result ? placeAfterRemoving(std::to_underlying(*test.result), removed) : std::nullopt;
  test.result = place ? std::optional(static_cast<Result>(*place)) : std::nullopt;
}

void removeDisease(Differential& differential, std::size_t removed) {
  eraseAt(differential.diseases, removed);
  for (Finding& finding : differential.findings) {
    for (std::vector<Cell>& cells : finding.layers) {
      if (!cells.empty()) eraseAt(cells, removed);
      if (std::ranges::none_of(cells, hasValue)) cells.clear();
    }
  }
}

void addDisease(Differential& differential) {
  // A prior of 0 leaves every answer standing while its column is filled in.
  differential.diseases.push_back({.prior = 0});
  for (Finding& finding : differential.findings)
    for (std::vector<Cell>& cells : finding.layers)
      if (!cells.empty()) cells.emplace_back();
}

} // namespace

std::size_t mostIn(List list) {
  constexpr std::array<std::size_t, 7> most{
      1, mostTests, mostBands, mostAdjustments, mostDiseases, mostFindings, mostCutoffs};
  return most[std::to_underlying(list)];
}

std::size_t fewestIn(List list) {
  constexpr std::array<std::size_t, 7> fewest{1, 1, 2, 0, 1, 0, 1};
  return fewest[std::to_underlying(list)];
}

void addTo(Document& document, List list, std::size_t owner) {
  const std::size_t size = sizeOf(document, list, owner);
  if (size >= mostIn(list) || size < fewestIn(list)) return;
  if (list == List::tests) document.scenario.tests.push_back({openingDocument().test().performance});
  if (list == List::bands) std::get<Bands>(document.scenario.tests[owner].performance).bands.emplace_back();
  if (list == List::adjustments) document.workbench.adjustments.emplace_back();
  if (list == List::diseases) addDisease(document.differential);
  if (list == List::findings) document.differential.findings.emplace_back();
}

void remove(Document& document, ListItem item) {
  const auto [list, index, owner] = item;
  if (const std::size_t size = sizeOf(document, list, owner); size <= fewestIn(list) || index >= size) return;
  if (list == List::tests) removeTest(document.scenario, index);
  if (list == List::bands) removeBand(document.scenario.tests[owner], index);
  if (list == List::adjustments) eraseAt(document.workbench.adjustments, index);
  if (list == List::diseases) removeDisease(document.differential, index);
  if (list == List::cutoffs) eraseAt(document.study.cutoffs().values, index);
  if (list == List::findings) eraseAt(document.differential.findings, index);
}

void swapTests(Scenario& scenario, std::size_t first) {
  if (first >= scenario.tests.size() - 1) return;
  std::swap(scenario.tests[first], scenario.tests[first + 1]);
  for (Test& test : scenario.tests)
    if (test.tie) test.tie->other = placeAfterSwapping(test.tie->other, first);
}

std::optional<std::size_t> placeAfterRemoving(std::size_t place, std::size_t removed) {
  if (place == removed) return std::nullopt;
  return place > removed ? place - 1 : place;
}

std::size_t placeAfterSwapping(std::size_t place, std::size_t first) {
  return place == first ? first + 1 : (place == first + 1 ? first : place);
}

} // namespace bayeside
