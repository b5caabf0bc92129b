#include <algorithm>
#include <cmath>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "core/diagnosis/evaluation.hpp"
#include "core/network/inference.hpp"
#include "core/network/insight.hpp"
#include "tests/support/networks.hpp"

using namespace bayeside;
using namespace bayeside::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;

namespace {

Variable binary(std::size_t number, std::vector<std::size_t> parents, std::vector<double> table) {
  return {.name = "n" + std::to_string(number),
          .states = {"yes", "no"},
          .parents = std::move(parents),
          .table = std::move(table)};
}

// Each pair of the roots has a child, which ties them all together unless the children are taken one at a time.
Network pairsOf(std::size_t roots) {
  Network network;
  for (std::size_t root = 0; root < roots; ++root) network.nodes.emplace_back(binary(root, {}, {0.3, 0.7}));
  for (std::size_t a = 0; a < roots; ++a)
    for (std::size_t b = 0; b < a; ++b)
      network.nodes.emplace_back(binary(network.size(), {a, b}, {0.9, 0.1, 0.6, 0.4, 0.5, 0.5, 0.1, 0.9}));
  return network;
}

} // namespace

TEST_CASE("Posteriors agree with the joint distribution") {
  Examples examples(70);
  int impossible = 0;
  for (int run = 0; run < 500; ++run) {
    const Network network = randomNetwork(examples, 1 + examples.below(10));
    Enquiry enquiry{randomFindings(examples, network)};
    const std::size_t other = examples.below(network.size());
    if (examples.oneIn(3) && !std::ranges::contains(enquiry.findings, other, &Observation::node))
      enquiry.ruledOut = {other, 0};
    if (examples.oneIn(3)) enquiry.targets = {examples.below(network.size())};
    const Beliefs expected = byEnumeration(network, enquiry);
    const Beliefs found = solve(network, enquiry).finish().value();
    CAPTURE(run);
    REQUIRE(found.arePossible() == expected.arePossible());
    impossible += found.arePossible() ? 0 : 1;
    if (!found.arePossible()) continue;
    REQUIRE_THAT(found.logEvidence, WithinAbs(expected.logEvidence, 1e-12));
    for (std::size_t node = 0; node < network.size(); ++node)
      for (std::size_t state = 0;
           state < found.of(node).size() && (!enquiry.targets || enquiry.targets->front() == node); ++state)
        REQUIRE_THAT(found.of(node)[state], WithinRel(expected.of(node)[state], 1e-11));
  }
  CHECK(impossible > 20);
}

TEST_CASE("A conflict is impossible, and needs every one of its findings") {
  Examples examples(71);
  for (int found = 0; found < 60;) {
    const Network network = randomNetwork(examples, 8);
    const auto findings = randomFindings(examples, network);
    if (byEnumeration(network, {findings}).arePossible()) continue;
    ++found;
    const auto conflict = findConflict(network, findings).finish();
    REQUIRE_FALSE(byEnumeration(network, {conflict}).arePossible());
    for (const Observation spared : conflict) {
      auto rest = conflict;
      std::erase(rest, spared);
      REQUIRE(byEnumeration(network, {rest}).arePossible());
      REQUIRE_THAT(infer(network, findings).error().message, ContainsSubstring(observationName(network, spared)));
    }
  }
}

TEST_CASE("Thousands of findings that pull both ways do not underflow") {
  Network network;
  network.nodes.emplace_back(binary(0, {}, {0.25, 0.75}));
  std::vector<Observation> findings;
  for (std::size_t node = 1; node <= 2001; ++node) {
    network.nodes.emplace_back(binary(node, {0}, {0.99, 0.01, 0.01, 0.99}));
    findings.push_back({node, node <= 1001 ? 0U : 1U});
  }
  const Beliefs beliefs = infer(network, findings).value();
  CHECK_THAT(beliefs.of(0)[0], WithinRel(0.2475 / 0.255, 1e-11));
  CHECK_THAT(beliefs.logEvidence, WithinRel((1000 * std::log(0.0099)) + std::log(0.255), 1e-12));

  // One finding that proves the disease outweighs any number against it.
  findings.erase(findings.begin(), findings.begin() + 1001);
  network.edit(1).table = std::vector{0.5, 0.5, 0.0, 1.0};
  findings.push_back({1, 0});
  CHECK(infer(network, findings).value().of(0)[0] == 1);
}

