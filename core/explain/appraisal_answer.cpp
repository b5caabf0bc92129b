#include "core/explain/appraisal_answer.hpp"

#include <cmath>

#include "core/base/unicode.hpp"
#include "core/probability/wording.hpp"
#include "core/study/suggestions.hpp"

namespace bayeside {
namespace {

// Beside the answer, since the wrong choice here gives a wrong answer that looks right.
RichText diseaseNote(const Cohort& cohort, const Picks& picks) {
  std::vector<std::string> names;
  for (const Level& level : cohort.profile(cohort.find(picks.reference).value_or(0)).levels())
    if (statusOf(picks, level) == Status::sick) names.push_back(shortened(level.name, longestNameShown / 2));
  return compose(Str::diseaseIs, {shortened(picks.reference, longestNameShown / 2), strong(listText(names))});
}

// Such as −999, far from every other score.
void cautionAboutCodes(Answer& answer, const Profile& profile, const ScoreRange& range) {
  for (const double end : {profile.lowest(), profile.highest()}) {
    const bool isOutlier = end < range.low || end > range.high;
    if (isOutlier && std::abs(end) >= (end < 0 ? 9 : 99) &&
        exactText(std::abs(end)).find_first_not_of('9') == std::string::npos)
      answer.cautions.insert(answer.cautions.begin(), say(Str::mayBeCode, {scoreText(end)}));
  }
}

} // namespace

Answer answerOf(const Appraisal& appraisal, const Case& subject) {
  const Study& study = *appraisal.study;
  Answer answer = answerOf(subject, true);
  if (const auto accuracy = accuracyOf(subject.test().performance)) {
    std::erase_if(answer.terms,
                  [](const Term& term) { return term.label != Str::lrPositive && term.label != Str::lrNegative; });
    answer.terms.insert(answer.terms.begin(),
                        {{Str::sensitivity, Str::sensitivityGloss, percentText(accuracy->sensitivity), Groups::sick},
                         {Str::specificity, Str::specificityGloss, percentText(accuracy->specificity), Groups::well}});
  }
  answer.terms.insert(answer.terms.begin(), {Str::priorShort, Str::priorGloss, percentText(subject.prior())});
  // These come and go as a cut-off passes the last patient, and would move the figure that is being dragged.
  if (appraisal.marker()) answer.cautions.clear();
  if (appraisal.marker() && subject.test().optimistic) answer.cautions.push_back(say(Str::optimisticCaution));

  // The same interval as in the forest plot, which differs from a work-up's where a cell is empty.
  const Outcomes* counts = appraisal.counts();
  const auto posterior =
      counts ? posteriorOf(*counts, subject.test().result.value_or(Result{}), subject.prior(), study.methods)
             : std::unexpected(Str::undefined);
  if (const auto limits = posterior ? posterior->limits : std::nullopt)
    answer.notes = {intervalNote({Probability(limits->low), Probability(limits->high)})};
  if (study.source == StudySource::table && study.counts == Study{}.counts)
    answer.notes.push_back(compose(Str::countsAreMadeUp));
  if (appraisal.cohort && appraisal.marker())
    cautionAboutCodes(answer, appraisal.cohort->profile(appraisal.finding.gathered->query().finding.column),
                      appraisal.marker()->range());
  if (appraisal.cohort) answer.notes.push_back(diseaseNote(*appraisal.cohort, study.picks));
  return answer;
}

std::string pText(double p) { return p < 1e-300 ? say(Str::tinyP) : numberText(p, 2); }

std::string limitsText(const Limits& limits, std::string (*wording)(double)) {
  return say(Str::fromTo, {wording(limits.low), wording(limits.high)});
}

} // namespace bayeside
