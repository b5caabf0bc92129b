#include "core/explain/case.hpp"

#include <algorithm>
#include <cassert>

#include "core/base/unicode.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

Branch branchFor(const Scenario& scenario, Result result, bool concealed) {
  const auto ratio = likelihoodRatio(scenario.tests.front().performance, result);
  return {.groups = groupsWith(result),
          .field = result == Result::positive ? Field::lrPositive : Field::lrNegative,
          .ratio = ratio,
          .posterior = ratio && !concealed ? update(scenario.prior, *ratio) : std::nullopt};
}

} // namespace

Case::Case(Scenario scenario, bool concealed) : scenario_(std::move(scenario)), concealed_(concealed) {
  assert(scenario_.tests.size() == 1 && "Make a Case only from a scenario with one test");
  const Result result = resultOf(test()).value_or(Result{});
  if (std::holds_alternative<SingleRatio>(test().performance) || std::holds_alternative<Bands>(test().performance)) {
    const auto ratio = Battery(scenario_).ratio(0, result, {std::nullopt});
    branches_ = {{.ratio = ratio, .posterior = ratio && !concealed ? update(prior(), *ratio) : std::nullopt}};
  } else {
    branches_ = {branchFor(scenario_, Result::positive, concealed), branchFor(scenario_, Result::negative, concealed)};
    if (result == Result::negative) std::swap(branches_[0], branches_[1]);
  }
  if (const auto accuracy = accuracyOf(test().performance))
    frequencies_.emplace(scenario_.population, prior(), *accuracy);
  if (observed().posterior && checkPriorSpread(scenario_)) interval_ = posteriorInterval(Battery(scenario_), {result});
}

std::string conditionOf(const Scenario& scenario, Str unnamed) {
  return scenario.condition.empty() ? say(unnamed) : shortened(scenario.condition, longestNameShown);
}

std::string Case::nameOf(Groups groups) const {
  const bool one =
      !concealed_ && frequencies_ && frequencies_->people().of(groups) <= 1 && frequencies_->shares().of(groups) > 0;
  switch (groups) {
  case Groups::tp: return say(one ? Str::truePositiveInline : Str::truePositivesInline);
  case Groups::fp: return say(one ? Str::falsePositiveInline : Str::falsePositivesInline);
  case Groups::fn: return say(one ? Str::falseNegativeInline : Str::falseNegativesInline);
  case Groups::tn: return say(one ? Str::trueNegativeInline : Str::trueNegativesInline);
  case Groups::sick: return say(Str::withCondition, {condition()});
  case Groups::well: return say(Str::withoutCondition, {condition()});
  case Groups::positive: return say(Str::testPositive);
  case Groups::negative: return say(Str::testNegative);
  default: return say(Str::people);
  }
}

std::string Case::chanceText(const std::optional<Probability>& chance, std::string (*wording)(Probability)) const {
  if (concealed_) return say(Str::concealed);
  if (!chance) return say(Str::undefined);
  const std::string text = wording ? wording(*chance) : percentText(*chance);
  return chance->isCertain() && restsOnEmptyCell() ? say(Str::approximately, {text}) : text;
}

std::string Case::peopleText(Groups groups) const {
  if (concealed_ && groups != Groups::everyone) return say(Str::concealed);
  if (!frequencies_) return say(Str::undefined);
  if (frequencies_->isEmptiedByRounding(groups)) return say(Str::fewerThanOne);
  const double people = frequencies_->people().of(groups);
  const bool approximate = frequencies_->isRounded(groups) || (people == 0 && restsOnEmptyCell());
  return approximate ? say(Str::approximately, {countText(people)}) : countText(people);
}

std::string Case::namedPeopleText(Groups groups) const {
  return say(Str::countOfGroup, {peopleText(groups), nameOf(groups)});
}

std::string Case::whyNoFrequencies() const {
  if (std::holds_alternative<Bands>(test().performance)) return say(Str::needsTwoResults);
  return say(isSingleRatio() ? Str::needsBothRatios : Str::needsAccuracy);
}

std::string resultWord(Groups withResult) {
  return say(overlap(withResult, Groups::positive) ? Str::positive : Str::negative);
}

std::string ratioName(const Branch& branch) {
  return say(branch.field == Field::lr ? Str::likelihoodRatioShort : specOf(branch.field).label);
}

Field countFieldOf(Groups group) {
  return *std::ranges::find(fieldsOf(Form::counts), group, [](Field field) { return specOf(field).group; });
}

} // namespace bayeside
