#pragma once

#include <optional>
#include <string>
#include <variant>

#include "core/base/error.hpp"
#include "core/diagnosis/outcomes.hpp"
#include "core/probability/probability.hpp"

namespace bayeside {

struct Accuracy {
  Probability sensitivity;
  Probability specificity;

  // P(the group's result | the group's disease status), for one of the four groups.
  Probability rateOf(Groups group) const;

  bool operator==(const Accuracy&) const = default;
};

struct ErrorRates {
  Probability falseNegative;
  Probability falsePositive;

  bool operator==(const ErrorRates&) const = default;
};

struct RatioPair {
  LikelihoodRatio positive;
  LikelihoodRatio negative;

  bool operator==(const RatioPair&) const = default;
};

// One observed finding. It says nothing about the result that was not seen.
struct SingleRatio {
  LikelihoodRatio ratio;

  bool operator==(const SingleRatio&) const = default;
};

struct StudyCounts {
  Outcomes counts;

  bool operator==(const StudyCounts&) const = default;
};

// A test's performance, kept in the form in which it was given.
using Performance = std::variant<Accuracy, ErrorRates, RatioPair, SingleRatio, StudyCounts>;

struct Test {
  Performance performance;
  std::optional<Result> result = std::nullopt;
  std::string name{};

  bool operator==(const Test&) const = default;
};

// Refuses figures that no test can have, such as two ratios above 1.
Expected<void> checkConsistent(const Performance& performance);

// Nothing for a single ratio, or for two ratios of 1, which any coin toss has.
std::optional<Accuracy> accuracyOf(const Performance& performance);

// Nothing for a single ratio, or for a result that nobody gets.
std::optional<LikelihoodRatio> likelihoodRatio(const Performance& performance, Result result);

} // namespace bayeside
