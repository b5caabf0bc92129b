#include <cmath>

#include <catch2/catch_test_macros.hpp>
#include <fmt/format.h>

#include "core/base/unicode.hpp"
#include "core/document/document_json.hpp"
#include "core/exports/exports.hpp"
#include "core/network/files/formats.hpp"
#include "core/probability/wording.hpp"
#include "core/state/action.hpp"
#include "core/state/address.hpp"
#include "tests/support/examples.hpp"

using namespace bayeside;
using namespace bayeside::testing;

namespace {

using DeriveKind = action::Derive::Kind;

void act(State& state, const Action& action) {
  apply(state, action);
  state.deriver->work(HUGE_VAL);
}

Action edited(const State& state, const auto& change) {
  action::SetStudy set{state.document.study};
  change(set.study.derivation);
  return set;
}

State derived() {
  State state;
  apply(state, action::SetLoading{Loading{"patients.csv"}});
  apply(state, action::SetCohort{cohortOf(Examples(41).patients(150))});
  act(state, edited(state, [](Derivation& derivation) { derivation.isOn = true; }));
  return state;
}

} // namespace

TEST_CASE("An opened patient has the risk of the list, and stays out of links and storage") {
  State state = derived();
  const Prediction prediction = appraisalOf(state).validation->predictions[7];
  act(state, action::Derive{DeriveKind::openPatient, 7});
  CHECK(answerOf(exhibitOf(state)).number == percentText(Probability(prediction.risk)));
  CHECK(state.document.consultation.findings.size() >= 3);
  CHECK_FALSE(summaryOf(state).contains('%'));
  act(state, action::Consult{action::Consult::Kind::explain, 1});
  CHECK(state.document.scenario == openingDocument().scenario);
  act(state, action::Consult{action::Consult::Kind::observe, 1, 0});
  CHECK(readDocumentJson(writeDocumentJson(state.document)).value().consultation.findings.empty());
  CHECK(readAddress(writeAddress(state, true)).value().content.document.consultation.findings.empty());
  act(state, action::Consult{action::Consult::Kind::clearFindings});
  act(state, action::Consult{action::Consult::Kind::observe, 1, 0});
  // With the patients behind each row.
  CHECK(readDocumentJson(writeDocumentJson(state.document)).value().consultation == state.document.consultation);
  CHECK((*state.document.consultation.network)[0].patients() != nullptr);
}

TEST_CASE("The validated rule becomes a test, which is optimistic only if its cut-off was moved") {
  State state = derived();
  act(state, action::UseTest{View::test});
  const Outcomes counts = std::get<StudyCounts>(state.document.test().performance).counts;
  CHECK(counts.of(Groups::everyone) == 150);
  CHECK(state.document.test().result == Result::negative);
  CHECK_FALSE(state.document.test().optimistic);
  CHECK(answerOf(exhibitOf(state)).number == percentText(Probability(counts.fn / counts.of(Groups::negative))));
  act(state, action::Undo{});
  act(state, action::Set{Field::lowRisk, 0.4});
  act(state, action::UseTest{View::test});
  CHECK(state.document.test().optimistic);
  CHECK(state.document.test().name == "learnt rule (risk cut-off 40%)");
}

TEST_CASE("Cancelling keeps the choices and the last result, which cannot pass for the new one") {
  State state = derived();
  const std::string predictions = exportPredictions(state);
  apply(state, edited(state, [](Derivation& derivation) { derivation.protocol.folds = 10; }));
  state.deriver->work(0);
  act(state, action::Derive{DeriveKind::stopWork});
  CHECK(appraisalOf(state).isOutdated);
  CHECK(exportPredictions(state) == predictions);
  act(state, action::UseTest{View::test});
  CHECK(state.document.view == View::data);
  act(state, action::Derive{DeriveKind::resumeWork});
  CHECK(appraisalOf(state).validation->predictors.size() == 10);
}

TEST_CASE("Typed bands are used, and every choice comes back from a link") {
  State state = derived();
  act(state, action::Type{Field::cutPoints, "1,5; 0,5"});
  act(state, action::Set{Field::lowRisk, 0.07});
  act(state, edited(state, [](Derivation& derivation) {
        derivation.recipe.findings = {"score", "sign"};
        derivation.recipe.arcs = {{"sign", "score"}, {"outcome", "sign", false}};
        derivation.protocol = {0b100, Scheme::holdOut};
      }));
  CHECK(appraisalOf(state).validation->rule.model.network[1].states[1] == "0.5 to < 1.5");
  CHECK(readLink(writeLink(state.document)).value().document == state.document);
}

TEST_CASE("A drawn network learns its chances from patients simulated from it, and a learnt one needs new patients") {
  State state;
  state.browsing.simulatedSize = 4;
  act(state, action::Derive{DeriveKind::simulate});
  CHECK(exportPredictions(state).ends_with("\"Simulated patients, not real ones.\"\r\n"));
  act(state, action::Derive{DeriveKind::learnChances});
  act(state, action::Derive{DeriveKind::openNetwork});
  const Network& network = *state.document.consultation.network;
  CHECK(network.places == openingConsultation().network->places);
  CHECK(std::abs(network[1].row(0)[0] - 0.9) < 0.02);
  CHECK(state.document.consultation.illustrative);

  state = derived();
  act(state, action::Derive{DeriveKind::openNetwork});
  act(state, action::Derive{DeriveKind::learnChances});
  CHECK(appraisalOf(state).finding.obstacle.contains("Only a second file"));
}

