#pragma once

#include <string>
#include <string_view>

#include "core/base/error.hpp"
#include "core/diagnosis/outcomes.hpp"

namespace bayeside {

struct PastedCounts {
  Outcomes counts;
  // The headings that were taken to mean these, for the user to check. Empty where there were none.
  std::string disease{};
  std::string positive{};
};

// A paper's 2×2 table, with or without its headings and totals. Headings turn it the right way round. A single row or
// column of two numbers replaces those of `counts` that lie with `corner`.
Expected<PastedCounts> readPastedCounts(std::string_view text, Outcomes counts, Groups corner);

} // namespace bayeside
