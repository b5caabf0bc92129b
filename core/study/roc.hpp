#pragma once

#include <functional>
#include <vector>

#include "core/study/intervals.hpp"
#include "core/study/scores.hpp"

namespace bayeside {

// A point of the ROC curve. Any cut-off from `reached` to just short of `next` gives it.
struct CutPoint {
  // Each is infinite past the end of the scores.
  double reached = 0;
  double next = 0;
  ByStatus positives{};

  double midpoint() const;
  // The cut-off with the fewest digits.
  double roundest() const;
};

// Builds a curve from its points, from nobody positive to everybody.
class Roc {
public:
  explicit Roc(ByStatus total = {}) : total_(total) {}

  void add(const CutPoint& point);

  ByStatus total() const { return total_; }
  std::size_t pointCount() const { return pointCount_; }
  // With DeLong's interval, which needs two patients of each kind.
  Estimate area(double confidence = usualConfidence) const;
  // Enough of the points to draw it.
  const std::vector<ByStatus>& outline() const { return outline_; }
  // Where sensitivity × worth.sick + specificity × worth.well is greatest; of equals, the most specific.
  const CutPoint& best(ByStatus worth) const;
  const CutPoint& youden() const { return best({1, 1}); }

private:
  ByStatus total_;
  // Only a corner of the convex hull can be best, whatever the errors cost.
  std::vector<CutPoint> hull_;
  std::vector<ByStatus> outline_;
  // Twice the pairs that are in the right order, and the squares of each patient's part in that.
  double pairs_ = 0;
  ByStatus squares_{};
  std::size_t pointCount_ = 0;
};

Roc rocOf(const Scores& scores, Direction direction);

// Every point: its cut-off, which lies midway between two scores, its sensitivity and its specificity.
struct RocPoints {
  std::vector<double> cutoffs, sensitivities, specificities;
};

// Gives them to `take` some thousands at a time, since a million at once would double the memory in use.
void forEachRocPoint(const Scores& scores, Direction direction, const std::function<void(const RocPoints&)>& take);

} // namespace bayeside
