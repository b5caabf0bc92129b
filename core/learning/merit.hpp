#pragma once

#include <vector>

#include "core/study/intervals.hpp"
#include "core/study/scores.hpp"

namespace bayeside {

// Patients with like risks.
struct CalibrationGroup {
  double meanRisk = 0;
  Share sick{};
};

// How well some predicted risks fit what was found.
struct Merit {
  Estimate area{};
  // The mean squared gap between the risk and the truth, as 1 or 0.
  double brier = 0;
  // From the lowest risks up, in up to ten groups of about the same size.
  std::vector<CalibrationGroup> calibration{};
};

// Both groups have patients.
Merit meritOf(const Scores& risks);

} // namespace bayeside
