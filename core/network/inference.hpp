#pragma once

#include <vector>

#include "core/base/job.hpp"
#include "core/network/beliefs.hpp"

namespace bayeside {

// Exact inference. Each job needs its network for as long as it runs.

// Findings that cannot occur together are no error here: see Beliefs::arePossible().
Job<Expected<Beliefs>> solve(const Network& network, Enquiry enquiry);

// Of findings that cannot occur together, some that still cannot, and of which none can be spared.
Job<std::vector<Observation>> findConflict(const Network& network, std::vector<Observation> findings);
Error conflictError(const Network& network, const std::vector<Observation>& conflict);

// Every posterior, at once.
Expected<Beliefs> infer(const Network& network, const std::vector<Observation>& findings);

} // namespace bayeside
