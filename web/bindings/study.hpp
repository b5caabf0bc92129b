#pragma once

#include <emscripten/val.h>

#include "core/study/intervals.hpp"
#include "core/study/table_reader.hpp"

namespace bayeside {

emscripten::val toJs(const Estimate& estimate);

// A file of patients, while it is read and after.
class Patients {
public:
  const PatientTable& table() const { return table_; }
  bool read(const std::string& piece) { return reader_->read(piece); }
  // Each gives the columns and the number of rows.
  emscripten::val finish();
  emscripten::val hold(PatientTable table);

  emscripten::val column(const std::string& name) const;
  emscripten::val rocOfJson(const std::string& json) const;

private:
  std::unique_ptr<TableReader> reader_ = std::make_unique<TableReader>();
  PatientTable table_;
};

} // namespace bayeside
