#include "core/network/insight.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/order.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/network/inference.hpp"

namespace bayeside {
namespace {

// Below this, information is rounding error.
constexpr double leastInformation = 1e-13;

// The network with the diagnosis and without it.
struct Contrast {
  Beliefs sick;
  Beliefs well;

  Probability chance() const { return Probability::fromLogOdds(sick.logEvidence - well.logEvidence); }

  Clue clueAt(Observation finding) const {
    Clue clue{finding, chance()};
    for (std::size_t state = 0; !clue.before.isCertain() && state < sick.of(finding.node).size(); ++state)
      clue.rates.push_back({sick.of(finding.node)[state], well.of(finding.node)[state]});
    return clue;
  }
};

Job<Expected<Contrast>> contrastFor(const Consultation& consultation, Enquiry enquiry) {
  Contrast contrast;
  for (Beliefs* side : {&contrast.sick, &contrast.well}) {
    Enquiry sided = enquiry;
    if (side == &contrast.sick) sided.findings.push_back(consultation.diagnosis);
    else sided.ruledOut = consultation.diagnosis;
    auto job = solve(*consultation.network, std::move(sided));
    do co_yield (job.progress() + (side == &contrast.sick ? 0 : 1)) / 2;
    while (job.advance());
    auto beliefs = job.finish();
    if (!beliefs) co_return std::unexpected(std::move(beliefs.error()));
    *side = std::move(*beliefs);
  }
  co_return contrast;
}

void rank(std::vector<Clue>& clues, const std::vector<double>& weights, double least) {
  std::vector<Clue> ranked;
  for (const std::size_t index : largestFirst(weights))
    if (weights[index] >= least) ranked.push_back(std::move(clues[index]));
  clues = std::move(ranked);
}

void addUnobserved(Insight& insight, const Consultation& consultation, const Contrast& contrast) {
  insight.posterior = contrast.chance();
  std::vector<double> bits;
  for (std::size_t node = 0; node < consultation.network->size(); ++node) {
    if (node == insight.diagnosis.node) continue;
    insight.unobserved.push_back(contrast.clueAt({node, nowhere}));
    // An observed node has one state either way, and so tells nothing.
    bits.push_back(insight.unobserved.back().information());
  }
  const double doubt = std::min(insight.posterior.value(), insight.posterior.complement().value());
  rank(insight.unobserved, bits, std::max(leastInformation * doubt, 1e-300));
}

void addIndependence(Insight& insight, const Consultation& consultation, const Contrast& alone) {
  insight.prior = alone.chance();
  std::optional<Odds> odds(insight.prior);
  for (const Observation finding : consultation.findings) {
    const Clue clue = alone.clueAt(finding);
    if (clue.rates.empty() || !odds) continue;
    const auto ratio = ratioOf(clue.rates[finding.state]);
    odds = ratio ? odds->times(*ratio) : std::nullopt;
  }
  if (odds) insight.ifIndependent = odds->probability();
}

void rankObserved(Insight& insight) {
  std::vector<double> moves;
  moves.reserve(insight.observed.size());
  for (const Clue& clue : insight.observed)
    moves.push_back(
        clue.before == insight.posterior ? 0 : std::abs(insight.posterior.log10Odds() - clue.before.log10Odds()));
  rank(insight.observed, moves, 0);
}

// A binary node is a test whose positive result is the state that speaks for the diagnosis.
Test testOf(const Network& network, const Clue& clue) {
  const Variable& variable = network[clue.finding.node];
  const std::size_t seen = clue.finding.state;
  std::size_t positive = seen;
  if (seen == nowhere || clue.rates.size() == 2)
    positive = static_cast<std::size_t>(
        std::ranges::max_element(clue.rates, {}, [](ByStatus rate) { return rate.sick - rate.well; }) -
        clue.rates.begin());
  if (clue.rates.size() > 2 && clue.rates.size() <= mostBands) {
    Bands bands;
    for (std::size_t state = 0; state < clue.rates.size(); ++state)
      bands.bands.push_back({shortened(variable.states[state], 100), clue.rates[state].sick, clue.rates[state].well});
    return {std::move(bands), static_cast<Result>(positive), nodeName(network, clue.finding.node)};
  }
  const ByStatus rate = clue.rates[positive];
  return {Accuracy{Probability(std::min(1.0, rate.sick)), Probability(std::max(0.0, 1 - rate.well))},
          seen == nowhere || seen == positive ? Result::positive : Result::negative,
          asciiLowerCase(variable.states[positive]) == say(Str::statePositive)
              ? nodeName(network, clue.finding.node)
              : say(Str::findingAsTest, {conditionName(network, {clue.finding.node, positive})})};
}

} // namespace

std::optional<Probability> Clue::after(std::size_t state) const {
  const auto ratio = ratioOf(rates[state]);
  return ratio ? update(before, *ratio) : std::nullopt;
}

double Clue::information() const {
  double bits = 0;
  const ByStatus shares{before.value(), before.complement().value()};
  for (const ByStatus rate : rates) {
    const ByStatus joint = shares * rate;
    // Nodes that differ by rounding alone are independent.
    if (nearlyEqual(rate.sick, rate.well)) continue;
    for (const auto status : {&ByStatus::sick, &ByStatus::well})
      if (joint.*status > 0) bits += joint.*status * std::log2(rate.*status / joint.total());
  }
  return bits;
}

const Clue* Insight::clueAt(std::size_t node) const {
  for (const auto* clues : {&observed, &unobserved})
    for (const Clue& clue : *clues)
      if (clue.finding.node == node) return clue.rates.empty() ? nullptr : &clue;
  return nullptr;
}

// A contrast without each finding in turn, then one with all of them, and one with none.
Job<Expected<Insight>> insightInto(const Consultation& consultation) {
  const auto& findings = consultation.findings;
  Insight insight{consultation.diagnosis};
  for (std::size_t step = 0; step < findings.size() + 2; ++step) {
    Enquiry enquiry{findings};
    if (step != findings.size()) enquiry.targets.emplace();
    for (const Observation finding : findings) {
      if (step == findings.size() || (step < findings.size() && finding != findings[step])) continue;
      enquiry.targets->push_back(finding.node); // NOLINT(bugprone-unchecked-optional-access): set just above.
      std::erase(enquiry.findings, finding);
    }
    auto job = contrastFor(consultation, std::move(enquiry));
    while (job.advance())
      co_yield (static_cast<double>(step) + job.progress()) / static_cast<double>(findings.size() + 2);
    const auto contrast = job.finish();
    if (!contrast) co_return std::unexpected(contrast.error());
    if (step < findings.size()) insight.observed.push_back(contrast->clueAt(findings[step]));
    else if (step == findings.size()) addUnobserved(insight, consultation, *contrast);
    else addIndependence(insight, consultation, *contrast);
  }
  rankObserved(insight);
  co_return insight;
}

Scenario scenarioOf(const Network& network, Observation diagnosis, const Clue& clue) {
  return {.prior = Probability(clue.before.value()),
          .tests = {testOf(network, clue)},
          .condition = conditionName(network, diagnosis)};
}

} // namespace bayeside
