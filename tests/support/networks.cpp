#include "tests/support/networks.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bayeside::testing {
namespace {

std::string awkwardName(Examples& examples, std::size_t number) {
  const std::string digits = std::to_string(number);
  return examples.oneOf<std::string>({"n" + digits, "n" + digits, digits, "<" + digits + R"( & "a", (b); c = 'd' \)",
                                      "肺炎" + digits, "table " + digits, "x_" + digits, "%" + digits + "//}"});
}

std::vector<double> randomTable(Examples& examples, std::size_t rows, std::size_t width) {
  std::vector<double> table;
  for (std::size_t row = 0; row < rows; ++row) {
    std::vector<double> weights(width);
    for (double& weight : weights) weight = examples.oneIn(5) ? 0 : examples.uniform(0.01, 1);
    weights[examples.below(width)] += 0.1;
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (const double weight : weights) table.push_back(weight / sum);
  }
  return table;
}

} // namespace

Network randomNetwork(Examples& examples, std::size_t nodes) {
  std::vector<std::size_t> order;
  for (std::size_t node = 0; node < nodes; ++node)
    order.insert(order.begin() + static_cast<std::ptrdiff_t>(examples.below(node + 1)), node);
  Network network;
  network.nodes.resize(nodes);
  for (std::size_t rank = 0; rank < nodes; ++rank) {
    Variable variable{.name = awkwardName(examples, order[rank]), .label = examples.oneIn(4) ? "A \"label\" <b>" : ""};
    for (std::size_t left = examples.oneOf({1U, 2U, 2U, 2U, 2U, 3U, 3U, 4U}); left > 0; --left)
      variable.states.push_back(awkwardName(examples, left));
    std::size_t rows = 1;
    for (std::size_t tries = rank == 0 ? 0 : examples.below(4); tries > 0; --tries) {
      const std::size_t parent = order[examples.below(rank)];
      if (std::ranges::contains(variable.parents, parent)) continue;
      variable.parents.push_back(parent);
      rows *= network[parent].states.size();
    }
    variable.table = randomTable(examples, rows, variable.states.size());
    network.nodes[order[rank]] = std::move(variable);
  }
  return network;
}

std::vector<Observation> randomFindings(Examples& examples, const Network& network) {
  std::vector<Observation> findings;
  const std::size_t rarity = examples.oneOf({2U, 4U, 100U});
  for (std::size_t node = 0; node < network.size(); ++node)
    if (examples.oneIn(rarity)) findings.push_back({node, examples.below(network[node].states.size())});
  return findings;
}

Consultation randomConsultation(Examples& examples, std::size_t nodes) {
  Consultation consultation = consultationOn(randomNetwork(examples, nodes));
  consultation.findings = randomFindings(examples, *consultation.network);
  return consultation;
}

Beliefs byEnumeration(const Network& network, const Enquiry& enquiry) {
  Beliefs beliefs{.starts = {0}};
  for (const auto& node : network.nodes) beliefs.starts.push_back(beliefs.starts.back() + node->states.size());
  beliefs.chances.resize(beliefs.starts.back());
  std::vector<std::size_t> states(network.size());
  const auto holds = [&](Observation observation) { return states[observation.node] == observation.state; };
  double total = 0;
  for (std::size_t carry = 0; carry < network.size();) {
    double joint =
        std::ranges::all_of(enquiry.findings, holds) && !(enquiry.ruledOut && holds(*enquiry.ruledOut)) ? 1 : 0;
    for (std::size_t node = 0; joint > 0 && node < network.size(); ++node) {
      std::size_t row = 0;
      for (const std::size_t parent : network[node].parents)
        row = (row * network[parent].states.size()) + states[parent];
      joint *= network[node].row(row)[states[node]];
    }
    total += joint;
    for (std::size_t node = 0; node < network.size(); ++node)
      beliefs.chances[beliefs.starts[node] + states[node]] += joint;
    for (carry = 0; carry < network.size() && ++states[carry] == network[carry].states.size(); ++carry)
      states[carry] = 0;
  }
  for (double& chance : beliefs.chances) chance = total > 0 ? chance / total : 0;
  beliefs.logEvidence = std::log(total);
  return beliefs;
}

} // namespace bayeside::testing
