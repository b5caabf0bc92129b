#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "core/network/wide.hpp"

namespace bayeside {

// The inner loop of inference: sum[i] += a[j] × b[k], for each combination of some variables' states.
class LoopNest {
public:
  // For `sum`, `a` and `b`. An array that is not about a variable has a stride of 0.
  using Strides = std::array<std::size_t, 3>;

  void clear() { depth_ = 0; }
  // From the innermost outwards. Loops that run on through all three arrays become one.
  void addLoop(std::size_t count, Strides strides) {
    if (depth_ > 0) {
      Loop& inner = loops_[depth_ - 1];
      if (strides[0] == inner.strides[0] * inner.count && strides[1] == inner.strides[1] * inner.count &&
          strides[2] == inner.strides[2] * inner.count) {
        inner.count *= count;
        return;
      }
    }
    loops_[depth_++] = {count, strides, 0};
  }

  // Call it once the loops are added.
  void start();
  // Does about a millisecond's worth, and tells whether more is left. `sum` overlaps neither of the others.
  bool run(double* sum, const double* a, const double* b);
  bool run(Wide* sum, const Wide* a, const Wide* b);
  // The same for sum[i] = a[j], where `sum` has a stride of 1 in the innermost loop.
  bool copy(double* sum, const double* a);
  bool copy(Wide* sum, const double* a);

private:
  struct Loop {
    std::size_t count;
    Strides strides;
    std::size_t turn;
  };

  // Calls `body` with the offsets at which each run of the innermost loop begins.
  bool sweep(const auto& body);

  // Every variable has two states or more, and no clique has 2^40 entries.
  std::array<Loop, 40> loops_;
  std::size_t depth_ = 0;
  // The loops from the second up to `firstOuter_`, unrolled into offsets: most have only two or three turns.
  std::array<Strides, 256> offsets_;
  std::size_t offsetCount_ = 0;
  std::size_t firstOuter_ = 0;
  Strides outer_{};
};

} // namespace bayeside
