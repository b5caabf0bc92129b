#include "core/learning/validation.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include "core/base/unicode.hpp"
#include "core/learning/simulation.hpp"
#include "core/network/inference.hpp"
#include "core/study/table_reader.hpp"
#include "tests/support/examples.hpp"

using namespace bayeside;
using namespace bayeside::testing;
using Catch::Matchers::WithinAbs;

namespace {

const Picks outcome{"outcome", {"yes"}, {"no"}};

Expected<Validation> validated(const std::string& text, const Protocol& protocol = {}, const std::string& second = {}) {
  const PatientTable table = readTable(text).value();
  const PatientTable other = readTable(second.empty() ? text : second).value();
  return validate(table, second.empty() ? nullptr : &other, {.picks = outcome, .protocol = protocol}).finish();
}

} // namespace

TEST_CASE("With labels that mean nothing, the validated ROC area is one half and the apparent one is not") {
  Examples examples(31);
  double validatedSum = 0;
  double apparentSum = 0;
  constexpr int runs = 8;
  for (int run = 0; run < runs; ++run) {
    std::string text = "outcome,a,b,c,d,e,f,g,h\n";
    for (int row = 0; row < 250; ++row) {
      text += examples.oneIn(2) ? "yes" : "no";
      for (int column = 0; column < 8; ++column) text += std::format(",{:.3f}", examples.uniform(0, 100));
      text += "\n";
    }
    const Validation validation = validated(text, {.candidates = 0b011}).value();
    validatedSum += validation.merit.area.value;
    apparentSum += validation.candidates[1].apparent.area.value;
  }
  // One run has a standard error of about 0.045.
  CHECK_THAT(validatedSum / runs, WithinAbs(0.5, 0.04));
  CHECK(apparentSum / runs > 0.7);
}

TEST_CASE("Nothing about a validation patient reaches the bands, arcs, tables or choice that judge them") {
  const std::string text = Examples(32).patients(200);
  for (const Scheme scheme : {Scheme::holdOut, Scheme::crossValidation}) {
    const Validation before = validated(text, {.scheme = scheme}).value();
    auto lines = splitAtAny(text, "\n");
    for (const Prediction& prediction : before.predictions)
      if (prediction.predictor == 0)
        lines[prediction.patient + 1] = prediction.isSick ? "yes,-5e9,0,absent,new" : "no,5e9,5,present,new";
    std::string changed;
    for (const std::string_view line : lines) changed.append(line).append("\n");
    const Validation after = validated(changed, {.scheme = scheme}).value();
    CHECK(after.predictors[0].model.network == before.predictors[0].model.network);
    CHECK(after.merit.area.value < before.merit.area.value);
    CHECK(std::ranges::any_of(after.notes,
                              [](const std::string& note) { return note.starts_with("“stage” has “new”"); }));
  }
}

TEST_CASE("A risk is the network's posterior, and the scores follow from the risks") {
  const PatientTable table = simulatePatients(exampleNetwork(), {300, 0.2}).value();
  const Validation validation =
      validate(table, nullptr, {{"Clot", {"yes"}, {"no"}}, {}, {.candidates = 0b1110}, exampleNetwork()})
          .finish()
          .value();
  CHECK(validation.derivationCount == 300);
  const auto& all = validation.predictions;
  CHECK(all.size() < 260);
  double squares = 0;
  double pairs = 0;
  double ordered = 0;
  for (const Prediction& prediction : all) {
    const Predictor& predictor = validation.predictors[prediction.predictor];
    const Beliefs beliefs = infer(predictor.model.network, validation.findingsOf(prediction)).value();
    REQUIRE_THAT(prediction.risk, WithinAbs(beliefs.of(predictor.node)[0], 1e-12));
    squares += std::pow(prediction.risk - (prediction.isSick ? 1 : 0), 2);
    for (const Prediction& other : all)
      if (prediction.isSick && !other.isSick) {
        ++pairs;
        ordered += prediction.risk == other.risk ? 0.5 : static_cast<double>(prediction.risk > other.risk);
      }
  }
  CHECK_THAT(validation.merit.brier, WithinAbs(squares / static_cast<double>(all.size()), 1e-12));
  CHECK_THAT(validation.merit.area.value, WithinAbs(ordered / pairs, 1e-12));
}

