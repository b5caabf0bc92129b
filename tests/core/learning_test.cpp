#include <algorithm>
#include <cmath>
#include <format>
#include <set>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include "core/learning/bands.hpp"
#include "core/learning/coding.hpp"
#include "core/learning/family_scores.hpp"
#include "core/learning/learning.hpp"
#include "core/learning/simulation.hpp"
#include "core/network/files/formats.hpp"
#include "core/network/inference.hpp"
#include "core/study/table_reader.hpp"
#include "tests/support/networks.hpp"

using namespace bayeside;
using namespace bayeside::testing;
using Catch::Matchers::WithinAbs;

namespace {

PatientTable simulated(double patients, double missing = 0, double seed = 1) {
  return simulatePatients(exampleNetwork(), {patients, missing, seed}).value();
}

std::set<std::pair<std::string, std::string>> arcsOf(const Network& network, bool areDirected = true) {
  std::set<std::pair<std::string, std::string>> arcs;
  for (const auto& node : network.nodes)
    for (const std::size_t parent : node->parents) {
      const std::string& from = network[parent].name;
      if (areDirected || from < node->name) arcs.emplace(from, node->name);
      else arcs.emplace(node->name, from);
    }
  return arcs;
}

double largestGap(const Network& a, const Network& b) {
  double gap = 0;
  for (std::size_t node = 0; node < a.size(); ++node)
    for (std::size_t entry = 0; const double chance : *a[node].table)
      gap = std::max(gap, std::abs(chance - (*b[node].table)[entry++]));
  return gap;
}

// A → B.
Network twoNodes() {
  return {{Variable{"A", "", {"yes", "no"}, {}, std::vector{0.5, 0.5}},
           Variable{"B", "", {"yes", "no"}, {0}, std::vector{0.5, 0.5, 0.5, 0.5}}}};
}

std::string repeated(const std::string& rows, int times) {
  std::string text;
  while (times-- > 0) text += rows;
  return text;
}

// The posterior of each entry of a node's table, from the joint distribution.
double entryPosterior(const Network& network, std::vector<Observation> findings, std::size_t node, std::size_t entry) {
  const double before = byEnumeration(network, {findings}).logEvidence;
  const std::size_t width = network[node].states.size();
  std::vector<Observation> family{{node, entry % width}};
  for (std::size_t index = 0; const std::size_t state : parentStates(network, node, entry / width))
    family.push_back({network[node].parents[index++], state});
  for (const Observation member : family) {
    const auto seen = std::ranges::find(findings, member.node, &Observation::node);
    if (seen == findings.end()) findings.push_back(member);
    else if (seen->state != member.state) return 0;
  }
  return std::exp(byEnumeration(network, {findings}).logEvidence - before);
}

} // namespace

TEST_CASE("Tables are counts with one imagined patient in each row, so nothing unseen is impossible") {
  const auto table = readTable("a,B\nyes,yes\nyes,yes\nyes,yes\nno,no\n").value();
  const Network network = fitNetwork(twoNodes(), table).value().network;
  CHECK(*network[0].table == std::vector{3.5 / 5, 1.5 / 5});
  CHECK(*network[1].table == std::vector{3.5 / 4, 0.5 / 4, 0.5 / 2, 1.5 / 2});
  CHECK(*network[1].patients() == std::vector{3.0, 1.0});
  CHECK(*fitNetwork(twoNodes(), table, 0).value().network[1].table == std::vector{1.0, 0.0, 0.0, 1.0});
  CHECK_THAT(bicOf(twoNodes(), table).value(),
             WithinAbs((3 * std::log(0.75)) + std::log(0.25) - (1.5 * std::log(4)), 1e-12));
}

TEST_CASE("EM uses a patient whose value is missing") {
  // With only A missing, the best fit is P(B) from everyone and P(A | B) from the complete rows (Anderson, 1957).
  const auto table = readTable("A,B\n" + repeated("yes,yes\n", 30) + repeated("no,yes\n", 10) +
                               repeated("yes,no\n", 10) + repeated("no,no\n", 50) + repeated("NA,yes\n", 100));
  const Network network = fitNetwork(twoNodes(), table.value(), 0).value().network;
  CHECK_THAT(network[0].row(0)[0], WithinAbs((0.7 * 0.75) + (0.3 / 6), 1e-3));
}

