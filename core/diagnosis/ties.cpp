#include "core/diagnosis/ties.hpp"

namespace bayeside {
namespace {

void endPair(Scenario& scenario, std::size_t test) {
  const auto partner = partnerOf(scenario, test);
  if (!partner) return;
  scenario.tests[scenario.tests[test].isTied(Tie::Kind::covaries) ? test : *partner].tie.reset();
}

} // namespace

std::vector<std::size_t> groupOf(const Scenario& scenario, std::size_t standIn) {
  std::vector<std::size_t> group;
  for (std::size_t test = 0; test < scenario.tests.size(); ++test)
    if (const auto& tie = scenario.tests[test].tie; tie && tie->kind == Tie::Kind::countsAsOne && tie->other == standIn)
      group.push_back(test);
  return group;
}

bool canTie(const Scenario& scenario, std::size_t test, Tie::Kind kind, std::size_t other) {
  if (test == other || other >= scenario.tests.size() || scenario.tests[other].isTied(Tie::Kind::countsAsOne))
    return false;
  if (kind == Tie::Kind::countsAsOne) return groupOf(scenario, test).empty();
  return partnerOf(scenario, other).value_or(test) == test;
}

void setTie(Scenario& scenario, std::size_t test, std::optional<Tie> tie) {
  if (tie && !canTie(scenario, test, tie->kind, tie->other)) return;
  endPair(scenario, test);
  scenario.tests[test].tie = tie;
}

void makeStandIn(Scenario& scenario, std::size_t test) {
  const auto tie = scenario.tests[test].tie;
  if (!tie || tie->kind != Tie::Kind::countsAsOne) return;
  endPair(scenario, tie->other);
  for (const std::size_t member : groupOf(scenario, tie->other))
    scenario.tests[member].tie = {Tie::Kind::countsAsOne, test};
  scenario.tests[tie->other].tie = {Tie::Kind::countsAsOne, test};
  scenario.tests[test].tie.reset();
}

} // namespace bayeside
