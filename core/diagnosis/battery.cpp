#include "core/diagnosis/battery.hpp"

#include <algorithm>

namespace bayeside {
namespace {

// Where nobody with a status gets the first result, the second may as well keep its own rate.
ByStatus conditional(ByStatus joint, ByStatus first, ByStatus own) {
  return {first.sick > 0 ? std::min(1.0, joint.sick / first.sick) : own.sick,
          first.well > 0 ? std::min(1.0, joint.well / first.well) : own.well};
}

} // namespace

Battery::Battery(const Scenario& scenario) : scenario_(&scenario), entries_(scenario.tests.size()) {
  for (std::size_t test = 0; test < size(); ++test) entries_[test].rates = ratesOf(scenario.tests[test].performance);
  for (std::size_t holder = 0; holder < size(); ++holder) {
    const auto pair = Pair::of(scenario, holder);
    if (!pair) continue;
    Entry& first = entries_[pair->tests()[0]];
    Entry& second = entries_[pair->tests()[1]];
    first.partner = pair->tests()[1];
    second.partner = pair->tests()[0];
    for (std::size_t a = 0; a < 2; ++a) {
      for (std::size_t b = 0; b < 2; ++b) {
        const ByStatus joint = pair->joint(bothResults[a], bothResults[b]);
        second.afterPartner[a].push_back(conditional(joint, first.rates[a], second.rates[b]));
        first.afterPartner[b].push_back(conditional(joint, second.rates[b], first.rates[a]));
      }
    }
  }
}

const std::vector<ByStatus>& Battery::rates(std::size_t test, const Results& known) const {
  const Entry& entry = entries_[test];
  const auto partnersResult = entry.partner ? known[*entry.partner] : std::nullopt;
  return partnersResult ? entry.afterPartner[std::to_underlying(*partnersResult)] : entry.rates;
}

std::optional<LikelihoodRatio> Battery::ratio(std::size_t test, Result result, const Results& known) const {
  const Performance& performance = scenario_->tests[test].performance;
  if (const auto* finding = std::get_if<SingleRatio>(&performance)) return finding->ratio;
  const auto partner = entries_[test].partner;
  // A ratio that was given is used as given, and not by way of its rates.
  if (!partner || !known[*partner]) return likelihoodRatio(performance, result);
  return ratioOf(rates(test, known)[std::to_underlying(result)]);
}

Results Battery::observed() const {
  Results results(size());
  for (std::size_t test = 0; test < size(); ++test)
    if (counts(test)) results[test] = resultOf(scenario_->tests[test]);
  return results;
}

std::optional<std::size_t> Battery::nextTest(const Results& known) const {
  for (std::size_t test = 0; test < size(); ++test)
    if (!known[test] && divides(test)) return test;
  return std::nullopt;
}

std::optional<Position> Battery::after(const Position& position, std::size_t test, Result result) const {
  const auto evidence = ratio(test, result, position.known);
  const auto odds = evidence ? position.odds.times(*evidence) : std::nullopt;
  if (!odds) return std::nullopt;
  Position next{position.known, *odds, position.share * rates(test, position.known)[std::to_underlying(result)]};
  next.known[test] = result;
  return next.share.total() > 0 ? std::optional(std::move(next)) : std::nullopt;
}

Stakes Battery::stakesFor(const Stakes& stakes, std::size_t test) const {
  return {stakes.benefit, stakes.harm, scenario_->tests[test].cost.value_or(stakes.testHarm)};
}

std::optional<Thresholds> Battery::thresholds(const Results& known) const {
  if (const auto* typed = std::get_if<Thresholds>(&scenario_->thresholds)) return *typed;
  const auto* stakes = std::get_if<Stakes>(&scenario_->thresholds);
  if (!stakes) return std::nullopt;
  const auto next = nextTest(known);
  return next ? thresholdsFor(stakesFor(*stakes, *next), treatmentRules(rates(*next, known)))
              : thresholdsFor(*stakes, {});
}

Position positionAt(Probability probability, Results known) {
  return {std::move(known), Odds(probability), {probability.value(), probability.complement().value()}};
}

} // namespace bayeside
