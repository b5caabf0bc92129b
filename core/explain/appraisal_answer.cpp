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

// Rules are told apart by 98.5% against 99.4%, which two digits would hide.
std::string freeText(double share) {
  return share > 0.1 && share < 0.9994 ? fieldPercent(Probability(std::round(1000 * share) / 1000))
                                       : percentText(Probability(share));
}

Answer answerAboutRule(const Appraisal& appraisal, const Tally& tally, const Case& subject) {
  const Outcomes& counts = *appraisal.counts();
  const Merit& merit = appraisal.validation->merit;
  const auto people = [&](Groups groups) { return countText(counts.of(groups)); };
  const auto share = [&](Groups part, Groups whole) {
    return percentText(Probability(counts.of(part) / counts.of(whole)));
  };
  const std::string cutoff = fieldPercent(Probability(tally.cutoffs.front()));
  const Measure free = shareOf(counts, Groups::tn, Groups::negative, appraisal.study->methods);
  Answer answer{.number = free ? freeText(free->value) : say(Str::noAnswer),
                .caption = !free ? say(Str::noneIsLowRisk)
                                 : say(appraisal.isSimulated() ? Str::simulatedRuleCaption : Str::ruleCaption,
                                       {subject.condition()}),
                .sentence = free
                                ? compose(Str::ruleSentence, {strong(share(Groups::negative, Groups::everyone)), cutoff,
                                                              people(Groups::negative), people(Groups::everyone),
                                                              people(Groups::tn), subject.condition()})
                                : compose(Str::nobodyLowRisk, {cutoff}),
                .cautions = {},
                .terms = {{Str::rocArea, Str::rocAreaGloss, areaText(merit.area.value)},
                          {Str::brier, Str::brierGloss, numberText(merit.brier, 3)},
                          {Str::sensitivity, Str::sensitivityGloss, share(Groups::tp, Groups::sick), Groups::sick},
                          {Str::specificity, Str::specificityGloss, share(Groups::tn, Groups::well), Groups::well}},
                .isKnown = free.has_value(),
                .about = Groups::well};
  constexpr std::size_t mostNotes = 3;
  answer.cautions = appraisal.validation->notes;
  answer.cautions.resize(std::min(answer.cautions.size(), mostNotes));
  if (tally.test.optimistic) answer.cautions.push_back(say(Str::optimisticCaution));
  if (const auto limits = free ? free->limits : std::nullopt)
    answer.notes.push_back(compose(Str::ruleInterval, {strong(freeText(limits->low)), strong(freeText(limits->high)),
                                                       people(Groups::fn), people(Groups::sick), subject.condition()}));
  constexpr std::array schemes{Str::byCrossValidation, Str::byHoldOut, Str::bySecondFile};
  RichText method = diseaseNote(*appraisal.cohort, appraisal.study->picks);
  method.emplace_back(
      " " + say(schemes[std::to_underlying(appraisal.study->derivation.protocol.scheme)], {appraisal.judged->name()}));
  answer.notes.push_back(std::move(method));
  return answer;
}

Answer answerAboutTest(const Appraisal& appraisal, const Case& subject) {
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

} // namespace

Answer answerOf(const Appraisal& appraisal, const Case& subject) {
  const auto& tally = appraisal.finding.tally;
  Answer answer =
      appraisal.validation && tally ? answerAboutRule(appraisal, *tally, subject) : answerAboutTest(appraisal, subject);
  if (const auto column = appraisal.cohort ? constantReference(*appraisal.cohort) : std::nullopt)
    answer.cautions.push_back(say(Str::referenceIsConstant, {appraisal.cohort->table().columns[*column].name}));
  if (appraisal.isSimulated()) answer.notes.push_back(compose(simulationNote(*appraisal.study)));
  return answer;
}

Str simulationNote(const Study& study) { return study.usesExample ? Str::simulatedIllustrative : Str::simulatedNote; }

std::string areaText(double area) {
  return area > 0.999 && area < 1 ? say(Str::moreThan, {"0.999"}) : numberText(area, 3);
}

std::string pText(double p) { return p < 1e-300 ? say(Str::tinyP) : numberText(p, 2); }

std::string limitsText(const Limits& limits, std::string (*wording)(double)) {
  return say(Str::fromTo, {wording(limits.low), wording(limits.high)});
}

} // namespace bayeside
