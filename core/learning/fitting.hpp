#pragma once

#include <vector>

#include "core/base/job.hpp"
#include "core/learning/completion.hpp"

namespace bayeside {

struct Fit {
  Network network;
  // Of the observed values.
  double logLikelihood = 0;
  // What EM climbs, in each round: the log-likelihood of the patients and of those imagined for smoothing.
  std::vector<double> objectives{};
};

// Learns the tables of a network that has its states and arcs, by EM if values are missing.
Job<Expected<Fit>> fitTables(Network network, const Records& records, double smoothing);
// The same without EM: each table from the patients who have all of its values.
Job<Network> countTables(Network network, const Records& records, double smoothing);

// Each patient's chance of being in one of these states of a node, whatever the records say of that node.
Job<Expected<std::vector<double>>> risksOf(const Network& network, const Records& records, std::size_t node,
                                           std::vector<Code> states);

// The patients to do between two pauses.
inline constexpr std::size_t patientsInSlice = 128;

} // namespace bayeside
