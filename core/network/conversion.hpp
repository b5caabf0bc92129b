#pragma once

#include <string>
#include <vector>

#include "core/diagnosis/differential.hpp"
#include "core/diagnosis/scenario.hpp"
#include "core/network/consultation.hpp"

namespace bayeside {

// Another view's work as a network that gives the same answer.
struct Conversion {
  Consultation consultation;
  // Sentences about what a network could not take as it was.
  std::vector<std::string> remarks{};
};

Expected<Conversion> asNetwork(const Scenario& scenario);
Expected<Conversion> asNetwork(const Differential& differential);

} // namespace bayeside
