#pragma once

#include <memory>
#include <optional>

#include "core/probability/ladder.hpp"
#include "core/study/bells.hpp"

namespace bayeside {

// The stretch of scores worth drawing. Outliers would squeeze everyone else into one bar.
struct ScoreRange {
  double low = 0;
  double high = 1;
  bool hasFractions = true;

  // About so many of these make the range. Whole scores get whole steps.
  RoundStep step(double count) const;
};

// A numeric finding among the sick and the well, from patients or from two bell curves.
class Marker {
public:
  explicit Marker(const Bells& bells);
  // Both groups have patients.
  Marker(std::shared_ptr<const Scores> scores, Direction direction, bool hasFractions);

  // Nothing for patients.
  const std::optional<Bells>& bells() const { return bells_; }
  Direction direction() const { return direction_; }
  const Roc& roc() const { return roc_; }
  const ScoreRange& range() const { return range_; }

  // People, or for bell curves shares of each group.
  Outcomes outcomes(double cutoff) const;
  // Those whom the `looser` cut-off calls positive and the `stricter` one does not. Either may be infinite.
  ByStatus between(double stricter, double looser) const;
  // The cut-off that nobody reaches.
  double beyondAll() const;

private:
  std::optional<Bells> bells_;
  std::shared_ptr<const Scores> scores_;
  Direction direction_;
  Roc roc_;
  ScoreRange range_;
};

// The direction that puts the ROC area above one half, judged by up to some thousands of patients.
Direction likelierDirection(const Scores& scores);

} // namespace bayeside
