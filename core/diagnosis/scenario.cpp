#include "core/diagnosis/scenario.hpp"

#include "core/base/strings.hpp"

namespace bayeside {
namespace {

// A test that has not been done leaves the odds as they are.
std::optional<LikelihoodRatio> evidenceOf(const Test& test) {
  if (const auto* finding = std::get_if<SingleRatio>(&test.performance)) return finding->ratio;
  return test.result ? likelihoodRatio(test.performance, *test.result) : LikelihoodRatio{1};
}

} // namespace

std::string whyImpossible(Probability prior, std::optional<LikelihoodRatio> ratio) {
  if (!ratio) return say(Str::impossibleForAll);
  return say(prior.value() == 0 ? Str::impossibleWithoutSick : Str::impossibleWithoutWell);
}

Expected<Evaluation> evaluate(const Scenario& scenario) {
  Evaluation evaluation{.posterior = scenario.prior, .steps = {}};
  evaluation.steps.reserve(scenario.tests.size());
  Odds odds(scenario.prior);
  for (const Test& test : scenario.tests) {
    const Probability pre = evaluation.posterior;
    const auto ratio = evidenceOf(test);
    const auto updated = ratio ? odds.times(*ratio) : std::nullopt;
    if (!updated)
      return at("tests[" + std::to_string(evaluation.steps.size()) + "]",
                {ErrorCode::impossibleEvidence, whyImpossible(pre, ratio)});
    odds = *updated;
    if (ratio->value != 1) evaluation.posterior = odds.probability();
    evaluation.steps.push_back({
        .pre = pre,
        .post = evaluation.posterior,
        .lrPositive = likelihoodRatio(test.performance, Result::positive),
        .lrNegative = likelihoodRatio(test.performance, Result::negative),
        .frequencies = accuracyOf(test.performance).transform([&](const Accuracy& accuracy) {
          return Frequencies(scenario.population, pre, accuracy);
        }),
    });
  }
  return evaluation;
}

} // namespace bayeside