TEST_CASE("Nodes with no finding below them are solved apart, where together they would not fit") {
  const Network network = pairsOf(36);
  const Beliefs beliefs = infer(network, {{36, 0}}).value();
  const double first = (0.09 * 0.9) + (0.21 * 0.6) + (0.21 * 0.5) + (0.49 * 0.1);
  const double root = ((0.09 * 0.9) + (0.21 * 0.5)) / first;
  CHECK_THAT(beliefs.logEvidence, WithinRel(std::log(first), 1e-13));
  CHECK_THAT(beliefs.of(0)[0], WithinRel(root, 1e-13));
  CHECK_THAT(beliefs.of(37)[0], WithinRel((root * (0.27 + 0.35)) + ((1 - root) * (0.18 + 0.07)), 1e-13));
  CHECK_THAT(beliefs.of(network.size() - 1)[0], WithinRel(first, 1e-13));
}

TEST_CASE("Work past the memory limit is refused with its figure") {
  for (const std::size_t roots : {28U, 40U}) {
    const Network network = pairsOf(roots);
    std::vector<Observation> findings;
    for (std::size_t node = roots; node < network.size(); ++node) findings.push_back({node, 0});
    const Error error = infer(network, findings).error();
    CHECK(error.code == ErrorCode::tooLarge);
    CHECK_THAT(error.message, ContainsSubstring("MB of memory or more, and the limit is 512 MB"));
  }
}

TEST_CASE("Each clue is the diagnosis without that finding, and One test gives the network's answer from it") {
  Examples examples(72);
  for (int checked = 0; checked < 150;) {
    Consultation consultation = randomConsultation(examples, 2 + examples.below(6));
    consultation.observe({consultation.diagnosis.node, nowhere});
    const Network& network = *consultation.network;
    const Beliefs all = byEnumeration(network, {consultation.findings});
    if (!all.arePossible()) continue;
    const Insight insight = insightInto(consultation).finish().value();
    REQUIRE_THAT(insight.posterior.value(), WithinAbs(all.of(consultation.diagnosis).value(), 1e-12));
    for (const Clue& clue : insight.observed) {
      auto others = consultation.findings;
      std::erase(others, clue.finding);
      REQUIRE_THAT(clue.before.value(),
                   WithinAbs(byEnumeration(network, {others}).of(consultation.diagnosis).value(), 1e-12));
      if (clue.rates.empty()) continue;
      const Scenario scenario = scenarioOf(network, consultation.diagnosis, clue);
      REQUIRE_THAT(evaluate(scenario).value().posterior.value(), WithinAbs(insight.posterior.value(), 1e-9));
      ++checked;
    }
    for (const Clue& clue : insight.unobserved) {
      const auto entropy = [](Probability chance) {
        return chance.isCertain() ? 0
                                  : -(chance.value() * std::log2(chance.value())) -
                                        (chance.complement().value() * std::log2(chance.complement().value()));
      };
      double bits = entropy(insight.posterior);
      for (std::size_t state = 0; state < clue.rates.size(); ++state) {
        auto more = consultation.findings;
        more.push_back({clue.finding.node, state});
        bits -= all.of(clue.finding.node)[state] * entropy(byEnumeration(network, {more}).of(consultation.diagnosis));
      }
      REQUIRE_THAT(clue.information(), WithinAbs(bits, 1e-11));
    }
  }
}

TEST_CASE("Treating a copy of a finding as independent counts it twice") {
  Consultation consultation = openingConsultation();
  consultation.network.edit().nodes.emplace_back(binary(3, {1}, {1, 0, 0, 1}));
  consultation.findings = {{1, 0}, {3, 0}};
  const Insight insight = insightInto(consultation).finish().value();
  CHECK_THAT(insight.posterior.value(), WithinRel(4.5 / 5.5, 1e-13));
  CHECK_THAT(insight.ifIndependent.value_or(Probability()).value(), WithinRel(81.0 / 82, 1e-13));
}
