#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <utility>

namespace bayeside {

// Seeded draws. The engine is the same in every standard library, and the distributions and std::shuffle are not.
class Lottery {
public:
  explicit Lottery(double seed) : engine_(static_cast<std::uint64_t>(seed)) {}

  // From 0 to just under 1.
  double share() { return static_cast<double>(engine_() >> 11U) / 0x1p53; }
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(engine_() % count); }

  // A place, as likely as the chance that stands there.
  std::size_t among(std::span<const double> chances) {
    double left = share();
    std::size_t last = 0;
    for (std::size_t place = 0; place < chances.size() && left >= 0; left -= chances[place++])
      if (chances[place] > 0) last = place;
    return last;
  }

  void shuffle(auto& items) {
    for (std::size_t count = items.size(); count > 1; --count) std::swap(items[count - 1], items[below(count)]);
  }

private:
  std::mt19937_64 engine_;
};

} // namespace bayeside
