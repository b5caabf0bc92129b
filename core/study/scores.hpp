#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/diagnosis/test.hpp"

namespace bayeside {

// Which scores mean disease. A score that equals the cut-off is positive either way.
enum class Direction : std::uint8_t { higher, lower };

// A finding's value for each patient, from the lowest up.
struct Scores {
  std::vector<double> sick{};
  std::vector<double> well{};

  ByStatus total() const { return {static_cast<double>(sick.size()), static_cast<double>(well.size())}; }
  ByStatus positives(double cutoff, Direction direction) const;
};

void sortScores(std::span<double> scores);

} // namespace bayeside
