#pragma once

#include <optional>
#include <vector>

#include "core/base/job.hpp"
#include "core/diagnosis/scenario.hpp"
#include "core/network/consultation.hpp"

namespace bayeside {

// A node seen as a test for the diagnosis, given all findings but its own.
struct Clue {
  // Its state is `nowhere` if it is not observed.
  Observation finding;
  Probability before;
  // The chance of each state with the diagnosis and without it. Empty where `before` is certain.
  std::vector<ByStatus> rates{};

  // Nothing for a state that cannot occur.
  std::optional<Probability> after(std::size_t state) const;
  // What seeing it is expected to tell about the diagnosis, in bits.
  double information() const;
};

// Why the diagnosis is as likely as it is.
struct Insight {
  Observation diagnosis;
  Probability prior{};
  Probability posterior{};
  // What multiplying the findings' own likelihood ratios gives. Nothing if they contradict each other.
  std::optional<Probability> ifIndependent = std::nullopt;
  // The findings, from the one that moved the odds most.
  std::vector<Clue> observed{};
  // The other nodes that would tell anything, from the one that would tell most.
  std::vector<Clue> unobserved{};

  const Clue* clueAt(std::size_t node) const;
};

// The findings must be possible, and none may be of the diagnosis.
Job<Expected<Insight>> insightInto(const Consultation& consultation);

// For One test, which then gives the network's answer. The clue must have rates.
Scenario scenarioOf(const Network& network, Observation diagnosis, const Clue& clue);

} // namespace bayeside