TEST_CASE("Calibration groups hold everyone, and keep equal risks together") {
  Scores risks{std::vector(10, 0.1), std::vector(90, 0.1)};
  risks.sick.resize(40, 0.6);
  risks.well.resize(110, 0.6);
  const auto groups = meritOf(risks).calibration;
  REQUIRE(groups.size() == 2);
  CHECK((groups[0].sick.part == 10 && groups[0].sick.whole == 100 && groups[1].sick.value() == 0.6));
  CHECK_THAT(groups[1].meanRisk, WithinAbs(0.6, 1e-12));
}

TEST_CASE("A second file is matched by its columns' names, and what does not match is named") {
  const std::string text = Examples(33).patients(200);
  constexpr Protocol protocol{.scheme = Scheme::secondFile};
  CHECK(validated(text, protocol, text).error().message.contains("same as the first"));
  CHECK(validated(text, protocol, "outcome,score\n1,1\n0,2\n")
            .error()
            .message.contains("It has 1 and 0, and disease is yes"));
  const Validation odd =
      validated(text, protocol, "Stage;Sign;Grade;Score;Outcome\nearly;+;1;2,5;YES\nend;-;1;NA;no\nend;-;1;1;maybe\n")
          .value();
  CHECK(odd.predictions.size() == 2);
  CHECK(odd.notes[0].contains("“outcome” has “maybe”"));
  CHECK(odd.notes[1].contains("“Stage” has “end” in row 3"));
  CHECK(validated(text, protocol, "outcome,score\nyes,1\nno,2\n").error().message.contains("no column “grade”"));
  CHECK(validated(text, protocol, "outcome,score\nno,1\nno,2\n")
            .error()
            .message.starts_with("Second file: “outcome” has 0"));
}

TEST_CASE("A second file is refused if it has patients of the first, and not if they are alike by chance") {
  constexpr Protocol protocol{.scheme = Scheme::secondFile};
  Examples examples(35);
  // Each file numbers its own rows, and has its own separator.
  const auto fileOf = [](std::span<const std::string> patients, char separator, std::size_t row = 0) {
    std::string text = "id,outcome,a,b,c,d,e,f\n";
    for (const std::string& patient : patients) text += std::format("{},{}\n", ++row, patient);
    std::ranges::replace(text, ',', separator);
    return text;
  };
  // Nearly all are alike here, so most rows match the one of their number.
  std::vector<std::string> uniform(1000, "no,0,0,0,0,0,0");
  for (std::string& patient : uniform)
    if (examples.oneIn(25))
      patient = examples.oneOf({"yes,1,0,1,0,1,0", "yes,0,1,0,1,0,1", "yes,0,0,0,0,0,0", "no,1,1,1,1,1,1"});
  CHECK(validated(fileOf(std::span(uniform).first(600), ','), protocol, fileOf(std::span(uniform).last(400), ',')));
  for (const std::size_t values : {2U, 3U, 4U, 1000U}) {
    CAPTURE(values);
    std::vector<std::string> patients(600);
    for (std::string& patient : patients) {
      patient = examples.oneIn(3) ? "yes" : "no";
      for (int column = 0; column < 6; ++column) patient += std::format(",{}", examples.below(values));
    }
    const std::string first = fileOf(std::span(patients).first(300), ',');
    CHECK(validated(first, protocol, fileOf(std::span(patients).last(300), ';')));
    // With their own identifiers, five are enough.
    const auto few = validated(first, protocol, fileOf(std::span(patients).subspan(295, 300), ';', 295));
    REQUIRE_FALSE(few);
    CHECK(few.error().message.contains("5 of its patients are in the first file, with the same “id”"));
    if (values < 4) continue;
    const auto shared = validated(first, protocol, fileOf(std::span(patients).subspan(150, 300), ';'));
    REQUIRE_FALSE(shared);
    CHECK(shared.error().message.contains(values == 4 ? "too many for chance"
                                                      : "150 of its rows are also in the first file, such as row 2"));
  }
}

TEST_CASE("One class, too few patients and a word among numbers are refused by name") {
  CHECK(validated("outcome,a\nno,1\nno,2\n").error().message.contains("needs both kinds"));
  CHECK(validated(Examples(34).patients(15)).error().message.contains("at least 10 of each"));
  CHECK(
      validated(Examples(34).patients(90) + "no,high,1,absent,early\n").error().message.contains("“score” has “high”"));
}
