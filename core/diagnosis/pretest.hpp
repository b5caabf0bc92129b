#pragma once

#include "core/diagnosis/scenario.hpp"

namespace bayeside {

// Where a pre-test probability comes from.

enum class Reading : std::uint8_t { indifference, frequency, adjusted, personal, group };
enum class ReferenceClass : std::uint8_t { counts, esc2013, esc2019 };

// A patient's place in the coronary tables.
struct CoronaryPatient {
  enum class Age : std::uint8_t { thirties, forties, fifties, sixties, seventies, older } age = Age::fifties;
  enum class Sex : std::uint8_t { man, woman } sex = Sex::man;
  enum class Symptom : std::uint8_t { typical, atypical, nonAnginal, dyspnoea } symptom = Symptom::atypical;

  bool operator==(const CoronaryPatient&) const = default;
};

// A move away from the reference class, which multiplies the odds.
struct Adjustment {
  std::string reason{};
  LikelihoodRatio ratio{2};

  bool operator==(const Adjustment&) const = default;
};

inline constexpr std::size_t mostAdjustments = 20;

// The inputs of all five readings, of which one is in use.
struct Workbench {
  Reading reading = Reading::frequency;
  double alternatives = 4;
  ReferenceClass source = ReferenceClass::counts;
  PriorCounts counts{15, 100};
  CoronaryPatient patient{};
  std::vector<Adjustment> adjustments{};
  double stake = 8;
  double against = 2;
  // As pasted.
  std::string estimates{};
  std::optional<double> agreed = std::nullopt;

  bool operator==(const Workbench&) const = default;
};

struct Pretest {
  Probability prior;
  std::optional<PriorCounts> counts = std::nullopt;
  // The table prints 0%, which no result could move.
  bool isRoundedZero = false;
};

Expected<Pretest> referenceClassOf(const Workbench& workbench);
// A group's is the value that it agreed on, or else its median.
Expected<Pretest> pretestOf(const Workbench& workbench);

} // namespace bayeside
