#include "core/state/editing.hpp"

#include <algorithm>

namespace bayeside {
namespace {

auto* findDraft(auto& state, Field field) {
  const auto found = std::ranges::find(state.drafts, field, &Draft::field);
  return found == state.drafts.end() ? nullptr : &*found;
}

Draft& draftFor(State& state, Field field) {
  if (Draft* draft = findDraft(state, field)) return *draft;
  return state.drafts.emplace_back(Draft{.field = field, .text = contentOf(state, field).text});
}

auto& nameIn(auto& document, Field field) {
  return field == Field::condition ? document.scenario.condition : document.test().name;
}

std::optional<double> shownValue(const State& state, Field field) {
  const Draft* draft = findDraft(state, field);
  return draft ? draft->value : storedValue(state.document, field);
}

void setPerformance(Document& document, const Performance& performance) {
  Test& test = document.test();
  // The finding that was seen stays the result that was seen.
  const auto* finding = std::get_if<SingleRatio>(&test.performance);
  if (finding && formOf(performance) == Form::ratios) test.result = resultImpliedBy(finding->ratio);
  test.performance = performance;
  // Counts do not follow from any other form.
  if (document.display.form == Form::counts) document.display.form = formOf(performance);
}

// The fields of a form make a test together, so one edit can complete or mend the others.
void applyToTest(State& state, Form form, Draft& edited) {
  std::vector<double> values;
  for (const Field field : fieldsOf(form)) {
    if (Draft* draft = findDraft(state, field); draft && draft->value) draft->error.reset();
    if (const auto value = shownValue(state, field)) values.push_back(*value);
  }
  if (values.size() < fieldsOf(form).size()) return;
  const auto performance = makePerformance(form, values);
  if (!performance) {
    edited.error = performance.error().message;
    return;
  }
  Document next = state.document;
  setPerformance(next, *performance);
  changeDocument(state, std::move(next), edited.field);
  // What was typed in another form described the test that has just been replaced.
  std::erase_if(state.drafts, [&](const Draft& draft) { return formWith(draft.field).value_or(form) != form; });
  for (Draft& draft : state.drafts) draft.applied = draft.applied || formWith(draft.field) == form;
}

void applyDraft(State& state, Draft& draft) {
  draft.value.reset();
  draft.error.reset();
  draft.applied = false;
  Document next = state.document;
  if (specOf(draft.field).kind == FieldKind::name) {
    const auto name = readName(draft.text);
    if (name) nameIn(next, draft.field) = *name;
    else draft.error = name.error().message;
  } else if (const auto value = readNumber(draft.field, draft.text, BareNumber::percent)) {
    draft.value = *value;
    if (const auto form = formWith(draft.field)) {
      applyToTest(state, *form, draft);
      return;
    }
    if (draft.field == Field::prior) next.scenario.prior = Probability(*value);
    else next.scenario.population = *value;
  } else {
    draft.error = value.error().message;
  }
  draft.applied = !draft.error;
  changeDocument(state, std::move(next), draft.field);
}

void dropAppliedDrafts(State& state) {
  std::erase_if(state.drafts, [](const Draft& draft) { return draft.applied; });
}

} // namespace

FieldContent contentOf(const State& state, Field field) {
  if (const Draft* draft = findDraft(state, field))
    return {draft->text, draft->value, draft->settled ? draft->error : std::nullopt};
  if (specOf(field).kind == FieldKind::name) return {nameIn(state.document, field), std::nullopt, std::nullopt};
  const auto value = storedValue(state.document, field);
  return {value ? fieldText(field, *value) : "", value, std::nullopt};
}

std::optional<Field> fieldToFix(const State& state) {
  const Form shown = state.document.display.form;
  for (const Draft& draft : state.drafts) {
    if (draft.applied || !draft.settled || formWith(draft.field).value_or(shown) != shown) continue;
    if (draft.error) return draft.field;
    for (const Field field : fieldsOf(shown))
      if (const FieldContent content = contentOf(state, field); !content.value || content.error) return field;
    return draft.field;
  }
  return std::nullopt;
}

Ladder ladderFor(const State& state, Field field) {
  if (specOf(field).kind == FieldKind::probability) return Ladder::ofProbabilities();
  if (field == Field::lr) return Ladder::ofRatios();
  const double other =
      shownValue(state, field == Field::lrPositive ? Field::lrNegative : Field::lrPositive).value_or(1);
  const bool above = other == 1 ? field == Field::lrPositive : other < 1;
  return above ? Ladder::ofRatiosAboveOne() : Ladder::ofRatiosBelowOne();
}

void typeInto(State& state, Field field, std::string text) {
  Draft& draft = draftFor(state, field);
  const bool continues = text.starts_with(draft.text) || draft.text.starts_with(text);
  if (!continues || !state.beforeTyping) state.beforeTyping = state.document;
  draft.text = std::move(text);
  draft.settled = draft.settled && !draft.applied;
  const bool wasComplaining = draft.settled;
  applyDraft(state, draft);
  if (wasComplaining && draftFor(state, field).error) settle(state, field);
}

void settle(State& state, Field field) {
  Draft* draft = findDraft(state, field);
  if (!draft) return;
  draft->settled = true;
  if (draft->error && state.beforeTyping) changeDocument(state, *state.beforeTyping, field);
  if (!draft->error) state.beforeTyping.reset();
}

void commit(State& state, Field field) {
  settle(state, field);
  dropAppliedDrafts(state);
  state.beforeTyping.reset();
  if (state.gesture == field) state.gesture.reset();
}

void slide(State& state, Field field, double value) {
  state.beforeTyping.reset();
  Draft& draft = draftFor(state, field);
  draft.text = fieldText(field, value);
  draft.settled = true;
  applyDraft(state, draft);
  dropAppliedDrafts(state);
}

} // namespace bayeside
