#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/learning/derivation.hpp"
#include "core/learning/merit.hpp"
#include "core/study/marker.hpp"
#include "core/study/study.hpp"

namespace bayeside {

inline constexpr std::size_t fewestOfEachKind = 10;

// What is to be derived and validated.
struct Trial {
  // Only the reference and its levels count.
  Picks picks;
  Recipe recipe{};
  Protocol protocol{};
  // For Structure::own.
  Shared<Network> own{};
  bool hasLearntArcs = false;

  bool operator==(const Trial&) const = default;
};

// A network that gives a risk: the chance of any of some states of one node.
struct Predictor {
  Model model;
  Structure structure = Structure::naive;
  std::size_t node = 0;
  std::vector<Code> sickStates{0};
};

struct Prediction {
  // In the table of the validation patients.
  std::uint32_t patient = 0;
  // Among Validation::predictors.
  std::uint16_t predictor = 0;
  bool isSick = false;
  double risk = 0;
};

struct Candidate {
  Structure structure;
  Merit validated;
  // On the patients that it was learnt from.
  Merit apparent;
};

// The rule is: learn every candidate, and keep the one with the best Brier score in a cross-validation among the
// derivation patients. All of that is done again for each fold, so no validation patient has a part in it.
struct Validation {
  // The rule, from all of the derivation patients.
  Predictor rule;
  std::size_t derivationCount = 0;
  // Low enough to rule out, and found without a look at any prediction.
  double usualCutoff = 0;

  // The rule of each fold, with the columns of the validation patients.
  std::vector<Predictor> predictors{};
  // In the order of the file.
  std::vector<Prediction> predictions{};
  std::shared_ptr<const Marker> marker{};
  Merit merit{};
  std::vector<Candidate> candidates{};
  std::vector<std::string> notes{};

  std::vector<Observation> findingsOf(const Prediction& prediction) const;
};

// `second` is null unless the protocol validates on it. The tables must outlive the job.
Job<Expected<Validation>> validate(const PatientTable& table, const PatientTable* second, Trial trial);

} // namespace bayeside
