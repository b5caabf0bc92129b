#include "core/diagnosis/crowd.hpp"

#include <algorithm>

#include "core/base/optionals.hpp"

namespace bayeside {

Crowd wholeCrowd(const Battery& battery) {
  const Scenario& scenario = battery.scenario();
  Results known = battery.observed();
  Odds odds(scenario.prior);
  for (std::size_t test = 0; test < known.size(); ++test) {
    if (battery.divides(test)) known[test].reset();
    if (const auto result = known[test])
      odds = odds.times(battery.ratio(test, *result, known).value_or(LikelihoodRatio{})).value_or(odds);
  }
  const bool isMoved = std::ranges::any_of(known, hasValue);
  Position position = positionAt(isMoved ? odds.probability() : scenario.prior, std::move(known));
  position.odds = odds;
  return crowdAt(position, scenario.population);
}

Crowd crowdAt(const Position& position, double population) {
  const double sick = roundHalfUp(population * position.share.sick);
  return {position, {sick, population - sick}};
}

std::vector<std::optional<Crowd>> divide(const Battery& battery, const Crowd& crowd, std::size_t test) {
  std::vector<std::optional<Crowd>> parts;
  ByStatus share;
  ByStatus counted;
  for (const ByStatus rates : battery.rates(test, crowd.position.known)) {
    share = {std::min(1.0, share.sick + rates.sick), std::min(1.0, share.well + rates.well)};
    const ByStatus upToHere{roundHalfUp(crowd.people.sick * share.sick), roundHalfUp(crowd.people.well * share.well)};
    auto position = battery.after(crowd.position, test, static_cast<Result>(parts.size()));
    parts.emplace_back();
    if (position)
      parts.back() = Crowd{std::move(*position), {upToHere.sick - counted.sick, upToHere.well - counted.well}};
    counted = upToHere;
  }
  return parts;
}

} // namespace bayeside
