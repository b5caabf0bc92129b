#include "core/diagnosis/plan.hpp"

namespace bayeside {

Plan everyTest(const Battery& battery) {
  return [&battery](const Position& position) { return battery.nextTest(position.known); };
}

Plan ownOrder(const Battery& battery) {
  return [&battery](const Position& position) {
    const Thresholds thresholds = battery.thresholds(position.known).value_or(Thresholds{});
    return thresholds.at(position.odds.probability().value()) == Decision::test ? battery.nextTest(position.known)
                                                                                : std::nullopt;
  };
}

std::optional<Decision> finalDecision(const Scenario& scenario, Probability probability) {
  if (const auto* typed = std::get_if<Thresholds>(&scenario.thresholds)) return typed->at(probability.value());
  const auto* stakes = std::get_if<Stakes>(&scenario.thresholds);
  return stakes ? std::optional(thresholdsFor(*stakes, {}).at(probability.value())) : std::nullopt;
}

double costOf(const Battery& battery, std::size_t test) {
  const Scenario& scenario = battery.scenario();
  const auto* stakes = std::get_if<Stakes>(&scenario.thresholds);
  return stakes ? battery.stakesFor(*stakes, test).testHarm : scenario.tests[test].cost.value_or(1);
}

PlanOutcome outcomeOf(const Battery& battery, const Position& start, const Plan& plan) {
  PlanOutcome outcome;
  for (std::vector open{start}; !open.empty();) {
    const Position position = std::move(open.back());
    open.pop_back();
    if (const auto test = plan(position)) {
      outcome.expectedTests += position.share.total();
      outcome.expectedCost += position.share.total() * costOf(battery, *test);
      for (std::size_t result = 0; result < battery.rates(*test, position.known).size(); ++result)
        if (auto next = battery.after(position, *test, static_cast<Result>(result))) open.push_back(std::move(*next));
      continue;
    }
    const auto decision = finalDecision(battery.scenario(), position.odds.probability());
    if (decision == Decision::ruleOut) outcome.errors.missed += position.share.sick;
    else if (decision == Decision::treat) outcome.errors.needless += position.share.well;
    else
      outcome.unresolved = {outcome.unresolved.sick + position.share.sick,
                            outcome.unresolved.well + position.share.well};
  }
  if (const auto* stakes = std::get_if<Stakes>(&battery.scenario().thresholds))
    outcome.expectedCost += outcome.errors.harmUnder(*stakes);
  return outcome;
}

} // namespace bayeside
