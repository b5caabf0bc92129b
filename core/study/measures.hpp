#pragma once

#include <cstdint>
#include <expected>
#include <optional>

#include "core/base/strings.hpp"
#include "core/probability/probability.hpp"
#include "core/study/intervals.hpp"

namespace bayeside {

// What a 2×2 table says about a test.

enum class ShareMethod : std::uint8_t { exact, wilson };
// By default the log method, and the score method where a cell is empty.
enum class RatioMethod : std::uint8_t { automatic, log, score };

struct Methods {
  ShareMethod shares = ShareMethod::exact;
  RatioMethod ratios = RatioMethod::automatic;
  double confidence = usualConfidence;

  bool operator==(const Methods&) const = default;
};

// An estimate, or why there is none.
using Measure = std::expected<Estimate, Str>;

// P(part | whole) among the people counted: sensitivity is tp within sick.
Measure shareOf(const Outcomes& counts, Groups part, Groups whole, const Methods& methods);
Measure shareRight(const Outcomes& counts, const Methods& methods);
Measure ratioOf(const Outcomes& counts, Result result, const Methods& methods);
Measure oddsRatioOf(const Outcomes& counts, const Methods& methods);
Measure youdenOf(const Outcomes& counts, const Methods& methods);

// The chance of the disease after a result, where it was `prior` before.
Measure posteriorOf(const Outcomes& counts, Result result, Probability prior, const Methods& methods);
// The chance that the result is right there: PPV or NPV.
Measure predictiveValueOf(const Outcomes& counts, Result result, Probability prior, const Methods& methods);

} // namespace bayeside
