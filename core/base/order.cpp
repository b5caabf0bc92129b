#include "core/base/order.hpp"

#include <algorithm>

namespace bayeside {

// A fraction of the code of std::stable_sort, and some milliseconds for the longest list, of 10,000 nodes.
std::vector<std::size_t> largestFirst(const std::vector<double>& values) {
  std::vector<std::size_t> order;
  order.reserve(values.size());
  for (std::size_t place = 0; place < values.size(); ++place)
    order.insert(std::ranges::partition_point(order, [&](std::size_t other) { return values[other] >= values[place]; }),
                 place);
  return order;
}

} // namespace bayeside
