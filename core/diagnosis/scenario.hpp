#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/diagnosis/frequencies.hpp"

namespace bayeside {

inline constexpr double smallestPopulation = 100;
inline constexpr double defaultPopulation = 10'000;
inline constexpr double largestPopulation = 100'000'000;
inline constexpr std::size_t mostTests = 50;

struct Scenario {
  Probability prior;
  std::vector<Test> tests;
  double population = defaultPopulation;
  std::string condition{};

  bool operator==(const Scenario&) const = default;
};

// One test, at the probability that holds before it.
struct Step {
  Probability pre;
  Probability post;
  std::optional<LikelihoodRatio> lrPositive;
  std::optional<LikelihoodRatio> lrNegative;
  std::optional<Frequencies> frequencies;
};

struct Evaluation {
  Probability posterior;
  std::vector<Step> steps;
};

// Each test's posterior is the next one's prior, which takes the tests as independent given the disease.
Expected<Evaluation> evaluate(const Scenario& scenario);

// Why a result with this ratio (or with none) cannot occur at this probability.
std::string whyImpossible(Probability prior, std::optional<LikelihoodRatio> ratio);

} // namespace bayeside
