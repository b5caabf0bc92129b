#include "core/state/appraising.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/document/pasted_counts.hpp"
#include "core/learning/selection.hpp"
#include "core/probability/wording.hpp"
#include "core/state/editing.hpp"
#include "core/study/suggestions.hpp"

namespace bayeside {
namespace {

bool isCutoff(Field field) { return field >= Field::cutoff && field <= Field::cutPoints; }

} // namespace

void setStudy(State& state, Study study) {
  if (study.counts != state.document.study.counts) dropDrafts(state, isStudyCount);
  dropDrafts(state, isCutoff);
  state.notice.reset();
  editDocument(state, [&](Document& document) { document.study = std::move(study); });
}

Lock lockBetween(const Study& before, Study after) {
  if (std::exchange(after.result, before.result) != before.result && after == before) return Lock::result;
  after.cutoffs() = before.cutoffs();
  after.derivation.lowRisk = before.derivation.lowRisk;
  after.derivation.showsApparent = before.derivation.showsApparent;
  return after == before ? Lock::thresholds : Lock::test;
}

void pasteCounts(State& state, std::string_view text, Field corner) {
  Study study = state.document.study;
  const auto counts = readPastedCounts(text, study.counts, specOf(corner).group);
  if (!counts) {
    state.notice = {say(Str::tableNotRead, {counts.error().message}), true, countsNoticeSource};
    return;
  }
  study.counts = counts->counts;
  dropDrafts(state, isStudyCount);
  setStudy(state, std::move(study));
  std::string reading =
      say(Str::countsPasted, {countText(counts->counts.of(Groups::sick)), countText(counts->counts.of(Groups::well))});
  if (!counts->disease.empty() || !counts->positive.empty()) {
    const auto named = [](const std::string& heading) {
      return heading.empty() ? say(Str::unheaded) : say(Str::quoted, {shortened(heading, longestNameShown)});
    };
    reading = say(Str::headingsTaken, {named(counts->disease), named(counts->positive), reading});
  }
  state.notice = {reading, false, countsNoticeSource};
}

void setCohort(State& state, const action::SetCohort& set) {
  using enum action::SetCohort::Purpose;
  Study study = state.document.study;
  state.loading.reset();
  if (set.purpose == second) {
    // The cut-off was set before these patients were seen.
    Cutoffs& lowRisk = study.derivation.lowRisk;
    if (!std::exchange(state.secondCohort, set.cohort)) lowRisk.prespecified = !lowRisk.values.empty();
    setStudy(state, std::move(study));
    return;
  }
  // Closing the simulated patients brings back the file that they stood in for.
  if (set.cohort || !study.usesExample) {
    state.cohort = set.cohort;
    if (set.purpose == first) state.secondCohort.reset();
  }
  if (set.purpose == first) state.browsing.encoding = 0;
  // A lesson may have been opened while a long file was loading. Its document is not the user's.
  if (state.exercise) return;
  // The example's card would call these patients simulated.
  if (std::exchange(study.usesExample, false)) state.example = nullptr;
  if (state.cohort) suggest(study.picks, *state.cohort);
  setStudy(state, std::move(study));
}

void fitToCohort(State& state) {
  Study& study = state.document.study;
  if (study.source != StudySource::file || !state.patients()) return;
  fit(study.picks, *state.patients());
  if (study.derives()) fit(study.derivation.recipe, *state.patients());
}

bool hasUnusableCount(const State& state) {
  return state.document.study.source == StudySource::table && std::ranges::any_of(state.drafts, [](const Draft& draft) {
           return draft.error && isStudyCount(draft.field.field);
         });
}

} // namespace bayeside