TEST_CASE("Probabilities learnt from simulated patients converge to the network that made them") {
  double before = 1;
  for (const double patients : {300, 3000, 30'000}) {
    const double gap =
        largestGap(fitNetwork(exampleNetwork(), simulated(patients, 0.1)).value().network, exampleNetwork());
    CHECK(gap < 0.7 * before);
    before = gap;
  }
  // The rarest row has about 350 patients, and so a standard error of 0.027.
  CHECK(before < 0.06);
}

TEST_CASE("EM's objective never falls, however much is missing") {
  Examples examples(21);
  for (int run = 0; run < 30; ++run) {
    Network network = randomNetwork(examples, 2 + examples.below(11));
    for (std::size_t node = 0; node < network.size(); ++node) {
      network.edit(node).name = "n" + std::to_string(node);
      for (std::size_t index = 0; std::string& state : network.edit(node).states) state = "s" + std::to_string(index++);
    }
    const auto table = simulatePatients(network, {60, examples.oneOf({0.1, 0.4, 0.8}), static_cast<double>(run)});
    const auto objectives = fitNetwork(network, table.value(), examples.oneOf({0.0, 1.0, 5.0})).value().objectives;
    CHECK(objectives.size() > 1);
    for (std::size_t round = 1; round < objectives.size(); ++round)
      REQUIRE(objectives[round] >= objectives[round - 1] - 1e-9);
  }
}

TEST_CASE("Expected counts agree with the joint distribution, by enumeration and by junction tree") {
  Examples examples(22);
  for (int run = 0; run < 60; ++run) {
    const Network network = randomNetwork(examples, 1 + examples.below(6));
    const auto findings = randomFindings(examples, network);
    const Beliefs truth = byEnumeration(network, {findings});
    if (!truth.arePossible()) continue;
    std::vector<Code> row(network.size(), noCode);
    for (const auto [node, state] : findings) row[node] = static_cast<Code>(state);
    EntryCounts counts;
    for (const auto& node : network.nodes) counts.emplace_back(node->table->size());
    Completion completion(network);
    REQUIRE_THAT(completion.openLog(row, &counts).value() + completion.fixedLog(row),
                 WithinAbs(truth.logEvidence, 1e-9));
    const Beliefs solved = solve(network, {.findings = findings, .wantsEntries = true}).finish().value();
    for (std::size_t node = 0; node < network.size(); ++node)
      for (std::size_t entry = 0; entry < solved.entries[node].size(); ++entry) {
        const double posterior = entryPosterior(network, findings, node, entry);
        REQUIRE_THAT(counts[node][entry], WithinAbs(posterior, 1e-9));
        REQUIRE_THAT(solved.entries[node][entry], WithinAbs(posterior, 1e-9));
      }
  }
}

TEST_CASE("A cluster too large to enumerate is solved by the junction tree") {
  const Network& network = exampleNetwork();
  EntryCounts counts;
  for (const auto& node : network.nodes) counts.emplace_back(node->table->size());
  CHECK_THAT(Completion(network).openLog(std::vector(network.size(), noCode), &counts).value(), WithinAbs(0, 1e-12));
  CHECK_THAT(counts[2][0], WithinAbs(0.12, 1e-12));
}

TEST_CASE("The search's scores are those of counting each family on its own") {
  const PatientTable table = simulated(700);
  FeatureStore store(table);
  const Network& network = exampleNetwork();
  const Records records = recordsOf(network, featuresFor(network, store).finish().value(), everyoneIn(table)).finish();
  std::vector<std::size_t> stateCounts;
  stateCounts.reserve(network.size());
  for (const auto& node : network.nodes) stateCounts.push_back(node->states.size());
  FamilyScores scores(records, stateCounts, std::log(700) / 2);
  double total = 0;
  for (std::size_t node = 0; node < network.size(); ++node) {
    ParentSet parents;
    for (const std::size_t parent : network[node].parents) parents = toggled(parents, parent);
    total += scores.outlook(node, parents).score;
    for (std::size_t other = 0; other < network.size(); ++other)
      if (other != node)
        REQUIRE_THAT(scores.outlook(node, parents).changed[other],
                     WithinAbs(scores.outlook(node, toggled(parents, other)).score, 1e-8));
  }
  CHECK_THAT(total, WithinAbs(bicOf(network, table).value(), 1e-7));
}

TEST_CASE("The search finds the network that made the patients, also with values missing") {
  for (const double missing : {0.0, 0.1}) {
    const PatientTable table = simulated(10'000, missing);
    const Network learnt = learnNetwork(table, {}).value().network;
    CHECK(arcsOf(learnt, false) == arcsOf(exampleNetwork(), false));
  }
}

TEST_CASE("The same data and seed give the same network") {
  const PatientTable table = simulated(300, 0.1);
  const LearningRequest request{.recipe = {.seed = 7}};
  CHECK(learnNetwork(table, request).value().network == learnNetwork(table, request).value().network);
}

TEST_CASE("Naive Bayes has only the diagnosis's arcs, and its tree joins the findings that depend most") {
  const PatientTable table = simulated(3000);
  const auto naive = arcsOf(learnNetwork(table, {"clot", Structure::naive}).value().network);
  CHECK(naive.size() == 12);
  CHECK(std::ranges::all_of(naive, [](const auto& arc) { return arc.first == "Clot"; }));
  const Network tree = learnNetwork(table, {"Clot", Structure::tree}).value().network;
  CHECK(arcsOf(tree).size() == 12 + 11);
  CHECK(parentsFirst(tree).size() == tree.size());
  for (const auto& arc : {std::pair{"Lung disease", "Wheeze"}, {"Fast pulse", "Low oxygen"}, {"Age", "Cancer"}})
    CHECK(arcsOf(tree, false).contains(arc));
}

TEST_CASE("The search keeps to the arcs that are required and forbidden") {
  const PatientTable table = simulated(2000);
  const auto learn = [&](std::vector<ArcRule> arcs) {
    return learnNetwork(table, {.recipe = {.arcs = std::move(arcs)}});
  };
  const auto arcs = arcsOf(
      learn({{"Cough", "age"}, {"Age", "Smoker"}, {"Wheeze", "Lung disease", false}, {"Lung disease", "Wheeze", false}})
          .value()
          .network);
  CHECK((arcs.contains({"Cough", "Age"}) && arcs.contains({"Age", "Smoker"})));
  CHECK_FALSE((arcs.contains({"Wheeze", "Lung disease"}) || arcs.contains({"Lung disease", "Wheeze"})));
  CHECK(learn({{"Cough", "Age"}, {"Age", "Cough"}}).error().message.contains("Age → Cough → Age"));
  CHECK(learn({{"Age", "Age"}}).error().message.contains("cycle"));
  CHECK(learn({{"Cough", "Age"}, {"Cough", "Age", false}}).error().message.contains("both required and forbidden"));
  CHECK(learn({{"Cough", "Fever"}}).error().message.contains("no column “Fever”"));
}

TEST_CASE("Numbers are cut into round bands, which a saved network still understands") {
  std::string text = "ill;age;level\n";
  for (int row = 0; row < 90; ++row)
    text += std::format("{};{};{},5\n", row % 3 == 0 ? "yes" : "no", (row * 7 % 45) + 30, row < 70 ? 0 : row);
  const PatientTable table = readTable(text).value();
  const Network learnt = learnNetwork(table, {"ill", Structure::naive}).value().network;
  CHECK(learnt[1].states == std::vector<std::string>{"< 46", "46 to < 60", "≥ 60"});
  // Most have the same level, and they stay together.
  CHECK(learnt[2].states == std::vector<std::string>{"< 70", "≥ 70"});
  const Network saved = readNetwork(writeNetwork(learnt, NetworkFormat::xdsl)).value();
  CHECK(largestGap(fitNetwork(saved, table).value().network, learnt) == 0);
  const Network cut = learnNetwork(table, {"ill", Structure::naive, {.bandings = {{"AGE", {50}}}}}).value().network;
  CHECK(*fitNetwork(cut, table).value().network[1].patients() == std::vector{30.0, 60.0});
  CHECK(readCuts("60, 40; 1,5  40").value() == std::vector{1.5, 40.0, 60.0});
  CHECK_FALSE(readCuts("40,50,60"));
  CHECK(readCuts("40,60").error().message.contains("one number or two"));
}

TEST_CASE("Each column that cannot be used gets a sentence that names it") {
  std::string text = "ill,serial,name,ward,blank,copy,grade,sign,patient no\n";
  for (int row = 0; row < 40; ++row)
    text += std::format("{},{},p{},A,,{},{},{},{}\n", row % 2 == 0 ? "yes" : "no", 140 - row, row, (row + 1) % 2,
                        row % 2 == 0 ? 1 + (row % 3) : 0, row % 3 == 0 ? "+" : "-", row * row);
  const PatientTable table = readTable(text).value();
  const Learnt learnt = learnNetwork(table, {"ill"}).value();
  CHECK(learnt.network.size() == 2);
  const std::vector<std::pair<std::string, std::string>> expected{
      {"serial", "identifier"},    {"name", "too many different"}, {"ward", "same for everyone"},
      {"blank", "no values"},      {"copy", "gives “ill” away"},   {"grade", "gives “ill” away"},
      {"patient no", "identifier"}};
  REQUIRE(learnt.notes.size() == expected.size());
  for (std::size_t index = 0; const auto& [column, reason] : expected) {
    CHECK(learnt.notes[index].starts_with("“" + column + "”"));
    CHECK(learnt.notes[index++].contains(reason));
  }
  CHECK(learnNetwork(table, {"ward"}).error().message.contains("“ward” cannot be the diagnosis"));
  CHECK(
      learnNetwork(readTable("ill,sign\nyes,+\nno,-\n").value(), {"ill"}).error().message.contains("“ill” has only 2"));
}

TEST_CASE("Columns that do not match the network are named") {
  const auto faultWith = [](const char* text) {
    return fitNetwork(twoNodes(), readTable(text).value()).error().message;
  };
  CHECK(faultWith("A,C\nyes,no\n").contains("no column “B”"));
  CHECK(faultWith("A,B\nyes,no\nno,maybe\n").contains("“B” has “maybe” in row 3"));
  CHECK(faultWith("A,B\nyes,\nno,\n").contains("“B” has no values"));
  CHECK(*fitNetwork(twoNodes(), readTable("A,B\n1,TRUE\n1,FALSE\n0,FALSE\n").value()).value().network[1].patients() ==
        std::vector{2.0, 1.0});
}
