#include "core/diagnosis/thresholds.hpp"

#include <algorithm>

namespace bayeside {

std::vector<ByStatus> treatmentRules(std::vector<ByStatus> rates) {
  std::vector<ByStatus> rules;
  ByStatus treated;
  while (rates.size() > 1) {
    const auto strongest = std::ranges::max_element(
        rates, {}, [](ByStatus rate) { return ratioOf(rate).value_or(LikelihoodRatio{0}).value; });
    treated = {std::min(1.0, treated.sick + strongest->sick), std::min(1.0, treated.well + strongest->well)};
    rules.push_back(treated);
    rates.erase(strongest);
  }
  return rules;
}

Thresholds thresholdsFor(const Stakes& stakes, std::span<const ByStatus> rules) {
  const double pivot = stakes.pivot();
  Thresholds thresholds{pivot, pivot};
  for (const ByStatus rule : rules) {
    const double falseAlarms = rule.well * stakes.harm;
    const double spared = Probability(rule.well).complement().value() * stakes.harm;
    const double missed = Probability(rule.sick).complement().value() * stakes.benefit;
    const double test = (falseAlarms + stakes.testHarm) / (falseAlarms + (rule.sick * stakes.benefit));
    const double treat = (spared - stakes.testHarm) / (spared + missed);
    // Thresholds that meet or cross mean that this rule never beats acting without the test.
    if (test < treat && !nearlyEqual(test, treat))
      thresholds = {std::min(thresholds.test, test), std::max(thresholds.treat, treat)};
  }
  return thresholds;
}

Errors errorsOf(ByStatus treated, Probability probability) {
  return {probability.value() * Probability(treated.sick).complement().value(),
          probability.complement().value() * treated.well};
}

Errors errorsOfBest(const Stakes& stakes, std::span<const ByStatus> rules, Probability probability) {
  const auto harm = [&](ByStatus rule) { return errorsOf(rule, probability).harmUnder(stakes); };
  return errorsOf(std::ranges::min(rules, {}, harm), probability);
}

} // namespace bayeside
