#pragma once

#include <optional>

#include "core/base/rows.hpp"

namespace bayeside {

// Places among a file's rows, from 0.
struct HeaderRow {
  // Nothing for a file that starts with its first patient.
  std::optional<std::size_t> names;
  std::size_t firstPatient = 0;
};

// Looks past a title, export details, group names and units. Nothing if every row is empty.
std::optional<HeaderRow> findHeader(const Rows& rows);

} // namespace bayeside
