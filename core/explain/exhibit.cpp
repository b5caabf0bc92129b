#include "core/explain/exhibit.hpp"

#include "core/explain/appraisal_answer.hpp"

namespace bayeside {
namespace {

RichText whyNoTest(const Appraisal& appraisal) {
  const Study& study = *appraisal.study;
  if (study.source == StudySource::file && !appraisal.cohort) return compose(Str::noFileOpen);
  if (!study.derives()) return compose(appraisal.finding.isWorking() ? Str::sortingPatients : Str::seeTheStudy);
  return appraisal.finding.obstacle.empty() ? compose(Str::deriving) : RichText{appraisal.finding.obstacle};
}

} // namespace

Exhibit exhibitOf(const Document& document, bool concealed, const Cohort* cohort,
                  const std::shared_ptr<Reasoner>& follower, const Deriver* deriver) {
  Exhibit exhibit{document.view, Case(firstTestOf(document.scenario), concealed)};
  if (document.view == View::workup) {
    if (auto workup = Workup::of(document.scenario)) exhibit.workup = std::move(*workup);
    else exhibit.problem = workup.error().withoutPlace();
  } else if (document.view == View::differential) {
    if (auto ranking = rank(document.differential)) exhibit.weighing = {&document.differential, std::move(*ranking)};
    else exhibit.problem = ranking.error().withoutPlace();
  } else if (document.view == View::data) {
    if (const Test* test = exhibit.appraisal.emplace(appraise(document, cohort, deriver)).test())
      exhibit.subject = Case(scenarioWith(document, *test), concealed);
  } else if (document.view == View::network) {
    const auto reasoner = follower ? follower : std::make_shared<Reasoner>();
    reasoner->follow(document.consultation);
    if (!follower) reasoner->work(std::numeric_limits<double>::infinity());
    exhibit.reasoning = {&document.consultation, reasoner};
  } else {
    if (document.pinned) exhibit.pinned.emplace(firstTestOf(*document.pinned), concealed);
    for (const auto check : {checkPriorSpread, checkTests})
      if (const auto sound = check(exhibit.subject.scenario()); !sound) exhibit.problem = sound.error().withoutPlace();
    exhibit.isPartOfWorkup = document.scenario.tests.size() > 1;
  }
  return exhibit;
}

Answer answerOf(const Exhibit& exhibit) {
  const auto without = [&](Str number, Str caption, RichText sentence) {
    return Answer{.number = say(number),
                  .caption = say(caption, {exhibit.subject.condition()}),
                  .sentence = std::move(sentence),
                  .cautions = {},
                  .terms = {},
                  .isKnown = false};
  };
  if (!exhibit.problem.empty()) return without(Str::noAnswer, Str::inputsDoNotFit, {exhibit.problem});
  if (const auto& appraisal = exhibit.appraisal) {
    if (appraisal->test() && !exhibit.isConcealed()) return answerOf(*appraisal, exhibit.subject);
    if (appraisal->test()) return without(Str::concealed, Str::concealedData, compose(Str::concealedSentence));
    return without(Str::noAnswer, appraisal->study->derives() ? Str::noRuleYet : Str::noTestYet, whyNoTest(*appraisal));
  }
  if (exhibit.reasoning) {
    if (!exhibit.isConcealed()) return answerOf(*exhibit.reasoning);
    Answer answer = without(Str::concealed, Str::concealedDifferential, compose(Str::concealedSentence));
    answer.caption = answerOf(*exhibit.reasoning).caption;
    return answer;
  }
  if (exhibit.view != View::test && exhibit.isConcealed())
    return without(Str::concealed, exhibit.workup ? Str::concealedWorkup : Str::concealedDifferential,
                   compose(Str::concealedSentence));
  if (exhibit.workup) return answerOf(*exhibit.workup);
  if (exhibit.weighing) return answerOf(*exhibit.weighing);
  Answer answer = answerOf(exhibit.subject);
  if (exhibit.pinned) answer.notes.push_back(pinnedSummary(*exhibit.pinned));
  if (exhibit.isPartOfWorkup) answer.notes.push_back(compose(Str::firstTestOnly));
  return answer;
}

std::vector<Method> workingOf(const Exhibit& exhibit) {
  if (exhibit.isConcealed() || !exhibit.problem.empty() || exhibit.weighing || exhibit.reasoning) return {};
  if (exhibit.appraisal && (!exhibit.appraisal->test() || exhibit.appraisal->validation)) return {};
  return exhibit.workup ? workingOf(*exhibit.workup) : workingOf(exhibit.subject);
}

std::vector<std::string> inputLines(const Exhibit& exhibit) {
  if (exhibit.view == View::test) return {inputsText(exhibit.subject)};
  if (exhibit.appraisal && exhibit.appraisal->validation) return {exhibit.subject.test().name};
  if (const Test* test = exhibit.appraisal ? exhibit.appraisal->test() : nullptr)
    return {test->name.empty() ? inputsText(exhibit.subject)
                               : say(Str::listed, {test->name, inputsText(exhibit.subject)})};
  if (exhibit.workup) return inputLines(exhibit.workup->scenario());
  std::vector<std::string> known;
  if (const auto& reasoning = exhibit.reasoning)
    for (const Observation finding : reasoning->consultation->findings)
      known.push_back(observationName(reasoning->network(), finding));
  for (std::size_t finding = 0; exhibit.weighing && finding < exhibit.weighing->differential->findings.size();
       ++finding)
    if (exhibit.weighing->differential->findings[finding].result)
      known.push_back(exhibit.weighing->findingName(finding));
  return known;
}

} // namespace bayeside
