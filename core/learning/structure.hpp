#pragma once

#include <vector>

#include "core/base/job.hpp"
#include "core/learning/family_scores.hpp"
#include "core/learning/lottery.hpp"

namespace bayeside {

// The parents of each node.
using Arcs = std::vector<ParentSet>;

// The first node is the diagnosis, and the parent of all others.
Arcs naiveArcs(std::size_t nodes);
// The same, with the tree among the others that fits best (Friedman, Geiger and Goldszmidt, 1997).
Job<Arcs> treeArcs(FamilyScores& likelihoods);

struct ArcLimits {
  // These have no cycle, and make no table too large.
  Arcs required;
  Arcs forbidden;
  // Some order in which the required parents come first.
  std::vector<std::size_t> order;
};

// Searches among orders of the nodes, in which each takes its best parents from those before it (Andrews and others,
// 2023). It starts `starts` times: first from the order of `limits`, which it leaves at the best one found.
Job<Arcs> searchArcs(FamilyScores& scores, ArcLimits& limits, std::size_t starts, Lottery& lottery);

} // namespace bayeside
