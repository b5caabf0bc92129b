#pragma once

#include <optional>
#include <span>

#include "core/base/job.hpp"
#include "core/network/beliefs.hpp"
#include "core/network/schedule.hpp"

namespace bayeside {

// What one schedule is to find out.
struct Errand {
  const Network* network;
  const Schedule* schedule;
  // For each node: its state or `nowhere`, and whether its posterior is wanted.
  std::span<const std::size_t> known;
  std::span<const std::size_t> wanted;
  std::optional<Observation> ruledOut;
  // Whether to find the probability of the findings too.
  bool weighsFindings;
  Beliefs* beliefs;
};

// In bytes, with the network's own tables.
double memoryFor(const Schedule& schedule, const Network& network, std::size_t bytesPerEntry = sizeof(double));

// Passes messages up the tree and down again. It fails only for lack of memory.
Job<Expected<void>> propagate(Errand errand);

} // namespace bayeside
