#pragma once

#include <optional>
#include <vector>

#include "core/diagnosis/battery.hpp"

namespace bayeside {

// People at a position, counted whole. Each split is rounded from the top down, so its parts add up.
struct Crowd {
  Position position;
  ByStatus people;
};

// The scenario's population. Findings that have only a ratio cannot divide people, so everyone has them already.
Crowd wholeCrowd(const Battery& battery);
Crowd crowdAt(const Position& position, double population);
// One for each result of the test, or nothing where it cannot occur.
std::vector<std::optional<Crowd>> divide(const Battery& battery, const Crowd& crowd, std::size_t test);

} // namespace bayeside
