#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/study/cohort.hpp"
#include "core/study/table_reader.hpp"

namespace bayeside {

// Turns a file's text into a cohort, in slices: read() each piece, then advance() until it has finished.
class Intake {
public:
  explicit Intake(std::string name) : name_(std::move(name)) {}

  // False once there is an error.
  bool read(std::string_view piece) { return reader_.read(piece); }
  // Finds what the columns hold, and gives the share of that which is done.
  double advance();
  Expected<std::shared_ptr<const Cohort>> finish();

private:
  std::string name_;
  TableReader reader_;
  std::optional<Expected<PatientTable>> table_;
  std::vector<Profile> profiles_;
  std::size_t blocksDone_ = 0;
};

} // namespace bayeside
