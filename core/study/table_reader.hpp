#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/study/patient_table.hpp"

namespace bayeside {

inline constexpr double largestPatientFile = 100'000'000;

Expected<void> checkFileSize(double bytes);

// Reads CSV or TSV in UTF-8 a piece at a time, so that the file is never in memory twice.
class TableReader {
public:
  TableReader();
  ~TableReader();

  // False once there is an error, which finish() gives.
  bool read(std::string_view piece);
  Expected<PatientTable> finish();

private:
  class Filler;

  void begin(bool isWhole);

  // The start of the file, until there is enough of it to tell its shape.
  std::string start_;
  std::unique_ptr<Filler> filler_;
  std::optional<Error> error_;
};

Expected<PatientTable> readTable(std::string_view text);

} // namespace bayeside
