#include "core/study/scores.hpp"

#include <algorithm>

#include <boost/sort/pdqsort/pdqsort.hpp>

namespace bayeside {

ByStatus Scores::positives(double cutoff, Direction direction) const {
  const auto among = [&](const std::vector<double>& scores) {
    return static_cast<double>(direction == Direction::higher
                                   ? scores.end() - std::ranges::lower_bound(scores, cutoff)
                                   : std::ranges::upper_bound(scores, cutoff) - scores.begin());
  };
  return {among(sick), among(well)};
}

// Four times as fast as std::sort is in WebAssembly.
void sortScores(std::span<double> scores) {
  boost::sort::pdqsort_branchless(scores.data(), scores.data() + scores.size());
}

} // namespace bayeside
