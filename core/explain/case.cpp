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
  if (const auto* finding = std::get_if<SingleRatio>(&test().performance)) {
    branches_ = {{.ratio = finding->ratio, .posterior = concealed ? std::nullopt : update(prior(), finding->ratio)}};
    return;
  }
  branches_ = {branchFor(scenario_, Result::positive, concealed), branchFor(scenario_, Result::negative, concealed)};
  if (test().result == Result::negative) std::swap(branches_[0], branches_[1]);
  if (const auto accuracy = accuracyOf(test().performance))
    frequencies_.emplace(scenario_.population, prior(), *accuracy);
}

std::string Case::condition(Str unnamed) const {
  return scenario_.condition.empty() ? say(unnamed) : shortened(scenario_.condition, longestNameShown);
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

bool Case::restsOnEmptyCell() const {
  const auto* study = std::get_if<StudyCounts>(&test().performance);
  return study != nullptr && !prior().isCertain() &&
         std::ranges::any_of(fourGroups, [&](Groups group) { return study->counts.of(group) == 0; });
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

std::string Case::whyNoFrequencies() const { return say(isSingleRatio() ? Str::needsBothRatios : Str::needsAccuracy); }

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
