#pragma once

#include <span>

#include "core/diagnosis/test.hpp"
#include <array>

namespace bayeside {

enum class Decision : std::uint8_t { ruleOut, test, treat };
inline constexpr std::array allDecisions{Decision::ruleOut, Decision::test, Decision::treat};

// Below the first, stop. From the second up, treat. Between them, test.
struct Thresholds {
  double test = 0;
  double treat = 1;

  Decision at(double probability) const {
    if (reaches(probability, treat)) return Decision::treat;
    return reaches(probability, test) ? Decision::test : Decision::ruleOut;
  }
  bool operator==(const Thresholds&) const = default;
};

// What is gained by treating someone with the disease, and lost by treating someone without it and by testing.
struct Stakes {
  double benefit = 0;
  double harm = 0;
  double testHarm = 0;

  // The threshold when there is no test to do.
  double pivot() const { return harm / (harm + benefit); }
  bool operator==(const Stakes&) const = default;
};

// Each way to cut a test's results into "treat" and "do not", as the shares that it treats. For a test with two results
// that is sensitivity and 1 − specificity, or their complements if it is worse than chance.
std::vector<ByStatus> treatmentRules(std::vector<ByStatus> rates);

// Pauker and Kassirer (1980). `stakes.testHarm` is the harm of the test that has these rules.
Thresholds thresholdsFor(const Stakes& stakes, std::span<const ByStatus> rules);

// For each patient: the chances of a missed case and of a needless treatment.
struct Errors {
  double missed = 0;
  double needless = 0;

  double harmUnder(const Stakes& stakes) const { return (missed * stakes.benefit) + (needless * stakes.harm); }
};

Errors errorsOf(ByStatus treated, Probability probability);

// The errors of the least harmful rule.
Errors errorsOfBest(const Stakes& stakes, std::span<const ByStatus> rules, Probability probability);

} // namespace bayeside
