#pragma once

#include <cstdint>
#include <optional>

#include "core/diagnosis/outcomes.hpp"

// Confidence intervals from counts. docs/model.md gives each method's source.
namespace bayeside {

inline constexpr double usualConfidence = 0.95;

enum class IntervalMethod : std::uint8_t {
  exact,
  wilson,
  simel,
  koopman,
  woolf,
  cornfield,
  mercaldo,
  newcombe,
  delong
};

struct Limits {
  double low = 0;
  double high = 0;
};

struct Estimate {
  double value = 0;
  // Nothing where the method cannot give any.
  std::optional<Limits> limits = std::nullopt;
  IntervalMethod method = IntervalMethod::exact;
};

// `part` people out of `whole`, which is not 0.
struct Share {
  double part = 0;
  double whole = 1;

  double value() const { return part / whole; }
};

// How many standard errors a two-sided interval reaches each way.
double reachFor(double confidence);

Limits wilsonLimits(Share share, double confidence);
// Clopper and Pearson's.
Limits exactLimits(Share share, double confidence);

// For the first share divided by the second. At least one is above 0.
std::optional<Limits> simelLimits(Share first, Share second, double confidence);
Limits koopmanLimits(Share first, Share second, double confidence);

// For the first share less the second.
Limits newcombeLimits(Share first, Share second, double confidence);

// For the odds ratio. Woolf's needs four cells above 0, and Cornfield's four margins.
Limits woolfLimits(const Outcomes& counts, double confidence);
Limits cornfieldLimits(const Outcomes& counts, double confidence);

} // namespace bayeside
