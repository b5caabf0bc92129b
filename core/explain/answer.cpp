#include "core/explain/answer.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/unicode.hpp"
#include "core/diagnosis/evaluation.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

// The table itself if it serves, else the one for the first larger power of ten that does.
std::optional<Frequencies> largeEnough(const Frequencies& table, const auto& serves) {
  if (serves(table)) return table;
  for (int power = static_cast<int>(std::log10(table.population())) + 1; power <= std::log10(largestPopulation);
       ++power)
    if (const Frequencies larger = table.among(std::pow(10.0, power)); serves(larger)) return larger;
  return std::nullopt;
}

// 1 of 11 would seem to contradict 7.5%.
bool countsAgreeWith(Probability posterior, const Outcomes& people, Groups withResult) {
  constexpr double allowedError = 0.04;
  const double whole = people.of(withResult);
  const auto agrees = [&](Groups status, Probability exact) {
    return std::abs((people.of(withResult & status) / whole) - exact.value()) <= allowedError * exact.value();
  };
  return whole > 1 && agrees(Groups::sick, posterior) && agrees(Groups::well, posterior.complement());
}

RichText sentenceFromCounts(const Case& subject, const Frequencies& table, Probability posterior, bool namesCrowd) {
  const Groups withResult = subject.observed().groups;
  const Groups sick = withResult & Groups::sick;
  const bool unseen = posterior.isCertain() && subject.restsOnEmptyCell();
  const auto count = [&](Groups groups) {
    const std::string text = countText(table.people().of(groups));
    return table.isRounded(groups) || (unseen && groups == sick) ? say(Str::about, {text}) : text;
  };
  const std::string numerator =
      posterior.isCertain() && !unseen ? say(posterior.value() == 0 ? Str::none : Str::all) : count(sick);
  const bool enlarged = table.population() != subject.scenario().population;
  return compose(Str::answerSentence,
                 {strong(count(withResult), withResult), resultWord(withResult), strong(numerator, sick),
                  say(table.people().of(sick) == 1 ? Str::has : Str::have), subject.condition(),
                  enlarged || namesCrowd
                      ? say(namesCrowd ? Str::outOfImagined : Str::outOfTested, {countText(table.population())})
                      : ""});
}

RichText sentenceOf(const Case& subject, bool namesCrowd) {
  const Branch& observed = subject.observed();
  if (subject.isConcealed()) return compose(Str::concealedSentence);
  if (!observed.posterior) return {whyImpossible(subject.prior(), observed.ratio)};
  const Probability posterior = *observed.posterior;
  if (const auto& own = subject.frequencies()) {
    const auto table = largeEnough(*own, [&](const Frequencies& candidate) {
      return countsAgreeWith(posterior, candidate.people(), observed.groups);
    });
    if (table) return sentenceFromCounts(subject, *table, posterior, namesCrowd);
  }
  const Span frequency = strong(frequencyText(posterior), observed.groups & Groups::sick);
  if (subject.isSingleRatio()) return compose(Str::findingAsFrequency, {frequency, subject.condition()});
  return compose(Str::answerAsFrequency, {resultWord(observed.groups), frequency, subject.condition()});
}

std::string captionOf(const Case& subject) {
  const std::string name = shortened(subject.test().name, longestNameShown);
  const auto evidence = [&] {
    if (std::holds_alternative<Bands>(subject.test().performance))
      return say(Str::quoted, {findingName(subject.scenario(), 0, subject.test().result.value_or(Result{}))});
    if (subject.isSingleRatio()) return name.empty() ? say(Str::thisFinding) : name;
    return say(name.empty() ? Str::aResult : Str::aNamedResult, {resultWord(subject.observed().groups), name});
  };
  return say(Str::chanceAfter, {subject.condition(), evidence()});
}

// The exact one-sided 95% limit for a rate of which no case was seen.
Probability upperLimitAfterNoneIn(double people) { return Probability(-std::expm1(std::log(0.05) / people)); }

std::vector<std::string> cautionsOf(const Case& subject) {
  std::vector<std::string> cautions;
  if (subject.isConcealed()) return cautions;
  const Performance& performance = subject.test().performance;
  if (subject.test().optimistic) cautions.push_back(say(Str::optimisticCaution));
  if (!subject.isSingleRatio()) {
    const double lrPositive = likelihoodRatio(performance, Result::positive).value_or(LikelihoodRatio{1}).value;
    if (nearlyEqual(lrPositive, 1)) cautions.push_back(say(Str::uselessTest));
    else if (lrPositive < 1) cautions.push_back(say(Str::worseThanChance));
  }
  if (const auto* study = std::get_if<StudyCounts>(&performance)) {
    for (const Groups group : fourGroups) {
      if (study->counts.of(group) > 0) continue;
      const Groups status = overlap(group, Groups::sick) ? Groups::sick : Groups::well;
      const double studied = study->counts.of(status);
      cautions.push_back(say(Str::noneSeen, {subject.nameOf(group), countText(studied), subject.nameOf(status),
                                             percentText(upperLimitAfterNoneIn(studied))}));
    }
  }
  return cautions;
}

