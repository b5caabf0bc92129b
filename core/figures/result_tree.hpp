#pragma once

#include <span>
#include <string>

#include "core/diagnosis/crowd.hpp"
#include "core/figures/figure.hpp"

namespace bayeside {

struct ResultTree {
  const Battery* battery;
  Crowd root;
  Plan plan;
  // Starts the ids of its folds.
  std::string id;
  // Every test is shown, whether or not it would be done, and the results so far are marked.
  bool isOfAllResults = false;
};

// One row for each node that is not folded away, from the top of `room`. Returns the same as a table.
Table drawResultTree(Figure& figure, const ResultTree& tree, Rect& room, std::span<const std::string> toggled);

Figure drawAllResults(const Workup& workup, const FigureOptions& options);

} // namespace bayeside
