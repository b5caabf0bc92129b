#include "core/base/order.hpp"

#include <algorithm>

namespace bayeside {

// Lists here are a few hundred long at most, and a search is a fraction of the code of std::stable_sort.
std::vector<std::size_t> largestFirst(const std::vector<double>& values) {
  std::vector<std::size_t> order;
  order.reserve(values.size());
  for (std::size_t place = 0; place < values.size(); ++place)
    order.insert(std::ranges::partition_point(order, [&](std::size_t other) { return values[other] >= values[place]; }),
                 place);
  return order;
}

} // namespace bayeside