std::vector<Term> termsOf(const Case& subject) {
  std::vector<Term> terms;
  if (const auto& table = subject.frequencies()) {
    const auto chance = [&](Groups part, Groups whole) { return subject.chanceText(table->chance(part, whole)); };
    terms = {{Str::ppv, Str::ppvGloss, chance(Groups::tp, Groups::positive), Groups::positive},
             {Str::npv, Str::npvGloss, chance(Groups::tn, Groups::negative), Groups::negative},
             {Str::pPositive, Str::pPositiveGloss, chance(Groups::positive, Groups::everyone), Groups::positive}};
  }
  for (const Field field : {Field::lrPositive, Field::lrNegative, Field::lr}) {
    const auto branch = std::ranges::find(subject.branches(), field, &Branch::field);
    if (branch == subject.branches().end()) continue;
    terms.push_back({specOf(field).label, specOf(field).gloss,
                     branch->ratio.transform(ratioText).value_or(say(Str::undefined)), branch->groups});
  }
  terms.push_back({Str::oddsBefore, Str::oddsBeforeGloss, oddsText(subject.prior())});
  terms.push_back({Str::oddsAfter, Str::oddsAfterGloss, subject.chanceText(subject.observed().posterior, oddsText),
                   subject.observed().groups});
  return terms;
}

std::string numberOf(const Case& subject) {
  const auto& posterior = subject.observed().posterior;
  return posterior || subject.isConcealed() ? subject.chanceText(posterior) : say(Str::noAnswer);
}

} // namespace

Answer answerOf(const Case& subject, bool namesCrowd) {
  Answer answer{numberOf(subject), captionOf(subject), sentenceOf(subject, namesCrowd), cautionsOf(subject),
                termsOf(subject)};
  answer.isKnown = subject.observed().posterior.has_value();
  if (const auto& interval = subject.interval()) answer.notes.push_back(intervalNote(*interval));
  return answer;
}

std::string optimismIn(const Scenario& scenario) {
  std::vector<std::string> names;
  for (std::size_t test = 0; test < scenario.tests.size(); ++test)
    if (scenario.tests[test].optimistic) names.push_back(testName(scenario, test));
  return names.empty() ? "" : say(Str::optimisticTests, {listText(names)});
}

RichText intervalNote(const Interval& interval) {
  return compose(Str::intervalNote, {strong(percentText(interval.low)), strong(percentText(interval.high))});
}

std::string performanceText(const Test& test) {
  std::string text;
  const auto add = [&](const std::string& label, const std::string& value) {
    addToLine(text, say(Str::summaryValue, {label, value}));
  };
  for (const Field field : fieldsOf(formOf(test.performance)))
    add(say(specOf(field).label), fieldText(field, valueOf(test, field).value_or(0)));
  for (std::size_t band = 0; std::holds_alternative<Bands>(test.performance) && band < resultCount(test.performance);
       ++band) {
    const auto result = static_cast<Result>(band);
    add(say(Str::bandRatioOf, {resultName(test, result)}),
        likelihoodRatio(test.performance, result).transform(ratioText).value_or(say(Str::undefined)));
  }
  return test.optimistic ? say(Str::listed, {text, say(Str::optimistic)}) : text;
}

std::string inputsText(const Case& subject) {
  return say(Str::listed, {say(Str::summaryValue, {say(Str::prior), fieldPercent(subject.prior())}),
                           performanceText(subject.test())});
}

RichText pinnedSummary(const Case& pinned) {
  return compose(Str::pinnedAnswer, {strong(numberOf(pinned)), captionOf(pinned), inputsText(pinned)});
}

std::optional<double> populationToOffer(const Case& subject) {
  const auto emptiesNone = [](const Frequencies& table) {
    return std::ranges::none_of(fourGroups, [&](Groups group) { return table.isEmptiedByRounding(group); });
  };
  const auto& own = subject.frequencies();
  if (!own || subject.isConcealed() || emptiesNone(*own)) return std::nullopt;
  return largeEnough(*own, emptiesNone).transform(&Frequencies::population);
}

} // namespace bayeside
