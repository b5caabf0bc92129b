#include "core/explain/appraisal.hpp"

#include <utility>

#include "core/probability/wording.hpp"
#include "core/study/suggestions.hpp"

namespace bayeside {
namespace {

// A frame asks several times, and a drag of the cut-off changes neither the curves nor their patients.
std::shared_ptr<const Marker> markerOf(const Curves& curves) {
  thread_local Curves latest;
  thread_local std::shared_ptr<const Marker> marker;
  const Curves wanted{curves.bells, curves.seed, curves.patients};
  if (std::exchange(latest, wanted) == wanted && marker) return marker;
  if (curves.seed == 0) return marker = std::make_shared<const Marker>(curves.bells);
  auto scores = std::make_shared<const Scores>(
      simulate(curves.bells, static_cast<std::size_t>(curves.patients), static_cast<std::uint32_t>(curves.seed)));
  return marker = std::make_shared<const Marker>(std::move(scores), curves.bells.direction(), true);
}

Counted countedFrom(const Study& study) {
  if (study.source == StudySource::curves)
    return {.tally = tallyOfMarker(say(study.isSimulated() ? Str::simulatedTest : Str::madeUpTest),
                                   markerOf(study.curves), study.curves.cutoffs)};
  const StudyCounts counts{study.counts};
  const auto sound = checkConsistent(counts);
  return {.tally = Tally{study.name, {.performance = counts, .name = study.name, .source = study.name}},
          .obstacle = sound ? "" : sound.error().message};
}

Counted countedIn(const Cohort& cohort, const Picks& picks, const FindingPick& pick) {
  const auto reference = cohort.find(picks.reference);
  const auto column = cohort.find(pick.column);
  if (!reference) return {.obstacle = say(Str::noReferenceColumn)};
  if (!column) return {.obstacle = say(Str::chooseFinding)};
  const Profile& profile = cohort.profile(*column);
  Query query{{*reference, &cohort.profile(*reference)},
              {},
              {*column, isReadAsLevels(profile, pick.readAs) ? &profile : nullptr}};
  query.finding.readsLimits = query.finding.levels == nullptr && pick.readAs == ReadAs::numbersAndLimits;
  for (const Level& level : query.reference.levels->levels()) query.statuses.push_back(statusOf(picks, level));

  Counted counted{cohort.gather(query)};
  if (counted.isWorking()) return counted;
  const Sample& sample = counted.gathered->sample();
  if (sample.withWords > 0 && pick.readAs != ReadAs::numbersWithoutWords)
    counted.obstacle = wordsComplaint(cohort.table(), *column, sample);
  else if (const auto sound = checkGroups(cohort.table(), query, sample.scores.front()); !sound)
    counted.obstacle = sound.error().message;
  else if (query.finding.levels)
    counted.tally = tallyOfLevels(pick.column, profile, sample.scores.front(), pick.positive);
  else counted.tally = tallyOfMarker(pick.column, counted.gathered->marker(pick.direction), pick.cutoffs);
  if (auto& tally = counted.tally) {
    tally->test.name = labelledIfSimulated(cohort, tally->test.name);
    tally->test.source = labelledIfSimulated(cohort, pick.column);
  }
  return counted;
}

// The first finding's scores are divided by the second's result, so that a drag of its cut-off sorts nothing.
void addJoint(Appraisal& appraisal, const Document& document, const Cohort& cohort, const Tally& first,
              const Tally& second) {
  const FindingColumn other = appraisal.second.gathered->query().finding;
  Query query = appraisal.finding.gathered->query();
  query.divider = other;
  query.dividerRule = second.rule;
  const auto gathered = cohort.gather(query);
  if (!gathered->isFinished()) {
    appraisal.progress = gathered->progress();
    return;
  }
  const auto testOf = [](const Tally& tally, FindingColumn column) {
    return Test{.performance = {}, .name = nameWithRule(tally, column.levels), .optimistic = tally.isRuleOptimistic};
  };
  Joint joint{{}, scenarioWith(document, {})};
  for (std::size_t side = 0; side < 2; ++side) {
    const Scores& scores = gathered->sample().scores[side];
    const ByStatus positives = positivesBy(first.rule, scores);
    joint.counts[side] = positives;
    joint.counts[2 + side] = {scores.total().sick - positives.sick, scores.total().well - positives.well};
  }
  joint.scenario.tests = {testOf(first, query.finding), testOf(second, other)};
  if (const auto sound = setJointCounts(joint.scenario, 1, joint.counts); !sound) {
    appraisal.second.obstacle = sound.error().message;
    return;
  }
  joint.scenario.tests[0].source = first.test.source;
  joint.scenario.tests[1].source = second.test.source;
  appraisal.joint = std::move(joint);
}

void addFile(Appraisal& appraisal, const Document& document, const Cohort& cohort) {
  const Picks& picks = document.study.picks;
  appraisal.finding = countedIn(cohort, picks, picks.finding);
  if (appraisal.finding.tally && !picks.second.column.empty())
    appraisal.second = countedIn(cohort, picks, picks.second);
  for (const Counted* counted : {&appraisal.finding, &appraisal.second})
    if (counted->isWorking()) appraisal.progress = counted->gathered->progress();
  if (const auto &first = appraisal.finding.tally, &second = appraisal.second.tally; first && second)
    addJoint(appraisal, document, cohort, *first, *second);
}

void addRule(Appraisal& appraisal, const Deriver* deriver) {
  const Study& study = *appraisal.study;
  const auto* outcome = deriver ? deriver->outcome() : nullptr;
  if (!appraisal.cohort->find(study.picks.reference)) appraisal.finding.obstacle = say(Str::noReferenceColumn);
  else if (outcome && !*outcome && deriver->isCurrent()) appraisal.finding.obstacle = outcome->error().message;
  else if (deriver && !deriver->isWorking() && (!outcome || !*outcome))
    appraisal.finding.obstacle = say(Str::workStopped);
  if (!outcome || !*outcome || !appraisal.finding.obstacle.empty()) return;
  const Validation& validation = **outcome;
  const Deriver::Task& task = deriver->finished();
  appraisal.validation = &validation;
  appraisal.judged = (task.second ? task.second : task.cohort).get();
  appraisal.isOutdated = !deriver->isCurrent();
  const Cutoffs& own = study.derivation.lowRisk;
  Tally& tally = appraisal.finding.tally.emplace(
      tallyOfMarker(ruleNameFor(appraisal.isSimulated()), validation.marker,
                    own.values.empty() ? Cutoffs{{validation.usualCutoff}, true} : own));
  tally.test.source = tally.name;
  tally.test.name =
      say(Str::branchDescription, {tally.name, say(Str::riskCutoff, {fieldPercent(Probability(tally.cutoffs[0]))})});
}

} // namespace

std::string labelledIfSimulated(const Cohort& cohort, const std::string& name) {
  return cohort.table().isSimulated ? say(Str::summaryValue, {say(Str::simulatedWord), name}) : name;
}

std::string ruleNameFor(bool isSimulated) { return say(isSimulated ? Str::simulatedRuleName : Str::ruleName); }

const Outcomes* Appraisal::counts() const {
  const auto* counted = finding.tally ? std::get_if<StudyCounts>(&finding.tally->test.performance) : nullptr;
  return counted ? &counted->counts : nullptr;
}

Appraisal appraise(const Document& document, const Cohort* cohort, const Deriver* deriver) {
  const Study& study = document.study;
  Appraisal appraisal{&study, study.source == StudySource::file ? cohort : nullptr};
  if (study.source != StudySource::file) appraisal.finding = countedFrom(study);
  else if (!cohort) appraisal.finding.obstacle = say(Str::noFileOpen);
  else if (study.derives()) addRule(appraisal, deriver);
  else addFile(appraisal, document, *cohort);
  // A rule is there to rule out.
  const Result result = study.derives() ? Result::negative : study.result;
  if (auto& tally = appraisal.finding.tally)
    tally->test.result = std::to_underlying(result) < resultCount(tally->test.performance) ? result : Result{};

  const auto* stakes = std::get_if<Stakes>(&document.scenario.thresholds);
  const Probability prior = document.scenario.prior;
  appraisal.errorCosts = {prior.value() * (stakes ? stakes->benefit : study.missCost),
                          prior.complement().value() * (stakes ? stakes->harm : 1)};
  return appraisal;
}

Scenario scenarioWith(const Document& document, const Test& test) {
  const Scenario& scenario = document.scenario;
  return {scenario.prior, {test}, scenario.population, scenario.condition};
}

bool isReadAsLevels(const Profile& profile, ReadAs readAs) {
  return profile.holdsCategories() &&
         (!profile.holdsNumbers() || profile.levels().size() == 2 || readAs == ReadAs::categories);
}

} // namespace bayeside
