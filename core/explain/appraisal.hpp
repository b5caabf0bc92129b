#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/diagnosis/dependence.hpp"
#include "core/document/document.hpp"
#include "core/learning/deriver.hpp"
#include "core/study/tally.hpp"

namespace bayeside {

// A column of the open file, as far as it has been counted.
struct Counted {
  std::shared_ptr<Gathered> gathered{};
  // Nothing while there is an obstacle, or a large file is still being sorted.
  std::optional<Tally> tally = std::nullopt;
  std::string obstacle{};

  bool isWorking() const { return gathered && !gathered->isFinished(); }
};

// Two findings of the same patients.
struct Joint {
  JointCounts counts;
  // Both as tests, tied by their measured covariance.
  Scenario scenario;
};

// The Data view's study, worked out. It must not outlive the document.
struct Appraisal {
  const Study* study = nullptr;
  // Null unless the study is an open file.
  const Cohort* cohort = nullptr;
  Counted finding{};
  Counted second{};
  std::optional<Joint> joint = std::nullopt;
  // Of whatever is still being sorted.
  std::optional<double> progress = std::nullopt;
  // Of a missed case and of a false alarm, each times the chance of a patient to whom it can happen.
  ByStatus errorCosts{};
  // Where the finding is the risk that a learnt network gives: how it was validated, and on which file.
  const Validation* validation = nullptr;
  const Cohort* judged = nullptr;
  // That is from before the latest change.
  bool isOutdated = false;

  bool isSimulated() const { return cohort != nullptr && cohort->table().isSimulated; }
  // Null unless the study gives a test that can be used.
  const Test* test() const { return finding.tally && finding.obstacle.empty() ? &finding.tally->test : nullptr; }
  // Null unless people were counted under two results.
  const Outcomes* counts() const;
  const Marker* marker() const { return finding.tally ? finding.tally->marker.get() : nullptr; }
};

// `deriver` follows the document.
Appraisal appraise(const Document& document, const Cohort* cohort, const Deriver* deriver = nullptr);

// The study's test, for the document's patient.
Scenario scenarioWith(const Document& document, const Test& test);

// For a column of numbers, whether it is read as its levels.
bool isReadAsLevels(const Profile& profile, ReadAs readAs);

// What a file's tests are called, and have as their source.
std::string labelledIfSimulated(const Cohort& cohort, const std::string& name);
std::string ruleNameFor(bool isSimulated);

} // namespace bayeside
