#pragma once

#include <string>
#include <vector>

#include "core/study/gathering.hpp"
#include "core/study/roc.hpp"

namespace bayeside {

// A curve as a program asks for it: by name, with nothing guessed.
struct RocRequest {
  std::string truth;
  // The values of that column that mean disease, and those that mean none. The second list may be left empty if the
  // column has only one other value.
  std::vector<std::string> positive;
  std::vector<std::string> negative{};
  std::string score{};
  Direction direction = Direction::higher;
  double confidence = usualConfidence;
};

// For each level of the truth's column. It reads only the request's two lists of values.
Expected<std::vector<Status>> statusesOf(const PatientTable& table, const Column& truth, const Profile& profile,
                                         const RocRequest& request);

struct RocResult {
  Scores scores;
  // Patients with a missing value, or with a truth that is in neither list.
  std::size_t skipped = 0;
  Roc roc;
};

Expected<RocResult> roc(const PatientTable& table, const RocRequest& request);

} // namespace bayeside
