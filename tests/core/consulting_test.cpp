#include <algorithm>
#include <cmath>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "core/diagnosis/evaluation.hpp"
#include "core/diagnosis/ranking.hpp"
#include "core/document/document_json.hpp"
#include "core/document/pasted_chances.hpp"
#include "core/exports/exports.hpp"
#include "core/network/conversion.hpp"
#include "core/network/editing.hpp"
#include "core/network/inference.hpp"
#include "core/network/layout.hpp"
#include "core/state/action.hpp"
#include "core/state/address.hpp"
#include "core/state/editing.hpp"
#include "tests/support/networks.hpp"

using namespace bayeside;
using namespace bayeside::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;

namespace {

using ConsultKind = action::Consult::Kind;

State networkState() {
  State state;
  apply(state, action::OpenLink{{{"view", "network"}}, true});
  return state;
}

const Network& networkOf(const State& state) { return *state.document.consultation.network; }

double diagnosisIn(const Consultation& consultation) {
  return infer(*consultation.network, consultation.findings).value().of(consultation.diagnosis).value();
}

void type(State& state, Slot slot, const char* text) {
  apply(state, action::Type{slot, text});
  apply(state, action::Commit{slot});
}

} // namespace

TEST_CASE("A new arc or state changes no answer, and taking it away again gives back every digit") {
  Examples examples(74);
  for (int run = 0; run < 200; ++run) {
    const Consultation before = randomConsultation(examples, 2 + examples.below(5));
    Consultation after = before;
    const std::size_t from = examples.below(before.network->size());
    const std::size_t to = examples.below(before.network->size());
    const std::size_t count = (*before.network)[to].states.size();
    const bool byState = run % 2 == 0 && count > 1;
    if (std::ranges::contains((*before.network)[to].parents, from)) continue;
    if (!(byState ? addState(after.network.edit(), to) : addArc(after.network.edit(), from, to))) {
      REQUIRE_FALSE(pathBetween(*before.network, to, from).empty());
      REQUIRE(after == before);
      continue;
    }
    const Beliefs old = byEnumeration(*before.network, {});
    const Beliefs now = byEnumeration(*after.network, {});
    for (std::size_t node = 0; node < before.network->size(); ++node)
      REQUIRE_THAT(now.of(node)[0], WithinAbs(old.of(node)[0], 1e-13));
    if (byState) removeState(after, {to, count});
    else removeArc(after.network.edit(), from, to);
    REQUIRE(after == before);
  }
}

TEST_CASE("Removing a node or a state keeps the other findings, and rows that add up to 1") {
  Examples examples(75);
  for (int run = 0; run < 200; ++run) {
    Consultation consultation = randomConsultation(examples, 2 + examples.below(5));
    const auto named = [&] {
      std::vector<std::string> names;
      names.reserve(consultation.findings.size());
      for (const auto [node, state] : consultation.findings)
        names.push_back((*consultation.network)[node].name + (*consultation.network)[node].states.at(state));
      return names;
    };
    const auto before = named();
    const std::size_t node = examples.below(consultation.network->size());
    if (run % 2 == 0) removeNode(consultation, node);
    else removeState(consultation, {node, examples.below((*consultation.network)[node].states.size())});
    REQUIRE(named().size() + 1 >= before.size());
    for (const std::string& name : named()) REQUIRE(std::ranges::contains(before, name));
    REQUIRE_THAT(byEnumeration(*consultation.network, {}).logEvidence, WithinAbs(0, 1e-12));
  }
}

TEST_CASE("The layout puts causes above their effects, and no card on another") {
  Examples examples(76);
  for (int run = 0; run < 40; ++run) {
    Consultation consultation = randomConsultation(examples, 1 + examples.below(40));
    REQUIRE(addNode(consultation, consultation.network->places.back()));
    const Network& network = *consultation.network;
    REQUIRE(spreadFor(network) == 1);
    for (std::size_t node = 0; node < network.size(); ++node) {
      REQUIRE(std::ranges::count(network.places, network.places[node]) == 1);
      for (const std::size_t parent : network[node].parents) REQUIRE(network.places[parent].y < network.places[node].y);
    }
  }
}

