#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/explain/rich_text.hpp"
#include "core/explain/workup.hpp"
#include "core/figures/trace.hpp"

namespace bayeside {

// What a nomogram shows, whether of one test or of several.
struct Chart {
  // Where the first line starts.
  Probability prior;
  bool priorIsInput = true;
  std::vector<Trace> traces{};
  bool concealed = false;
  // The intervals at the two ends of the last line.
  std::optional<Interval> before = std::nullopt;
  std::optional<Interval> after = std::nullopt;
  std::optional<Thresholds> zones = std::nullopt;
  // The lines of text under it.
  std::vector<RichText> key{};
  std::string description{};
};

Chart chartOf(const Case& subject, const Case* pinned);
// Each posterior is the next line's prior. Only the last few results have lines.
Chart chartOf(const Workup& workup);

// Adds the line that would have led to a student's estimate.
Chart withEstimate(Chart chart, std::optional<Probability> estimate);

} // namespace bayeside
