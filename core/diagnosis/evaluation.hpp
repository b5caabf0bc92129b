#pragma once

#include "core/diagnosis/frequencies.hpp"
#include "core/diagnosis/scenario.hpp"

namespace bayeside {

// One test, at the probability that holds before it and after any earlier result on which it depends.
struct Step {
  Probability pre;
  Probability post;
  // Of its result. Nothing for a test that is not done, or for which another stands.
  std::optional<LikelihoodRatio> ratio;
  std::optional<LikelihoodRatio> lrPositive;
  std::optional<LikelihoodRatio> lrNegative;
  std::optional<Frequencies> frequencies;
};

struct Evaluation {
  Probability posterior;
  std::vector<Step> steps;
  std::optional<Thresholds> thresholds = std::nullopt;
  std::optional<Interval> interval = std::nullopt;

  std::optional<Decision> decision() const {
    return thresholds ? std::optional(thresholds->at(posterior.value())) : std::nullopt;
  }
};

// Each test's posterior is the next one's prior.
Expected<Evaluation> evaluate(const Scenario& scenario);

// Why a result with this ratio (or with none) cannot occur at this probability.
std::string whyImpossible(Probability prior, std::optional<LikelihoodRatio> ratio);

} // namespace bayeside
