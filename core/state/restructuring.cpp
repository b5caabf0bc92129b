#include "core/state/restructuring.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "core/base/unicode.hpp"
#include "core/document/pasted_table.hpp"
#include "core/document/slots.hpp"
#include "core/probability/wording.hpp"
#include "core/state/editing.hpp"

namespace bayeside {

namespace {

void dropDraftsWithoutField(State& state) {
  std::erase_if(state.drafts,
                [&](const Draft& draft) { return draft.applied || !exists(state.document, draft.field); });
}

void restructure(State& state, const auto& change) {
  editDocument(state, change);
  dropDraftsWithoutField(state);
}

void bringBack(SetAside& aside, const action::Choose& choice, const Scenario& before, Scenario& after) {
  if (choice.option == Option::thresholds) {
    aside.thresholds[before.thresholds.index()] = before.thresholds;
    if (const auto& kept = aside.thresholds[after.thresholds.index()]; kept.index() > 0) after.thresholds = kept;
  }
  if (choice.option != Option::bands || choice.row >= before.tests.size()) return;
  const Performance& left = before.tests[choice.row].performance;
  Performance& chosen = after.tests[choice.row].performance;
  if (left == aside.bandsAfter && formOf(chosen) == formOf(aside.bandsBefore)) chosen = aside.bandsBefore;
  aside.bandsBefore = left;
  aside.bandsAfter = chosen;
}

void openLastTest(State& state) {
  state.browsing.openTest = state.document.scenario.tests.size() - 1;
  state.browsing.openForm.reset();
}

// Null if the slot does not count in that list.
std::size_t* placeIn(Slot& slot, ListItem item) {
  const FieldSpec& spec = specOf(slot.field);
  if (spec.rows == item.list) return &slot.row;
  return spec.columns == item.list && (item.list != List::bands || slot.row == item.owner) ? &slot.column : nullptr;
}

} // namespace

void choose(State& state, const action::Choose& choice) {
  restructure(state, [&](Document& document) {
    choose(document, choice.option, choice.row, choice.index);
    bringBack(state.setAside, choice, state.document.scenario, document.scenario);
  });
  if (choice.option == Option::bands) state.browsing.openForm.reset();
  if (choice.option == Option::clearDifferential) dropDrafts(state, isInDifferential);
  if (choice.option == Option::usePretest) dropDrafts(state, [](Field field) { return field == Field::prior; });
  if (choice.option == Option::coexist) dropDrafts(state, [](Field field) { return field >= Field::given; });
}

void addRow(State& state, const action::Add& add) {
  const std::size_t added = sizeOf(state.document, add.list, add.owner);
  if (added >= mostIn(add.list)) return;
  restructure(state, [&](Document& document) { addTo(document, add.list, add.owner); });
  Browsing& browsing = state.browsing;
  if (add.list == List::diseases) browsing.firstDisease = added;
  if (add.list == List::findings) browsing.firstFinding = added;
  if (add.list == List::tests) openLastTest(state);
}

bool canRepeat(const Test& test) {
  return formOf(test.performance) != Form::singleRatio && !studySize(test.performance);
}

void repeatTest(State& state, std::size_t test) {
  const Scenario& scenario = state.document.scenario;
  if (test >= scenario.tests.size() || scenario.tests.size() >= mostTests || !canRepeat(scenario.tests[test])) return;
  Test again = scenario.tests[test];
  again.name = shortened(say(Str::repeatedName, {testName(scenario, test)}), longestName);
  again.result.reset();
  again.tie.reset();
  restructure(state, [&](Document& document) { document.scenario.tests.push_back(again); });
  openLastTest(state);
}

void removeRow(State& state, ListItem item) {
  const std::size_t size = sizeOf(state.document, item.list, item.owner);
  if (item.index >= size || size <= fewestIn(item.list)) return;
  std::vector<Draft> kept;
  for (Draft& draft : state.drafts) {
    std::size_t* place = placeIn(draft.field, item);
    const auto after = placeAfterRemoving(place ? *place : 0, item.index);
    if (place && after) *place = *after;
    if (!place || after) kept.push_back(std::move(draft));
  }
  state.drafts = std::move(kept);
  if (auto& open = state.browsing.openTest; open && item.list == List::tests)
    open = placeAfterRemoving(*open, item.index);
  restructure(state, [&](Document& document) { remove(document, item); });
}

void swapRows(State& state, std::size_t first) {
  if (first >= state.document.scenario.tests.size() - 1) return;
  for (Draft& draft : state.drafts)
    if (std::size_t* place = placeIn(draft.field, {List::tests})) *place = placeAfterSwapping(*place, first);
  if (auto& open = state.browsing.openTest) open = placeAfterSwapping(*open, first);
  restructure(state, [&](Document& document) { swapTests(document.scenario, first); });
}

void paste(State& state, const action::Paste& pasted) {
  if (pasted.corner && !exists(state.document, *pasted.corner)) return;
  const bool isInSight = state.document.view == View::differential && state.screen == Screen::view && !state.enlarged &&
                         state.embed.shows(FigureKind::table);
  auto after = withPasted(state.document, pasted.text, pasted.corner);
  if (!after) {
    state.notice = {say(Str::tableNotRead, {after.error().message}), true, isInSight ? pasteNoticeSource : ""};
    return;
  }
  const Differential& differential = after->differential;
  state.notice = {
      say(Str::tableRead, {std::to_string(differential.diseases.size()), std::to_string(differential.findings.size())}),
      false, pasteNoticeSource};
  if (!differential.coexist && priorLeft(differential) > 0 &&
      std::ranges::none_of(differential.findings, [](const Finding& finding) { return finding.other.has_value(); }))
    state.notice->text =
        say(Str::summaryValue,
            {state.notice->text, say(Str::otherNeedsCells, {percentText(Probability(priorLeft(differential)))})});
  state.screen = Screen::view;
  state.enlarged.reset();
  // Mistyped text gives way to what was pasted over it.
  std::erase_if(state.drafts, [&](const Draft& draft) {
    const Slot slot = draft.field;
    return isInDifferential(slot.field) &&
           (slot == pasted.corner || !exists(*after, slot) ||
            (!holdsText(slot.field) && storedValue(*after, slot) != storedValue(state.document, slot)));
  });
  restructure(state, [&](Document& document) { document = std::move(*after); });
}

} // namespace bayeside
