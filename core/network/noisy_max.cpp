#include "core/network/noisy_max.hpp"

#include <algorithm>

namespace bayeside {

std::vector<double> noisyMaxTable(const Network& network, std::size_t node, const std::vector<double>& causes) {
  const std::size_t width = network[node].states.size();
  std::vector<double> table(causes.end() - static_cast<std::ptrdiff_t>(width), causes.end());
  const double* first = causes.data();
  for (const std::size_t parent : network[node].parents) {
    const std::size_t count = network[parent].states.size();
    std::vector<double> longer(table.size() * count);
    for (std::size_t row = 0; row < longer.size() / width; ++row) {
      const double* others = &table[row / count * width];
      const double* own = first + (row % count * width);
      // Sums of products, where differences of cumulative chances would lose the small ones.
      double othersLater = 0;
      double ownLater = 0;
      for (std::size_t state = width; state-- > 0;) {
        longer[(row * width) + state] = (own[state] * (others[state] + othersLater)) + (ownLater * others[state]);
        othersLater += others[state];
        ownLater += own[state];
      }
    }
    table = std::move(longer);
    first += count * width;
  }
  return table;
}

std::vector<Observation> causesOf(const Network& network, std::size_t node) {
  std::vector<Observation> causes;
  for (const std::size_t parent : network[node].parents)
    for (std::size_t state = 0; state + 1 < network[parent].states.size(); ++state) causes.push_back({parent, state});
  return causes;
}

std::vector<double> strengthsOf(const Network& network, std::size_t node) {
  const Variable& variable = network[node];
  const std::size_t last = variable.rowCount() - 1;
  const auto leak = variable.row(last);
  std::vector<double> strengths;
  std::size_t stride = variable.rowCount();
  for (const std::size_t parent : variable.parents) {
    const std::size_t count = network[parent].states.size();
    stride /= count;
    for (std::size_t back = count - 1; back > 0; --back)
      strengths.push_back(
          leak[1] == 0 ? 0 : std::clamp((variable.row(last - (back * stride))[0] - leak[0]) / leak[1], 0.0, 1.0));
  }
  strengths.push_back(leak[0]);
  return strengths;
}

std::vector<double> noisyOrTable(const Network& network, std::size_t node, const std::vector<double>& strengths) {
  std::vector<double> causes;
  const auto add = [&](double strength) {
    causes.push_back(strength);
    causes.push_back(1 - strength);
  };
  auto next = strengths.begin();
  for (const std::size_t parent : network[node].parents)
    for (std::size_t left = network[parent].states.size(); left > 0; --left) add(left > 1 ? *next++ : 0);
  add(*next);
  return noisyMaxTable(network, node, causes);
}

} // namespace bayeside
