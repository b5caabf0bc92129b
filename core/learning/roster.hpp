#pragma once

#include <vector>

#include "core/learning/feature.hpp"
#include "core/study/gathering.hpp"
#include "core/study/study.hpp"

// Who has the disease, and the fair division of the patients.
namespace bayeside {

// The reference column of a table, as the user reads it.
struct Roster {
  std::shared_ptr<const Feature> reference;
  // The same with just two levels, of which the first is the disease.
  std::shared_ptr<const Feature> diagnosis;
  // All but those with a level that the user leaves out, and those of them whose diagnosis is known.
  PatientList patients{};
  PatientList known{};
  ByStatus counts{};

  bool isSick(std::size_t patient) const { return diagnosis->codes[patient] == 0; }
};

// It needs `fewest` of the sick and of the well.
Job<Expected<Roster>> rosterOf(FeatureStore& store, const Picks& picks, std::size_t fewest);

// Each list is in the order of the file.
struct Division {
  PatientList derivation{};
  PatientList validation{};
};

// Deals the sick and the well out evenly. Patients without a diagnosis can only be learnt from.
class Dealer {
public:
  Dealer(const Roster& roster, const PatientList& patients, double seed);
  // Those from one share of each group to another are for validation.
  Division divide(double from, double to) const;

private:
  const PatientList* patients_;
  // For each of them, where they stand in their shuffled group, from 0 to 1. Negative without a diagnosis.
  std::vector<double> places_;
};

} // namespace bayeside
