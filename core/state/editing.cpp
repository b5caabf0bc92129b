#include "core/state/editing.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/base/unicode.hpp"
#include "core/diagnosis/dependence.hpp"
#include "core/document/slots.hpp"

namespace bayeside {

namespace {

auto* findDraft(auto& state, Slot slot) {
  const auto found = std::ranges::find(state.drafts, slot, &Draft::field);
  return found == state.drafts.end() ? nullptr : &*found;
}

Draft& draftFor(State& state, Slot slot) {
  if (Draft* draft = findDraft(state, slot)) return *draft;
  return state.drafts.emplace_back(Draft{.field = slot, .text = contentOf(state, slot).text});
}

std::optional<double> shownValue(const State& state, Slot slot) {
  const Draft* draft = findDraft(state, slot);
  return draft ? draft->value : storedValue(state.document, slot);
}

// A cut-off that was never set follows the optimum.
std::optional<double> valueInUse(const State& state, Slot slot) {
  const auto stored = storedValue(state.document, slot);
  if (stored || slot.field < Field::cutoff || slot.field > Field::lowRisk) return stored;
  const Appraisal appraisal = appraisalOf(state);
  const auto& tally = (slot.field == Field::secondCutoff ? appraisal.second : appraisal.finding).tally;
  return tally && tally->marker ? std::optional(tally->cutoffs.front()) : std::nullopt;
}

Ladder ladderOfStudy(const State& state, Field field) {
  if (field == Field::cutoff) {
    const Appraisal appraisal = appraisalOf(state);
    const ScoreRange range = appraisal.marker() ? appraisal.marker()->range() : ScoreRange{};
    return Ladder::across(range.low, range.high, range.step(250));
  }
  const auto [lowest, highest, isWhole] = specOf(field).bounds;
  return field <= Field::wellSpread ? Ladder::across(lowest, highest, {}) : Ladder::ofRatios(lowest, highest, isWhole);
}

bool feedsTheStudy(const Study& study, Field field) {
  if (const bool isOfRule = field == Field::lowRisk || field == Field::cutPoints; isOfRule || study.derives())
    return isOfRule && study.derives();
  if (!isInStudy(field)) return field == Field::prior || field == Field::condition;
  if (field <= Field::studyName) return study.source == StudySource::table;
  return field >= Field::cutoff ? study.source != StudySource::table : study.source == StudySource::curves;
}

// A field of one form has just replaced the test.
void afterNewTest(State& state, Document& next, Slot slot, Form form) {
  // Counts do not follow from any other form.
  if (slot.row == 0 && (next.display.form == Form::counts || next.view == View::workup)) next.display.form = form;
  if (state.browsing.openTest == slot.row) state.browsing.openForm.reset();
  std::erase_if(state.drafts, [&](const Draft& draft) {
    return draft.field.row == slot.row && formWith(draft.field.field).value_or(form) != form;
  });
}

// The fields of a bundle are stored together, so one edit can complete or mend the others.
void applyNumber(State& state, Draft& edited) {
  const Slot slot = edited.field;
  const std::vector<Slot> bundle = bundleOf(state.document, slot);
  std::vector<double> values;
  for (const Slot member : bundle) {
    if (Draft* draft = findDraft(state, member); draft && draft->value) draft->error.reset();
    if (const auto value = shownValue(state, member)) values.push_back(*value);
  }
  if (values.size() < bundle.size() && !mayBeBlank(slot.field)) return;
  Document next = state.document;
  if (const auto stored = store(next, slot, values); !stored) {
    edited.error = stored.error().withoutPlace();
    return;
  }
  if (const auto form = formWith(slot.field)) afterNewTest(state, next, slot, *form);
  changeDocument(state, std::move(next), slot);
  for (Draft& draft : state.drafts) draft.applied = draft.applied || std::ranges::contains(bundle, draft.field);
}

void applyText(State& state, Draft& draft) {
  auto text = readName(draft.text, draft.field.field);
  Document next = state.document;
  const auto stored = text ? storeText(next, draft.field, std::move(*text)) : std::unexpected(text.error());
  draft.applied = stored.has_value();
  if (stored) changeDocument(state, std::move(next), draft.field);
  else draft.error = stored.error().message;
}

void applyDraft(State& state, Draft& draft) {
  const Field field = draft.field.field;
  draft.value.reset();
  draft.error.reset();
  draft.applied = false;
  if (holdsText(field)) {
    applyText(state, draft);
    return;
  }
  if (!mayBeBlank(field) || !trimmed(draft.text).empty()) {
    const auto value = readNumber(field, draft.text, BareNumber::percent);
    if (!value) {
      draft.error = value.error().message;
      return;
    }
    draft.value = *value;
  }
  applyNumber(state, draft);
}

void dropAppliedDrafts(State& state) {
  std::erase_if(state.drafts, [](const Draft& draft) { return draft.applied; });
}

// Text left in another view, or in a form that was abandoned, holds nothing up.
bool feedsTheView(const State& state, Slot slot) {
  const Field field = slot.field;
  const View view = state.document.view;
  if (view == View::network || isInNetwork(field)) return view == View::network && isInNetwork(field);
  if (view == View::data) return feedsTheStudy(state.document.study, field);
  if (isInStudy(field)) return false;
  if (isInWorkbench(field) && field > Field::rangeHigh) return false;
  if (isInDifferential(field) != (view == View::differential)) return false;
  if (view == View::test && (isInWorkup(field) || slot.row > 0)) return false;
  const auto form = formWith(field);
  return !form || form == shownForm(state, slot.row);
}

} // namespace

FieldContent contentOf(const State& state, Slot slot) {
  if (const Draft* draft = findDraft(state, slot))
    return {draft->text, draft->value, draft->settled ? draft->error : std::nullopt};
  if (holdsText(slot.field)) return {storedText(state.document, slot), std::nullopt, std::nullopt};
  const auto value = valueInUse(state, slot);
  return {value ? fieldText(slot.field, *value) : "", value, std::nullopt};
}

std::optional<Slot> fieldToFix(const State& state) {
  for (const Draft& draft : state.drafts) {
    if (draft.applied || !draft.settled || !feedsTheView(state, draft.field)) continue;
    if (draft.error) return draft.field;
    for (const Slot member : bundleOf(state.document, draft.field))
      if (const FieldContent content = contentOf(state, member); !content.value || content.error) return member;
    return draft.field;
  }
  return std::nullopt;
}

bool isBeingTyped(const State& state) { return !std::ranges::all_of(state.drafts, &Draft::settled); }

Ladder ladderFor(const State& state, Slot slot) {
  const Field field = slot.field;
  if (specOf(field).kind == FieldKind::probability) return Ladder::ofProbabilities();
  if (isInStudy(field)) return ladderOfStudy(state, field);
  if (specOf(field).kind == FieldKind::covariance) {
    const auto pair = Pair::of(state.document.scenario, slot.row);
    const auto bounds =
        pair ? pair->bounds(field == Field::covarianceSick ? &ByStatus::sick : &ByStatus::well) : CovarianceBounds{};
    return Ladder::throughZero(bounds.lowest, bounds.highest);
  }
  if (field != Field::lrPositive && field != Field::lrNegative) return Ladder::ofRatios();
  const double other =
      shownValue(state, {field == Field::lrPositive ? Field::lrNegative : Field::lrPositive, slot.row}).value_or(1);
  const bool above = other == 1 ? field == Field::lrPositive : other < 1;
  return above ? Ladder::ofRatiosAboveOne() : Ladder::ofRatiosBelowOne();
}

void dropDrafts(State& state, bool (*isReplaced)(Field)) {
  std::erase_if(state.drafts, [&](const Draft& draft) { return isReplaced(draft.field.field); });
}

void typeInto(State& state, Slot slot, std::string text) {
  Draft& draft = draftFor(state, slot);
  const bool continues = text.starts_with(draft.text) || draft.text.starts_with(text);
  if (!continues || !state.beforeTyping) state.beforeTyping = state.document;
  draft.text = std::move(text);
  draft.settled = draft.settled && !draft.applied;
  const bool wasComplaining = draft.settled;
  applyDraft(state, draft);
  if (wasComplaining && draftFor(state, slot).error) settle(state, slot);
}

void settle(State& state, Slot slot) {
  Draft* draft = findDraft(state, slot);
  if (!draft) return;
  draft->settled = true;
  if (draft->error && state.beforeTyping) changeDocument(state, *state.beforeTyping, slot);
  if (!draft->error) state.beforeTyping.reset();
}

void commit(State& state, Slot slot) {
  settle(state, slot);
  dropAppliedDrafts(state);
  state.beforeTyping.reset();
  if (state.gesture == slot) state.gesture.reset();
}

void slide(State& state, Slot slot, double value) {
  state.beforeTyping.reset();
  Draft& draft = draftFor(state, slot);
  draft.text = fieldText(slot.field, value);
  draft.settled = true;
  applyDraft(state, draft);
  dropAppliedDrafts(state);
}

} // namespace bayeside
