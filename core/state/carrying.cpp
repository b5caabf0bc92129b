#include "core/state/carrying.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/unicode.hpp"
#include "core/diagnosis/ties.hpp"
#include "core/learning/selection.hpp"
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

// With one count changed, or some in each other's places. Two tests on the same patients differ in two.
bool isCorrected(const Test& old, const Test& added) {
  const auto* before = std::get_if<StudyCounts>(&old.performance);
  const auto* after = std::get_if<StudyCounts>(&added.performance);
  if (!before || !after) return false;
  const auto cells = [](const Outcomes& counts) { return std::array{counts.tp, counts.fp, counts.fn, counts.tn}; };
  const auto isKept = [&](Groups group) { return before->counts.of(group) == after->counts.of(group); };
  return std::ranges::count_if(fourGroups, isKept) == 3 ||
         std::ranges::is_permutation(cells(before->counts), cells(after->counts));
}

// Whether an earlier test is the same evidence, though its counts were corrected or its cut-off has moved.
bool isSameEvidence(const Test& old, const Test& added, StudySource from) {
  if (from == StudySource::curves) return old.name == added.name && old.performance == added.performance;
  if (from == StudySource::table && isCorrected(old, added)) return true;
  return !added.source.empty() && (old.source.empty() ? old.name == added.name : old.source == added.source);
}

// Ties to the old test end as they do when it is removed.
void replaceTest(Document& document, std::size_t place, Test test) {
  auto& tests = document.scenario.tests;
  tests.insert(tests.begin() + static_cast<std::ptrdiff_t>(place) + 1, std::move(test));
  for (Test& each : tests)
    if (each.tie && each.tie->other > place) ++each.tie->other;
  remove(document, {List::tests, place});
}

// What the user has said of this patient and this test in Work-up stays, unless they have said otherwise in Data.
Test withEntriesOf(const Test& old, Test test, const Study& study) {
  test.cost = old.cost;
  // A name that the page gave is the source, or ends in a cut-off that may have moved.
  if (!old.name.empty() && old.name != old.source && !old.name.ends_with(')')) test.name = old.name;
  const bool hasChosenResult = !study.derives() && (study.result != Result{} || old.performance == test.performance);
  if (!hasChosenResult && resultCount(old.performance) == resultCount(test.performance)) test.result = old.result;
  return test.result ? forOtherViews(std::move(test)) : test;
}

std::string carry(Document& document, std::vector<Test> added, View view) {
  auto& tests = document.scenario.tests;
  const bool isUntouched = tests == openingDocument().scenario.tests;
  std::vector<std::size_t> same;
  for (std::size_t old = 0; old < tests.size(); ++old)
    if (std::ranges::any_of(added,
                            [&](const Test& test) { return isSameEvidence(tests[old], test, document.study.source); }))
      same.push_back(old);
  const auto saying = [&](Str phrase, std::size_t old) {
    return say(phrase, {shortened(testName(document.scenario, old), longestNameShown)});
  };
  std::string said = same.empty() || isUntouched ? "" : saying(Str::testUpdated, same.front());

  if (view == View::test) {
    if (std::erase(same, 0U) == 0 && !isUntouched) said = saying(Str::testReplaced, 0);
    replaceTest(document, 0, added.front());
  } else if (added.size() == 1 && !same.empty()) {
    replaceTest(document, same.front(), withEntriesOf(tests[same.front()], added.front(), document.study));
    same.erase(same.begin());
  } else {
    // Nobody means the made-up test that the page opens with to be part of their work-up.
    if (isUntouched) same = {0};
    else if (same.empty() && tests.front().source.empty() && tests.front().name.empty() && tests.front().result)
      said = saying(Str::testStillCounts, 0);
    const std::size_t first = tests.size();
    for (Test& test : added) {
      if (test.tie) test.tie->other += first;
      tests.push_back(std::move(test));
    }
  }
  for (; !same.empty(); same.pop_back()) remove(document, {List::tests, same.back()});
  return said;
}

// A rule has the evidence of the findings that it was learnt from, so it stands for them. Gives their names.
std::vector<std::string> tieToRule(Document& document, const Cohort& cohort) {
  Scenario& scenario = document.scenario;
  const auto rule = std::ranges::find(scenario.tests, ruleNameFor(cohort.table().isSimulated), &Test::source);
  if (rule == scenario.tests.end()) return {};
  std::vector<std::size_t> inputs;
  for (const std::string& column : chosenFindings(document.study, cohort)) {
    const auto input = std::ranges::find(scenario.tests, labelledIfSimulated(cohort, column), &Test::source);
    if (input == scenario.tests.end()) continue;
    input->tie.reset();
    inputs.push_back(static_cast<std::size_t>(input - scenario.tests.begin()));
  }
  std::vector<std::string> names;
  for (const std::size_t input : inputs) {
    setTie(scenario, input, Tie{Tie::Kind::countsAsOne, static_cast<std::size_t>(rule - scenario.tests.begin())});
    if (scenario.tests[input].tie) names.push_back(testName(scenario, input));
  }
  return names;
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
    if (const auto tied = appraisal.cohort ? tieToRule(document, *appraisal.cohort) : std::vector<std::string>{};
        !tied.empty())
      said = say(Str::ruleHasFindings, {listText(tied)});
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
