#pragma once

#include <optional>
#include <string>
#include <variant>

#include "core/base/error.hpp"
#include "core/diagnosis/outcomes.hpp"
#include "core/probability/probability.hpp"
#include <vector>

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

// One of several results. It has the counts or shares of people who get it, or else only its likelihood ratio.
struct Band {
  std::string name;
  double sick = 0;
  double well = 0;
  LikelihoodRatio ratio{};

  bool operator==(const Band&) const = default;
};

inline constexpr std::size_t mostBands = 20;

struct Bands {
  std::vector<Band> bands;
  bool byRatio = false;

  bool operator==(const Bands&) const = default;
};

// A test's performance, kept in the form in which it was given.
using Performance = std::variant<Accuracy, ErrorRates, RatioPair, SingleRatio, StudyCounts, Bands>;

// One number for people with the disease, and one for people without it.
struct ByStatus {
  double sick = 0;
  double well = 0;

  double total() const { return sick + well; }
  ByStatus operator*(ByStatus other) const {
    return {nonVanishingProduct(sick, other.sick), nonVanishingProduct(well, other.well)};
  }
  bool operator==(const ByStatus&) const = default;
};

// What ties a test to another, beyond the disease itself.
struct Tie {
  enum class Kind : std::uint8_t {
    // The other test's ratio stands for both, and this one adds nothing.
    countsAsOne,
    covaries,
  } kind = Kind::covaries;
  std::size_t other = 0;
  ByStatus covariance{};

  bool operator==(const Tie&) const = default;
};

struct Test {
  Performance performance;
  std::optional<Result> result = std::nullopt;
  std::string name{};
  // Money or effort under typed thresholds; harm to the patient where benefit and harm are given.
  std::optional<double> cost = std::nullopt;
  std::optional<Tie> tie = std::nullopt;
  // Its cut-off was chosen on the patients who gave its figures.
  bool optimistic = false;
  // The named table, or the column or rule of a patient file, that gave its figures, whatever it is called since.
  std::string source{};

  bool isTied(Tie::Kind kind) const { return tie && tie->kind == kind; }

  bool operator==(const Test&) const = default;
};

// Refuses figures that no test can have, such as two ratios above 1.
Expected<void> checkConsistent(const Performance& performance);

// Keeps the test's result where it still means the same. The new figures are not from its source.
void setPerformance(Test& test, Performance performance);

// The result that a single ratio stands for once the other is asked for.
Result resultImpliedBy(LikelihoodRatio ratio);

// Two, the number of bands, or one for a single ratio.
std::size_t resultCount(const Performance& performance);

// A single ratio is a finding that has been seen.
std::optional<Result> resultOf(const Test& test);

// P(result | disease status) for each result. Empty where only ratios are known.
std::vector<ByStatus> ratesOf(const Performance& performance);

// Nothing for a result that nobody gets.
std::optional<LikelihoodRatio> ratioOf(ByStatus rates);

// The people behind a test that is given as counts.
std::optional<ByStatus> studySize(const Performance& performance);

// Nothing for bands, for a single ratio, or for two ratios of 1, which any coin toss has.
std::optional<Accuracy> accuracyOf(const Performance& performance);

// Nothing for a single ratio, or for a result that nobody gets.
std::optional<LikelihoodRatio> likelihoodRatio(const Performance& performance, Result result);

} // namespace bayeside
