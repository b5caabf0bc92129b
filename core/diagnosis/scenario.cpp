#include "core/diagnosis/scenario.hpp"

#include "core/base/unicode.hpp"
#include "core/diagnosis/dependence.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {

Scenario firstTestOf(const Scenario& scenario) {
  const Test& first = scenario.tests.front();
  return {.prior = scenario.prior,
          .tests = {{.performance = first.performance,
                     .result = first.result,
                     .name = first.name,
                     .optimistic = first.optimistic,
                     .source = first.source}},
          .population = scenario.population,
          .condition = scenario.condition,
          .priorSpread = scenario.priorSpread};
}

std::optional<std::size_t> partnerOf(const Scenario& scenario, std::size_t test) {
  for (std::size_t holder = 0; holder < scenario.tests.size(); ++holder) {
    const auto& tie = scenario.tests[holder].tie;
    if (tie && tie->kind == Tie::Kind::covaries && (holder == test || tie->other == test))
      return holder == test ? tie->other : holder;
  }
  return std::nullopt;
}

std::string nameOrNumber(const std::string& name, Str unnamed, std::size_t index) {
  return name.empty() ? say(unnamed, {std::to_string(index + 1)}) : shortened(name, longestNameShown);
}

std::string testName(const Scenario& scenario, std::size_t test) {
  return nameOrNumber(scenario.tests[test].name, Str::numberedTest, test);
}

std::string resultName(const Test& test, Result result) {
  const std::size_t index = std::to_underlying(result);
  if (const auto* banded = std::get_if<Bands>(&test.performance))
    return nameOrNumber(banded->bands[index].name, Str::numberedBand, index);
  if (std::holds_alternative<SingleRatio>(test.performance)) return say(Str::seen);
  return say(result == Result::positive ? Str::positive : Str::negative);
}

std::string findingName(const Scenario& scenario, std::size_t test, Result result) {
  return say(Str::errorAt, {testName(scenario, test), resultName(scenario.tests[test], result)});
}

Expected<void> checkTests(const Scenario& scenario) {
  for (std::size_t test = 0; test < scenario.tests.size(); ++test)
    if (const auto sound = checkConsistent(scenario.tests[test].performance); !sound)
      return at(placeIn("tests", test),
                invalid(say(Str::errorAt, {testName(scenario, test), sound.error().message})).error());
  for (std::size_t test = 0; test < scenario.tests.size(); ++test)
    if (scenario.tests[test].isTied(Tie::Kind::covaries))
      if (const auto sound = checkPair(scenario, test); !sound) return at("dependence", sound.error());
  return {};
}

Expected<void> checkThresholds(const Scenario& scenario) {
  if (const auto* typed = std::get_if<Thresholds>(&scenario.thresholds); typed && typed->test > typed->treat)
    return at("thresholds", invalid(say(Str::thresholdsCrossed, {fieldPercent(Probability(typed->test)),
                                                                 fieldPercent(Probability(typed->treat))}))
                                .error());
  if (const auto* stakes = std::get_if<Stakes>(&scenario.thresholds); stakes && stakes->benefit + stakes->harm == 0)
    return at("thresholds", invalid(say(Str::nothingAtStake)).error());
  return {};
}

Expected<void> checkPriorSpread(const Scenario& scenario) {
  const auto* range = std::get_if<Interval>(&scenario.priorSpread);
  if (!range || (range->low.value() <= scenario.prior.value() && scenario.prior.value() <= range->high.value()))
    return {};
  return at("priorRange", invalid(say(Str::priorOutsideRange, {fieldPercent(scenario.prior), fieldPercent(range->low),
                                                               fieldPercent(range->high)}))
                              .error());
}

} // namespace bayeside
