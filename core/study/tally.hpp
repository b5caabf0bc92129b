#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/study/cohort.hpp"
#include "core/study/study.hpp"

namespace bayeside {

// A finding, counted among the sick and the well: the test that it makes.
struct Tally {
  // Of the finding alone. The test's name adds what counts as positive.
  std::string name;
  // Its counts may lack the sick or the well, where they were typed.
  Test test;
  // Null unless the finding is a number.
  std::shared_ptr<const Marker> marker{};
  // As the user has them, or else Youden's optimum.
  std::vector<double> cutoffs{};
  // The finding read as positive or negative. Of more results than two, those that raise the odds are positive.
  PositiveRule rule{};
  bool isRuleOptimistic = false;
};

Tally tallyOfMarker(std::string name, std::shared_ptr<const Marker> marker, const Cutoffs& cutoffs);
// `scores` holds the place of each patient's level.
Tally tallyOfLevels(std::string name, const Profile& profile, const Scores& scores, std::string_view positive);

// "s100b (≥ 0.2)".
std::string nameWithRule(const Tally& tally, const Profile* profile);

ByStatus positivesBy(const PositiveRule& rule, const Scores& scores);

} // namespace bayeside