TEST_CASE("A cycle is refused and shown") {
  State state = networkState();
  apply(state, action::Consult{ConsultKind::addArc, 1, 2});
  const Document before = state.document;
  apply(state, action::Consult{ConsultKind::addArc, 2, 1});
  CHECK(state.document == before);
  CHECK(state.browsing.graph.cycle == std::vector<std::size_t>{1, 2});
  CHECK_THAT(state.notice.value_or(Notice{}).text, ContainsSubstring("Fast breathing → Radiograph → Fast breathing"));
}

TEST_CASE("A row waits until its chances fit, and the last state gets the rest") {
  State state = networkState();
  apply(state, action::Consult{ConsultKind::addState, 0});
  type(state, {Field::rootChance, 0, 0}, "50");
  CHECK_THAT(contentOf(state, {Field::rootChance, 0, 0}).error.value_or(""), ContainsSubstring("130%"));
  CHECK(*networkOf(state)[0].table == std::vector{0.2, 0.8, 0.0});
  type(state, {Field::rootChance, 0, 1}, "2 in 5");
  CHECK(*networkOf(state)[0].table == std::vector{0.5, 0.4, 0.1});
  type(state, {Field::nodeName, 1}, "Pneumonia");
  CHECK(networkOf(state)[1].name == "Radiograph");
  CHECK(fieldToFix(state) == Slot{Field::nodeName, 1});
}

TEST_CASE("Noisy-OR fills a table from one strength for each cause and a leak") {
  State state = networkState();
  apply(state, action::Consult{ConsultKind::addArc, 1, 2});
  type(state, {Field::strength, 2, 2}, "10");
  type(state, {Field::strength, 2, 0}, "80");
  type(state, {Field::strength, 2, 1}, "50");
  const std::array expected{1 - (0.9 * 0.2 * 0.5), 1 - (0.9 * 0.2), 1 - (0.9 * 0.5), 0.1};
  for (std::size_t row = 0; row < 4; ++row)
    CHECK_THAT(networkOf(state)[2].row(row)[0], WithinAbs(expected[row], 1e-14));
}

TEST_CASE("Cells pasted as spreadsheets save them give one table") {
  const Network& network = *openingConsultation().network;
  for (const char* text :
       {"0.7\t0.3\n0.25\t0.75", "70%\n25%\n", "0,7\r\n0,25", "70;30\n25;75", "0.7,0.3\n\n0.25,0.75\n,\n",
        "My table\n\nPneumonia\tNEGATIVE\tPositive\nNo\t0,75\t0,25\nYes\t0,3\t0,7", "negative\n30\n75",
        "Pneumonia: no\t25\nPneumonia: yes\t70"}) {
    CAPTURE(text);
    const auto table = withPastedChances(network, 1, 0, text).value();
    for (std::size_t entry = 0; const double chance : {0.7, 0.3, 0.25, 0.75})
      CHECK_THAT(table[entry++], WithinAbs(chance, 1e-14));
  }
  for (const auto& [text, fault] : {std::pair{"0.7\t0.2\n0.1\t0.9", "Row 1"},
                                    {"1\n1\n1", "2 rows"},
                                    {"a\tb\n.5\t.5", "headings"},
                                    {"maybe\t.5\t.5", "maybe"},
                                    {"0.5\nx\n", "Row 2"},
                                    {"words\nonly", "no row"}})
    CHECK_THAT(withPastedChances(network, 1, 0, text).error_or(Error{}).message, ContainsSubstring(fault));
}

