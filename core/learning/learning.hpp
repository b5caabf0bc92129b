#pragma once

#include <string>
#include <vector>

#include "core/learning/fitting.hpp"
#include "core/study/patient_table.hpp"
#include "core/study/recipe.hpp"

// Learning from all of a table's patients, as a program asks for it.
namespace bayeside {

struct LearningRequest {
  // The search needs none.
  std::string diagnosis{};
  Structure structure = Structure::search;
  Recipe recipe{};
};

struct Learnt {
  Network network;
  // A sentence for each column that is left out, or is not read as it stands.
  std::vector<std::string> notes{};
};

// Arcs and tables.
Expected<Learnt> learnNetwork(const PatientTable& table, const LearningRequest& request);
// Tables alone. Each node needs a column.
Expected<Fit> fitNetwork(const Network& network, const PatientTable& table, double smoothing = Recipe{}.smoothing);
// Log-likelihood − (k/2) ln n, at maximum likelihood.
Expected<double> bicOf(const Network& network, const PatientTable& table);

} // namespace bayeside
