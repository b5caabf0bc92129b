#pragma once

#include <string>
#include <vector>

#include "core/diagnosis/ranking.hpp"
#include "core/explain/answer.hpp"

namespace bayeside {

// A differential, worked out. It must not outlive the differential.
struct Weighing {
  const Differential* differential;
  Ranking ranking;

  bool isOverThreshold(std::size_t disease) const;
  // "Fever: present", for a known finding.
  std::string findingName(std::size_t finding) const;
};

Answer answerOf(const Weighing& weighing);
// The diseases whose chances differ visibly, from the largest move down, and at most so many.
std::vector<std::size_t> mostMoved(const Chances& before, const Chances& after, std::size_t most);

} // namespace bayeside