TEST_CASE("A file that takes the place of the example is not called simulated") {
  State state;
  apply(state, action::OpenExample{exampleNamed("learn-clots")});
  act(state, action::Derive{DeriveKind::stopWork});
  CHECK(plainText(answerOf(exhibitOf(state)).sentence) == "The work was cancelled.");
  act(state, action::SetCohort{cohortOf(Examples(41).patients(150))});
  CHECK(state.example == nullptr);
  CHECK_FALSE(exportHandout(state).contains("imulated"));
}

TEST_CASE("A diagnosis of one class is pointed out when another column takes its place") {
  State state;
  apply(state, action::SetLoading{Loading{"patients.csv"}});
  apply(state, action::SetCohort{cohortOf("sign,score,disease\nyes,1,yes\nno,2,yes\nyes,3,yes\nno,4,yes\n")});
  CHECK(answerOf(exhibitOf(state)).cautions.back().starts_with("“disease” is the same for everyone"));
}

TEST_CASE("Closing the file lets go of its patients") {
  State state = derived();
  const std::weak_ptr<const Cohort> cohort = state.cohort;
  act(state, action::SetCohort{});
  CHECK(cohort.expired());
}

TEST_CASE("A file of format version 1 with a derivation and a learnt network opens") {
  const Document document = readDocumentJson(fileText("tests/data/derivation_v1.json")).value();
  State state;
  act(state, action::Open{document});
  CHECK(state.document.study.derivation.recipe.arcs.size() == 2);
  CHECK(appraisalOf(state).counts()->of(Groups::sick) == 49);
  CHECK((*document.consultation.network)[1].patients()->front() == 19.5);
}

TEST_CASE("A learnt network of hundreds of nodes is saved and opened with its patients' counts") {
  std::string text;
  for (int node = 0; node < 300; ++node)
    text += fmt::format("variable n{0} {{ type discrete [2] {{ yes, no }}; }} probability (n{0}) {{ table 0.5, 0.5; }}",
                        node);
  Document document = openingDocument();
  document.consultation = consultationOn(readNetwork(text).value());
  for (std::size_t node = 1; node < 299; ++node) {
    Variable& variable = document.consultation.network.edit().edit(node);
    variable.support = {variable.table, {static_cast<double>(node)}};
  }
  const Document opened = readDocumentJson(writeDocumentJson(document)).value();
  const Network& network = *opened.consultation.network;
  CHECK(network[0].patients() == nullptr);
  CHECK(*network[298].patients() == std::vector{298.0});
  CHECK(network[299].patients() == nullptr);
}

TEST_CASE("Predictions carry the file's identifiers, as text, and none of its names") {
  const std::string rows = Examples(41).patients(150);
  std::string text;
  for (std::size_t row = 0; const std::string_view line : splitAtAny(rows, "\n")) {
    if (!line.empty())
      text += fmt::format("{},{}\n", row == 0 ? "Name,Patient ID" : fmt::format("Person {0},=P{0}", row), line);
    ++row;
  }
  State state;
  apply(state, action::SetLoading{Loading{"patients.csv"}});
  apply(state, action::SetCohort{cohortOf(text)});
  act(state, edited(state, [](Derivation& derivation) { derivation.isOn = true; }));
  const std::string csv = exportPredictions(state);
  CHECK_FALSE(csv.contains("Person"));
  const auto lines = splitAtAny(csv, "\n");
  CHECK(lines[0].contains("Patient ID"));
  CHECK(lines[1].ends_with(fmt::format(",'=P{}\r", std::stoi(std::string(lines[1])) - 1)));
}

TEST_CASE("A rule and one of its findings count once, in either order") {
  for (const bool isRuleFirst : {true, false}) {
    State state = derived();
    std::string alone;
    for (const bool isRule : {isRuleFirst, !isRuleFirst, true}) {
      act(state, action::Choose{Option::view, std::to_underlying(View::data)});
      act(state, edited(state, [&](Derivation& derivation) { derivation.isOn = isRule; }));
      if (isRule) {
        const Outcomes counts = *appraisalOf(state).counts();
        const double odds = counts.fn / counts.of(Groups::sick) / (counts.tn / counts.of(Groups::well)) / 99;
        alone = percentText(Probability(odds / (1 + odds)));
      }
      act(state, action::UseTest{View::workup});
      if (state.document.scenario.tests.size() == 1) continue;
      CHECK(answerOf(exhibitOf(state)).number == alone);
      CHECK(state.notice.value().text.starts_with("The rule already includes"));
    }
    CHECK(state.document.scenario.tests.size() == 2);
  }
}
