#include "core/study/fisher.hpp"

#include <algorithm>
#include <cmath>

#include "core/study/distributions.hpp"

namespace bayeside {
namespace {

Outcomes withMoreTruePositives(const Outcomes& counts, double more) {
  return {counts.tp + more, counts.fp - more, counts.fn - more, counts.tn + more};
}

// Hypergeometric, as a quotient of binomial chances. Factorials would lose every digit in a large study.
double chanceOf(const Outcomes& counts) {
  const double everyone = counts.of(Groups::everyone);
  const double rate = counts.of(Groups::positive) / everyone;
  return binomialChance(counts.tp, counts.of(Groups::sick), rate) /
         binomialChance(counts.of(Groups::positive), everyone, rate) *
         binomialChance(counts.fp, counts.of(Groups::well), rate);
}

// Of this table and all with more true positives. It lies past the mode, so the terms only shrink.
double upperTail(Outcomes counts) {
  double sum = 0;
  double term = 1;
  while (term > 1e-17 * sum) {
    sum += term;
    term *= counts.fp * counts.fn / ((counts.tp + 1) * (counts.tn + 1));
    counts = withMoreTruePositives(counts, 1);
  }
  return sum;
}

Outcomes mirrored(const Outcomes& counts) { return {counts.fn, counts.tn, counts.tp, counts.fp}; }

// How many more true positives the likeliest table has.
double stepsToMode(const Outcomes& counts) {
  const double mode =
      (counts.of(Groups::positive) + 1) * (counts.of(Groups::sick) + 1) / (counts.of(Groups::everyone) + 2);
  return std::floor(mode) - counts.tp;
}

} // namespace

double fisherP(const Outcomes& counts) {
  for (const Groups margin : {Groups::sick, Groups::well, Groups::positive, Groups::negative})
    if (counts.of(margin) == 0) return 1;
  const Outcomes seen = stepsToMode(counts) > 0 ? counts : mirrored(counts);
  const double observed = chanceOf(seen);
  if (observed == 0) return 0;
  // R's allowance, so that rounding does not decide between equally likely tables.
  const auto isAsRare = [&](double more) {
    return chanceOf(withMoreTruePositives(seen, more)) <= observed * (1 + 1e-7);
  };
  double likelier = std::max(0.0, stepsToMode(seen));
  if (isAsRare(likelier)) return 1;

  double p = observed * upperTail(mirrored(seen));
  double rare = std::min(seen.fp, seen.fn);
  if (!isAsRare(rare)) return p;
  while (rare - likelier > 1) {
    const double middle = std::floor((rare + likelier) / 2);
    (isAsRare(middle) ? rare : likelier) = middle;
  }
  const Outcomes opposite = withMoreTruePositives(seen, rare);
  p += chanceOf(opposite) * upperTail(opposite);
  return std::min(1.0, p);
}

} // namespace bayeside
