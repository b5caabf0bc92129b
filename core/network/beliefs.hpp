#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/network/network.hpp"
#include "core/probability/probability.hpp"

namespace bayeside {

struct Enquiry {
  // At most one for a node.
  std::vector<Observation> findings{};
  // The nodes that are asked about. Nothing stands for all.
  std::optional<std::vector<std::size_t>> targets = std::nullopt;
  // A state that a node without a finding is known not to be in.
  std::optional<Observation> ruledOut = std::nullopt;
  // Asks for Beliefs::entries too.
  bool wantsEntries = false;
};

struct Beliefs {
  // The natural logarithm of the findings' probability. Minus infinity if they cannot occur together.
  double logEvidence = 0;
  // The posterior of each state of each node. Those of a node that was not asked about mean nothing.
  std::vector<double> chances{};
  // Where each node's begin, and the last one's end.
  std::vector<std::size_t> starts{};
  // For each node, the posterior that it and its parents are as in each entry of its table. Empty if all are observed.
  std::vector<std::vector<double>> entries{};

  bool arePossible() const { return logEvidence > -std::numeric_limits<double>::infinity(); }
  std::span<const double> of(std::size_t node) const {
    return std::span(chances).subspan(starts[node], starts[node + 1] - starts[node]);
  }
  Probability of(Observation observation) const { return shareOf(of(observation.node), observation.state); }

  // Its complement is the sum of the others, so that a value next to 1 keeps its digits.
  static Probability shareOf(std::span<const double> row, std::size_t state) {
    double rest = 0;
    for (std::size_t other = 0; other < row.size(); ++other) rest += other == state ? 0 : row[other];
    return Probability::share(row[state], rest).value_or(Probability());
  }
};

} // namespace bayeside
