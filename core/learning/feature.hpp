#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/base/job.hpp"
#include "core/base/strings.hpp"
#include "core/learning/records.hpp"
#include "core/study/profile.hpp"

namespace bayeside {

// A column, read once for all that is learnt from it.
struct Feature {
  std::string name;
  Profile profile{};
  // Each patient has the place of a level, or in a column of many values a number. A word among those is missing.
  std::vector<Level> levels{};
  std::vector<Code> codes{};
  std::vector<double> numbers{};
  std::vector<double> levelNumbers{};
  // The first word among its numbers. "<0.01" is a number.
  std::optional<Level> word = std::nullopt;

  // NaN where it is missing.
  double numberAt(std::size_t patient) const {
    if (levels.empty()) return numbers[patient];
    return codes[patient] == noCode ? NAN : levelNumbers[codes[patient]];
  }
};

using Features = std::vector<std::shared_ptr<const Feature>>;

// Reads each column of a table when it is first asked for. It must not outlive the table.
class FeatureStore {
public:
  explicit FeatureStore(const PatientTable& table) : table_(&table), read_(table.columns.size()) {}

  const PatientTable& table() const { return *table_; }
  // It keeps levels for up to so many values, and for `mostLevels` at least.
  Job<std::shared_ptr<const Feature>> read(std::size_t column, std::size_t mostValues = 0);

private:
  const PatientTable* table_;
  Features read_;
};

// Numbers with more values than a grade has.
bool needsBands(const Profile& profile);

// Such as “ID” or “patient_no”.
bool isNamedAsSerial(const std::string& name);

// Why a column is not learnt from unless the user says so, or at all.
struct Doubt {
  Str reason;
  bool isFinal = true;
};
std::optional<Doubt> doubtAbout(const std::string& name, const Profile& profile);

} // namespace bayeside
