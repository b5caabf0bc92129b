#include "core/state/carrying.hpp"

#include <algorithm>
#include <utility>

#include "core/base/unicode.hpp"
#include "core/state/appraising.hpp"
#include "core/state/editing.hpp"

namespace bayeside {
namespace {

Test forOtherViews(Test test) {
  // A result that nobody in the study had would leave a work-up without an answer.
  if (!likelihoodRatio(test.performance, test.result.value_or(Result{}))) test.result.reset();
  // A link keeps a share and not its complement, so a curve's far tail must not round to certainty there.
  if (auto* accuracy = std::get_if<Accuracy>(&test.performance))
    for (Probability* share : {&accuracy->sensitivity, &accuracy->specificity})
      *share = Probability(std::min(share->value(), 1 - 1e-15));
  return test;
}

// Whether an earlier test is the same evidence, though its counts were corrected or its cut-off has moved.
bool isSameEvidence(const Test& old, const Test& added, const Study& study) {
  if (!old.source.empty() && !added.source.empty()) return old.source == added.source;
  const bool hasSameFigures = old.performance == added.performance;
  // Tables under two names may be alike by chance, but one without a name has only its counts to be known by.
  if (study.source == StudySource::table && study.name.empty()) return hasSameFigures;
  return old.name == added.name && (study.source != StudySource::curves || hasSameFigures);
}

// Ties to the old test end as they do when it is removed.
void replaceTest(Document& document, std::size_t place, Test test) {
  auto& tests = document.scenario.tests;
  tests.insert(tests.begin() + static_cast<std::ptrdiff_t>(place) + 1, std::move(test));
  for (Test& each : tests)
    if (each.tie && each.tie->other > place) ++each.tie->other;
  remove(document, {List::tests, place});
}

// What the user has said of this patient and this test in Work-up stays.
Test withEntriesOf(const Test& old, Test test) {
  test.cost = old.cost;
  if (resultCount(old.performance) == resultCount(test.performance)) test.result = old.result;
  return test.result ? forOtherViews(std::move(test)) : test;
}

std::string carry(Document& document, std::vector<Test> added, View view) {
  auto& tests = document.scenario.tests;
  const bool isUntouched = tests == openingDocument().scenario.tests;
  std::vector<std::size_t> same;
  for (std::size_t old = 0; old < tests.size(); ++old)
    if (std::ranges::any_of(added, [&](const Test& test) { return isSameEvidence(tests[old], test, document.study); }))
      same.push_back(old);
  const auto saying = [&](Str phrase, std::size_t old) {
    return say(phrase, {shortened(testName(document.scenario, old), longestNameShown)});
  };
  std::string said = same.empty() || isUntouched ? "" : saying(Str::testUpdated, same.front());

  if (view == View::test) {
    if (std::erase(same, 0U) == 0 && !isUntouched) said = saying(Str::testReplaced, 0);
    replaceTest(document, 0, added.front());
  } else if (added.size() == 1 && !same.empty()) {
    replaceTest(document, same.front(), withEntriesOf(tests[same.front()], added.front()));
    same.erase(same.begin());
  } else {
    // Nobody means the made-up test that the page opens with to be part of their work-up.
    if (isUntouched) same = {0};
    const std::size_t first = tests.size();
    for (Test& test : added) {
      if (test.tie) test.tie->other += first;
      tests.push_back(std::move(test));
    }
  }
  for (; !same.empty(); same.pop_back()) remove(document, {List::tests, same.back()});
  return said;
}

} // namespace

std::optional<std::string> useTest(State& state, const action::UseTest& use) {
  const Appraisal appraisal = appraisalOf(state);
  if (!appraisal.test() || appraisal.isOutdated || hasUnusableCount(state) || state.exercise) return std::nullopt;
  const std::vector<Test> tests = use.withSecond && appraisal.joint ? appraisal.joint->scenario.tests
                                                                    : std::vector{forOtherViews(*appraisal.test())};
  if (use.view == View::workup && state.document.scenario.tests.size() + tests.size() > mostTests) {
    state.notice = {say(Str::workupIsFull, {std::to_string(mostTests)}), true};
    return std::nullopt;
  }
  dropDrafts(state, [](Field field) { return specOf(field).rows == List::tests; });
  state.browsing.openForm.reset();
  state.example = nullptr;
  std::string said;
  editDocument(state, [&](Document& document) {
    said = carry(document, tests, use.view);
    if (const Outcomes* counts = appraisal.validation && use.view == View::test ? appraisal.counts() : nullptr) {
      document.scenario.prior = Probability(counts->of(Groups::sick) / counts->of(Groups::everyone));
      document.scenario.priorSpread = {};
      said = trimmed(say(Str::summaryValue, {said, say(Str::ruleUsed)}));
    }
    document.display.form = defaultDisplay(document.scenario).form;
    document.view = use.view;
  });
  return said;
}

} // namespace bayeside
