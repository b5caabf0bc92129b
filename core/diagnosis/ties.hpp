#pragma once

#include "core/diagnosis/scenario.hpp"

namespace bayeside {

// A test is in at most one pair. A finding for which another stands is in none, and stands for no others.
bool canTie(const Scenario& scenario, std::size_t test, Tie::Kind kind, std::size_t other);

// Replaces any tie that the test is in, or only ends it.
void setTie(Scenario& scenario, std::size_t test, std::optional<Tie> tie);

// Makes a grouped finding the one that stands for its group.
void makeStandIn(Scenario& scenario, std::size_t test);

// The findings for which this one stands.
std::vector<std::size_t> groupOf(const Scenario& scenario, std::size_t standIn);

} // namespace bayeside
