#include "core/study/intervals.hpp"

#include <algorithm>
#include <cmath>

#include "core/study/distributions.hpp"

namespace bayeside {
namespace {

Limits onLogScale(double value, double variance, double confidence) {
  const double factor = std::exp(reachFor(confidence) * std::sqrt(variance));
  return {value / factor, value * factor};
}

// The score statistic for this ratio of two shares. It falls as the ratio rises.
double koopmanScore(Share first, Share second, double ratio) {
  const double found = first.part + second.part;
  const double linear = (ratio * (first.whole + second.part)) + first.part + second.whole;
  const double square = (linear * linear) - (4 * ratio * (first.whole + second.whole) * found);
  const double fitted = 2 * found / (linear + std::sqrt(std::max(0.0, square)));
  const auto variance = [](double share, double people) { return std::max(0.0, share * (1 - share)) / people; };
  const double gap = first.value() - (ratio * second.value());
  if (gap == 0) return 0;
  return gap / std::sqrt(variance(ratio * fitted, first.whole) + (ratio * ratio * variance(fitted, second.whole)));
}

// Moves people off the diagonal, with the margins held, until the score test rejects the table.
double cornfieldLow(const Outcomes& counts, double reach) {
  const double most = std::min(counts.tp, counts.tn);
  if (most == 0) return 0;
  const auto fitted = [&](double moved) {
    return Outcomes{counts.tp - moved, counts.fp + moved, counts.fn + moved, counts.tn - moved};
  };
  const auto [tp, fp, fn, tn] = fitted(rootBetween(0, most, [&](double moved) {
    const Outcomes cells = fitted(moved);
    if (moved == 0) return -reach;
    return (moved * std::sqrt((1 / cells.tp) + (1 / cells.fp) + (1 / cells.fn) + (1 / cells.tn))) - reach;
  }));
  return tp * tn / (fp * fn);
}

} // namespace

double reachFor(double confidence) { return -normalQuantile((1 - confidence) / 2); }

Limits wilsonLimits(Share share, double confidence) {
  const auto [part, whole] = share;
  const double z = reachFor(confidence);
  const double upper = part + (z * z / 2) + (z * std::sqrt((part * (whole - part) / whole) + (z * z / 4)));
  // The lower limit follows from the product of the two, and loses no digits that way.
  return {part == 0 ? 0 : part * part / (whole * upper), part == whole ? 1 : std::min(1.0, upper / (whole + (z * z)))};
}

Limits exactLimits(Share share, double confidence) {
  const auto [part, whole] = share;
  const double tail = (1 - confidence) / 2;
  const Limits guess = wilsonLimits(share, confidence);
  return {part == 0 ? 0 : betaQuantile(part, whole - part + 1, tail, guess.low, 0, share.value()),
          part == whole ? 1 : betaQuantile(part + 1, whole - part, 1 - tail, guess.high, share.value(), 1)};
}

std::optional<Limits> simelLimits(Share first, Share second, double confidence) {
  const auto term = [](Share share) { return (share.whole - share.part) / (share.part * share.whole); };
  const double variance = term(first) + term(second);
  if (variance == 0 || std::isinf(variance)) return std::nullopt;
  return onLogScale(first.value() / second.value(), variance, confidence);
}

Limits koopmanLimits(Share first, Share second, double confidence) {
  // Far past any ratio that counts can give, as a logarithm.
  constexpr double farthest = 120;
  const auto ratioAt = [&](double score) {
    return std::exp(rootBetween(
        -farthest, farthest, [&](double logRatio) { return koopmanScore(first, second, std::exp(logRatio)) - score; }));
  };
  const double reach = reachFor(confidence);
  return {first.part == 0 ? 0 : ratioAt(reach), second.part == 0 ? HUGE_VAL : ratioAt(-reach)};
}

Limits newcombeLimits(Share first, Share second, double confidence) {
  const Limits a = wilsonLimits(first, confidence);
  const Limits b = wilsonLimits(second, confidence);
  const double difference = first.value() - second.value();
  return {difference - std::hypot(first.value() - a.low, b.high - second.value()),
          difference + std::hypot(a.high - first.value(), second.value() - b.low)};
}

Limits woolfLimits(const Outcomes& counts, double confidence) {
  const auto [tp, fp, fn, tn] = counts;
  return onLogScale(tp * tn / (fp * fn), (1 / tp) + (1 / fp) + (1 / fn) + (1 / tn), confidence);
}

Limits cornfieldLimits(const Outcomes& counts, double confidence) {
  const double reach = reachFor(confidence);
  const auto [tp, fp, fn, tn] = counts;
  return {cornfieldLow(counts, reach), 1 / cornfieldLow({fp, tp, tn, fn}, reach)};
}

} // namespace bayeside
