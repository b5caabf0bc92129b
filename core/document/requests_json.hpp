#pragma once

#include <optional>
#include <string_view>

#include "core/learning/learning.hpp"
#include "core/learning/simulation.hpp"
#include "core/study/measures.hpp"
#include "core/study/roc_request.hpp"

// The arguments of the library's calls on counts and on tables of patients.
namespace bayeside {

struct AccuracyRequest {
  Outcomes counts;
  Methods methods;
  std::optional<Probability> prior;
};

struct ValidationRequest {
  // Its truth and the two lists of values.
  RocRequest truth;
  Recipe recipe;
  Protocol protocol;
  std::optional<double> lowRisk;
};

Expected<AccuracyRequest> readAccuracyRequest(std::string_view json);
Expected<RocRequest> readRocRequest(std::string_view json);
Expected<LearningRequest> readLearningRequest(std::string_view json);
Expected<double> readSmoothing(std::string_view json);
Expected<ValidationRequest> readValidationRequest(std::string_view json);
Expected<Simulation> readSimulation(std::string_view json);

} // namespace bayeside
