#include "core/learning/merit.hpp"

#include <algorithm>
#include <cmath>

#include "core/study/roc.hpp"

namespace bayeside {

Merit meritOf(const Scores& risks) {
  const double total = risks.total().total();
  const double groups = std::clamp(std::floor(total / 50), 3.0, 10.0);
  Merit merit{rocOf(risks, Direction::higher).area()};
  auto sick = risks.sick.begin();
  auto well = risks.well.begin();
  double last = -1;
  for (std::size_t done = 0; sick != risks.sick.end() || well != risks.well.end(); ++done) {
    const bool isSick = well == risks.well.end() || (sick != risks.sick.end() && *sick < *well);
    const double risk = isSick ? *sick++ : *well++;
    // Equal risks stay together, and the group after a large tie is not cut short for it.
    const bool isFull =
        merit.calibration.empty() || (merit.calibration.back().sick.whole >= std::floor(total / groups) &&
                                      total - static_cast<double>(done) >= total / groups / 2);
    if (std::exchange(last, risk) != risk && isFull) merit.calibration.push_back({0, {0, 0}});
    auto& [sum, share] = merit.calibration.back();
    const double truth = isSick ? 1 : 0;
    sum += risk;
    share = {share.part + truth, share.whole + 1};
    merit.brier += (risk - truth) * (risk - truth) / total;
  }
  for (CalibrationGroup& group : merit.calibration) group.meanRisk /= group.sick.whole;
  return merit;
}

} // namespace bayeside
