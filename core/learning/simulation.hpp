#pragma once

#include <memory>

#include "core/network/network.hpp"
#include "core/study/cohort.hpp"

namespace bayeside {

inline constexpr double mostSimulatedCells = 50'000'000;

struct Simulation {
  double patients = 1000;
  // The chance of each cell to be left empty, whatever it holds.
  double missing = 0;
  double seed = 1;
  // A node that is never missing.
  std::size_t kept = nowhere;
};

// With a column for each node, under its name.
Expected<PatientTable> simulatePatients(const Network& network, const Simulation& simulation);
std::shared_ptr<const Cohort> cohortOf(std::string name, PatientTable table);

// Patients with and without something like thromboembolism, from a made-up network whose first node is the diagnosis.
// Links name them and do not hold them, so they can never change.
const std::shared_ptr<const Cohort>& exampleCohort();
const Network& exampleNetwork();

} // namespace bayeside
