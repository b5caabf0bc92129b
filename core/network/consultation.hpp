#pragma once

#include <string>
#include <vector>

#include "core/network/network.hpp"

namespace bayeside {

// A network with one patient's findings, and the question that is asked of it.
struct Consultation {
  // It has at least one node, and a place for each.
  Shared<Network> network;
  // In the order in which they were entered.
  std::vector<Observation> findings{};
  Observation diagnosis{};
  // Other programs draw smaller nodes, so their places are drawn this many times as far apart.
  double spread = 1;
  // The figures were made up for teaching.
  bool illustrative = false;
  // The arcs were found in patients, and not drawn.
  bool hasLearntArcs = false;
  // Where the findings are a patient's, that one's row in the file. They are then never written out.
  std::size_t patientRow = 0;

  // `nowhere` for a node that is not observed, and to withdraw a finding.
  std::size_t findingAt(std::size_t node) const;
  void observe(Observation observation);
  bool operator==(const Consultation&) const = default;
};

// Radiograph ← pneumonia → fast breathing. Links and files leave this network out, so it can never change.
const Consultation& openingConsultation();
// With a place for each node, and a first guess at the diagnosis.
Consultation consultationOn(Network network);

// That its figures are made up, or come from made-up patients. Empty if they are not.
std::string madeUpNote(const Consultation& consultation);

// The state called yes, true or present, or else the first.
std::size_t affirmativeState(const Variable& variable);
// "Pneumonia" for such a state, and otherwise "Stage: late".
std::string conditionName(const Network& network, Observation observation);

// Drawn, edited or opened by the user, and so worth keeping.
bool isUsersOwn(const Consultation& consultation);

// Writing a network out after every change must not hold the page up.
bool fitsInLink(const Network& network);
bool fitsInRecentWork(const Network& network);

} // namespace bayeside
