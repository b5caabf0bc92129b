#include "core/diagnosis/strategy.hpp"

#include <algorithm>
#include <cmath>

#include "core/diagnosis/evaluation.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {

Strategy::Strategy(Scenario scenario, Probability probability)
    : scenario_(std::move(scenario)), battery_(scenario_), start_(positionAt(probability, battery_.observed())),
      known_(start_.known) {}

Expected<std::unique_ptr<Strategy>> Strategy::begin(const Scenario& scenario) {
  const auto evaluation = evaluate(scenario);
  if (!evaluation) return std::unexpected(evaluation.error());
  if (!evaluation->thresholds) return at("thresholds", invalid(say(Str::strategyNeedsThresholds)).error());
  std::unique_ptr<Strategy> strategy(new Strategy(scenario, evaluation->posterior));
  const Battery& battery = strategy->battery_;
  double states = 1;
  for (std::size_t test = 0; test < battery.size(); ++test) {
    if (strategy->known_[test] || !battery.counts(test)) continue;
    const std::size_t results = resultCount(scenario.tests[test].performance);
    if (!battery.divides(test)) {
      // Two ratios of 1 are no use to any strategy, but bands given by their ratios might be.
      if (!std::holds_alternative<Bands>(scenario.tests[test].performance)) continue;
      return at(placeIn("tests", test), invalid(say(Str::strategyNeedsRates, {testName(scenario, test)})).error());
    }
    strategy->digits_.push_back({.test = test, .results = results, .cost = costOf(battery, test)});
    states *= static_cast<double>(results + 1);
  }
  if (strategy->digits_.size() > mostStrategyTests)
    return at("tests",
              {ErrorCode::tooLarge, say(Str::strategyTooManyTests,
                                        {countText(mostStrategyTests), std::to_string(strategy->digits_.size())})});
  if (states > mostStrategyStates)
    return at("tests", {ErrorCode::tooLarge,
                        say(Str::strategyTooManyStates, {countText(mostStrategyStates), numberText(states, 3)})});
  for (Digit& digit : strategy->digits_)
    digit.stride = std::exchange(strategy->states_, strategy->states_ * (digit.results + 1));
  return strategy;
}

Expected<std::unique_ptr<Strategy>> Strategy::find(const Scenario& scenario) {
  auto strategy = begin(scenario);
  if (strategy) (*strategy)->advance(mostStrategyStates);
  return strategy;
}

// From the highest digit down, so the lower test of a pair is the one that depends on the other.
void Strategy::reweigh(std::size_t highestChanged) {
  for (std::size_t place = 0; place <= highestChanged; ++place) known_[digits_[place].test].reset();
  for (std::size_t place = highestChanged + 1; place-- > 0;) {
    Digit& digit = digits_[place];
    digit.share = place + 1 < digits_.size() ? digits_[place + 1].share : start_.share;
    if (digit.value == digit.results) continue;
    const ByStatus rates = battery_.rates(digit.test, known_)[digit.value];
    digit.share = {digit.share.sick * rates.sick, digit.share.well * rates.well};
    known_[digit.test] = static_cast<Result>(digit.value);
  }
}

void Strategy::settle(ByStatus share) {
  const double people = share.total();
  const auto* stakes = std::get_if<Stakes>(&scenario_.thresholds);
  Value best;
  bool worthTesting = people > 0;
  if (stakes) {
    best.cost = std::min(share.sick * stakes->benefit, share.well * stakes->harm);
  } else {
    worthTesting = worthTesting && std::get<Thresholds>(scenario_.thresholds).at(share.sick / people) == Decision::test;
    best.tieBreak = worthTesting ? people : 0;
  }
  std::uint8_t choice = stop;
  const std::size_t state = values_.size();
  for (std::size_t place = 0; worthTesting && place < digits_.size(); ++place) {
    const Digit& digit = digits_[place];
    if (digit.value != digit.results) continue;
    Value value{digit.cost * people, stakes ? people : 0};
    for (std::size_t back = 1; back <= digit.results; ++back) {
      const Value& after = values_[state - (back * digit.stride)];
      value = {value.cost + after.cost, value.tieBreak + after.tieBreak};
    }
    // Between typed thresholds there is no stopping while a test is left.
    const bool isBetter =
        (choice == stop && stakes == nullptr) || value.cost < best.cost * (1 - tolerance) ||
        (value.cost <= best.cost * (1 + tolerance) && value.tieBreak < best.tieBreak * (1 - tolerance));
    if (!isBetter) continue;
    best = value;
    choice = static_cast<std::uint8_t>(place);
  }
  values_.push_back(best);
  choices_.push_back(choice);
}

void Strategy::advance(std::size_t states) {
  if (isDone()) return;
  if (choices_.empty()) {
    values_.reserve(states_);
    choices_.reserve(states_);
    if (!digits_.empty()) reweigh(digits_.size() - 1);
  }
  for (const std::size_t end = std::min(states_, choices_.size() + states); choices_.size() < end;) {
    settle(digits_.empty() ? start_.share : digits_.front().share);
    std::size_t place = 0;
    for (; place < digits_.size() && digits_[place].value == digits_[place].results; ++place) digits_[place].value = 0;
    if (place == digits_.size()) break;
    ++digits_[place].value;
    reweigh(place);
  }
  if (choices_.size() < states_) return;
  values_ = std::vector<Value>();
  outcomes_ = {outcomeOf(battery_, start_, plan()), outcomeOf(battery_, start_, ownOrder(battery_))};
}

Plan Strategy::plan() const {
  return [this](const Position& position) -> std::optional<std::size_t> {
    std::size_t state = 0;
    for (const Digit& digit : digits_) {
      const auto result = position.known[digit.test];
      state += digit.stride * (result ? std::to_underlying(*result) : digit.results);
    }
    if (choices_[state] == stop) return std::nullopt;
    return digits_[choices_[state]].test;
  };
}

} // namespace bayeside
