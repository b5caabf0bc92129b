#pragma once

#include <cstdint>

#include "core/study/roc.hpp"

namespace bayeside {

// A normal distribution of scores.
struct Bell {
  double mean = 0;
  // The standard deviation.
  double spread = 1;

  double shareBelow(double score) const;
  double shareAbove(double score) const;
  bool operator==(const Bell&) const = default;
};

// A made-up test, on a scale on which tenths are the finest step that matters.
struct Bells {
  Bell sick{60, 12};
  Bell well{40, 10};

  Direction direction() const { return sick.mean >= well.mean ? Direction::higher : Direction::lower; }
  // As shares of the sick and of the well.
  Outcomes outcomes(double cutoff) const;
  // So many standard deviations past both curves.
  Limits reach(double spreads) const;
  bool operator==(const Bells&) const = default;
};

Roc rocOf(const Bells& bells);

// So many patients with the disease and as many without. A seed gives the same ones on every machine.
Scores simulate(const Bells& bells, std::size_t patients, std::uint32_t seed);

} // namespace bayeside
