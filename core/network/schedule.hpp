#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/network/network.hpp"

namespace bayeside {

// A node's table with the findings put in, or the product of two factors with all that only they are about summed out.
struct Factor {
  // Its variables, as a stretch of Schedule::scopes.
  std::size_t first = 0;
  std::size_t count = 0;
  double size = 1;
  std::size_t node = nowhere;
  std::size_t left = 0;
  std::size_t right = 0;
};

// A binary junction tree whose cliques are never stored: only the messages between them are.
struct Schedule {
  // The unobserved nodes in the order of their elimination. A scope lists places in it, in ascending order, and the
  // last of a scope changes fastest in memory.
  std::vector<std::size_t> variables{};
  std::vector<std::size_t> stateCounts{};
  std::vector<std::size_t> scopes{};
  // Each comes after the two that it is made of. The first is the number 1.
  std::vector<Factor> factors{};
  // Multiplications on the way up, entries of all factors, and those of the largest pair that meet.
  double work = 0;
  double entries = 0;
  double largestPair = 0;

  std::span<const std::size_t> scopeOf(const Factor& factor) const {
    return std::span(scopes).subspan(factor.first, factor.count);
  }
};

// `members` must hold all their own ancestors. `known` has each node's state, or `nowhere`.
// Where no order is found, it has no factors, and its figures are past every limit.
Schedule scheduleFor(const Network& network, std::span<const std::size_t> members, std::span<const std::size_t> known,
                     std::uint32_t attempt);

} // namespace bayeside