TEST_CASE("A work-up or a differential opens as a network with the same answer") {
  Examples examples(77);
  int converted = 0;
  for (int run = 0; run < 300; ++run) {
    const Scenario scenario = examples.workup(true);
    if (const auto evaluation = evaluate(scenario))
      REQUIRE_THAT(diagnosisIn(asNetwork(scenario).value().consultation),
                   WithinAbs(evaluation->posterior.value(), 1e-9));
    const Differential differential = examples.differential();
    const auto ranking = rank(differential);
    const auto conversion = asNetwork(differential);
    if (!ranking || !conversion) continue;
    CAPTURE(run);
    REQUIRE_THAT(diagnosisIn(conversion->consultation),
                 WithinAbs(ranking->posteriors[inOrder(ranking->posteriors)[0]].value(), 1e-9));
    ++converted;
  }
  CHECK(converted > 100);
}

TEST_CASE("Impossible findings stay set, so that one can be withdrawn") {
  State state = networkState();
  type(state, {Field::chance, 1, 2}, "0");
  for (const Observation finding : {Observation{2, 0}, {1, 0}, {0, 1}})
    apply(state, action::Consult{ConsultKind::observe, finding.node, finding.state});
  exhibitOf(state);
  while (state.reasoner->work(10)) {
  }
  CHECK(plainText(answerOf(exhibitOf(state)).sentence) ==
        "The findings “Radiograph: positive” and “Pneumonia: no” cannot occur together. Withdraw one to go on.");
  apply(state, action::Consult{ConsultKind::observe, 0, nowhere});
  CHECK(answerOf(exhibitOf(state.document)).number == "100%");
}

TEST_CASE("Links and scenario files hold a network whole") {
  Examples examples(78);
  for (int run = 0; run < 60; ++run) {
    Document document = openingDocument();
    document.consultation = randomConsultation(examples, 1 + examples.below(8));
    REQUIRE(readLink(writeLink(document)).value().document == document);
    REQUIRE(readDocumentJson(writeDocumentJson(document)).value() == document);
  }
  const Document stored = readDocumentJson(fileText("tests/data/network_v1.json")).value();
  CHECK(stored.view == View::network);
  CHECK_THAT(diagnosisIn(stored.consultation), WithinAbs(0.03625 / 0.12935, 1e-14));
  const Document brief =
      readDocumentJson(R"({"network":{"findings":[{"node":"Radiograph","state":"positive"}]}})").value();
  CHECK_THAT(diagnosisIn(brief.consultation), WithinAbs(9.0 / 11, 1e-14));
}

TEST_CASE("A network too large for a link leaves the address empty, and is whole in a file") {
  Examples examples(79);
  State state;
  apply(state, action::OpenNetwork{consultationOn(randomNetwork(examples, 700))});
  CHECK(writeAddress(state, false).empty());
  CHECK(readDocumentJson(writeDocumentJson(state.document)).value() == state.document);
}

TEST_CASE("Locks hold in a network") {
  State state;
  apply(state, action::OpenLink{{{"view", "network"}, {"lock", "test,result"}}, true});
  const Document before = state.document;
  for (const ConsultKind kind : {ConsultKind::observe, ConsultKind::addNode, ConsultKind::removeNode,
                                 ConsultKind::addState, ConsultKind::startAnew, ConsultKind::explain})
    apply(state, action::Consult{kind, 1});
  apply(state, action::Paste{"0.5\n0.5", Slot{Field::chance, 1}});
  type(state, {Field::chance, 1}, "5");
  CHECK(state.document == before);
  apply(state, action::OpenLink{{{"example", "network-pneumonia"}, {"lock", "result"}}});
  apply(state, action::Consult{ConsultKind::removeNode, 1});
  CHECK(state.document.consultation.findings.size() == 1);
}

TEST_CASE("A handout has the tables that its answer needs") {
  CHECK_THAT(exportHandout(networkState()), ContainsSubstring("Pneumonia: no → positive 5% · negative 95%"));
}

TEST_CASE("Exports keep names as text") {
  State state = networkState();
  type(state, {Field::nodeName, 1}, "=<b>&");
  CHECK_THAT(exportSvg(state, FigureKind::graph), ContainsSubstring("=&lt;b&gt;&amp;"));
  while (state.reasoner->work(10)) {
  }
  CHECK_THAT(exportCsv(state, FigureKind::graph), ContainsSubstring("'=<b>&,positive,0.22,"));
}
