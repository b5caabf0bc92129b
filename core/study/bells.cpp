#include "core/study/bells.hpp"

#include <algorithm>
#include <cmath>
#include <random>

#include "core/study/distributions.hpp"

namespace bayeside {

double Bell::shareBelow(double score) const { return normalShareBelow((score - mean) / spread); }
double Bell::shareAbove(double score) const { return normalShareBelow((mean - score) / spread); }

Outcomes Bells::outcomes(double cutoff) const {
  const Outcomes above{sick.shareAbove(cutoff), well.shareAbove(cutoff), sick.shareBelow(cutoff),
                       well.shareBelow(cutoff)};
  return direction() == Direction::higher ? above : Outcomes{above.fn, above.tn, above.tp, above.fp};
}

Limits Bells::reach(double spreads) const {
  return {std::min(sick.mean - (spreads * sick.spread), well.mean - (spreads * well.spread)),
          std::max(sick.mean + (spreads * sick.spread), well.mean + (spreads * well.spread))};
}

Roc rocOf(const Bells& bells) {
  const auto [low, high] = bells.reach(6);
  const bool isHigher = bells.direction() == Direction::higher;
  const long step = isHigher ? -1 : 1;
  const long first = std::lround(10 * (isHigher ? high : low));
  const long last = std::lround(10 * (isHigher ? low : high));
  const auto score = [](long tenths) { return static_cast<double>(tenths) / 10; };
  const auto share = [&](const Bell& bell, long tenths) {
    return isHigher ? bell.shareAbove(score(tenths)) : bell.shareBelow(score(tenths));
  };
  const double beyond = isHigher ? HUGE_VAL : -HUGE_VAL;
  Roc roc({1, 1});
  roc.add({beyond, score(first), {0, 0}});
  for (long tenths = first; tenths != last; tenths += step)
    roc.add({score(tenths), score(tenths + step), {share(bells.sick, tenths), share(bells.well, tenths)}});
  roc.add({score(last), -beyond, {1, 1}});
  return roc;
}

Scores simulate(const Bells& bells, std::size_t patients, std::uint32_t seed) {
  // The engine is the same in every standard library, and the distributions are not.
  std::mt19937_64 random(seed);
  const auto draw = [&](const Bell& bell) {
    const double share = (static_cast<double>(random() >> 12U) + 0.5) / 0x1p52;
    return (std::round(10 * (bell.mean + (bell.spread * normalQuantile(share)))) / 10) + 0.0;
  };
  Scores scores;
  for (std::size_t patient = 0; patient < patients; ++patient) {
    scores.sick.push_back(draw(bells.sick));
    scores.well.push_back(draw(bells.well));
  }
  sortScores(scores.sick);
  sortScores(scores.well);
  return scores;
}

} // namespace bayeside
