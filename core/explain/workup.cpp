#include "core/explain/workup.hpp"

#include "core/probability/wording.hpp"

namespace bayeside {

Workup::Workup(const Scenario& scenario, Evaluation evaluation)
    : scenario_(std::make_shared<const Scenario>(scenario)), battery_(*scenario_), evaluation_(std::move(evaluation)),
      known_(battery_.observed()) {}

Expected<Workup> Workup::of(const Scenario& scenario) {
  auto evaluation = evaluate(scenario);
  if (!evaluation) return std::unexpected(evaluation.error());
  return Workup(scenario, std::move(*evaluation));
}

std::vector<std::size_t> Workup::counted() const {
  std::vector<std::size_t> tests;
  for (std::size_t test = 0; test < known_.size(); ++test)
    if (known_[test]) tests.push_back(test);
  return tests;
}

std::string Workup::findingName(std::size_t test) const {
  return bayeside::findingName(scenario(), test, known_[test].value_or(Result{}));
}

std::optional<Probability> Workup::posteriorFrom(Probability prior) const {
  std::optional odds = Odds(prior);
  for (const Step& step : evaluation_.steps)
    if (odds && step.ratio) odds = odds->times(*step.ratio);
  return odds ? std::optional(odds->probability()) : std::nullopt;
}

std::string chanceText(const Scenario& scenario, Probability chance) {
  return chance.isCertain() && restsOnEmptyCell(scenario) ? say(Str::approximately, {percentText(chance)})
                                                          : percentText(chance);
}

std::string peopleText(double whole, double expected) {
  constexpr double million = 1e6;
  if (whole == 0 && expected > 0)
    return say(expected < 1 ? Str::fewerThanOne : Str::approximately, {countText(expected)});
  if (whole > million) return say(Str::aboutMillions, {numberText(whole / million, 3)});
  return nearlyEqual(whole, expected) ? countText(whole) : say(Str::approximately, {countText(whole)});
}

std::string decisionName(Decision decision, bool hasTest) {
  if (decision == Decision::test) return say(hasTest ? Str::decideTest : Str::undecided);
  return say(decision == Decision::treat ? Str::decideTreat : Str::decideRuleOut);
}

} // namespace bayeside
