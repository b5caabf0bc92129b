#include <cmath>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <nlohmann/json.hpp>

#include "core/document/scenario_json.hpp"
#include "tests/support/examples.hpp"

using namespace bayeside;
using Json = nlohmann::json;

namespace {

std::optional<double> quantity(const Step& step, const std::string& name) {
  const auto ratio = [](LikelihoodRatio found) { return found.value; };
  if (name == "pre") return step.pre.value();
  if (name == "post") return step.post.value();
  if (name == "lrPositive") return step.lrPositive.transform(ratio);
  if (name == "lrNegative") return step.lrNegative.transform(ratio);
  const std::map<std::string, std::pair<Groups, Groups>> chances{{"sensitivity", {Groups::tp, Groups::sick}},
                                                                 {"specificity", {Groups::tn, Groups::well}},
                                                                 {"pPositive", {Groups::positive, Groups::everyone}},
                                                                 {"ppv", {Groups::tp, Groups::positive}},
                                                                 {"npv", {Groups::tn, Groups::negative}}};
  const auto [part, whole] = chances.at(name);
  return step.frequencies.value().chance(part, whole).transform(&Probability::value);
}

void checkValue(std::optional<double> actual, const Json& expected) {
  if (expected.is_null()) CHECK_FALSE(actual.has_value());
  else if (expected == "Infinity") CHECK(std::isinf(actual.value()));
  else CHECK_THAT(actual.value(), Catch::Matchers::WithinRel(expected.get<double>(), 1e-14));
}

void checkOutcomes(const Outcomes& actual, const Json& expected) {
  checkValue(actual.tp, expected.at("tp"));
  checkValue(actual.fp, expected.at("fp"));
  checkValue(actual.fn, expected.at("fn"));
  checkValue(actual.tn, expected.at("tn"));
}

} // namespace

TEST_CASE("Worked cases give their published or exactly computed values, to 14 digits") {
  const Json cases = Json::parse(testing::fileText("tests/data/worked_cases.json"));
  REQUIRE(cases.size() == 25);
  for (const Json& worked : cases) {
    INFO(worked.at("name").get<std::string>() << ", from " << worked.at("source").get<std::string>());
    const Evaluation evaluation = readScenarioJson(worked.at("scenario").dump()).and_then(evaluate).value();
    checkValue(evaluation.posterior.value(), worked.at("expected").at("posterior"));
    const Step& step = evaluation.steps.front();
    for (const auto& [name, expected] : worked.at("expected").at("tests").at(0).items()) {
      INFO(name);
      if (name == "expected") checkOutcomes(step.frequencies.value().expected(), expected);
      else if (name == "people") checkOutcomes(step.frequencies.value().people(), expected);
      else checkValue(quantity(step, name), expected);
    }
  }
}

TEST_CASE("A wrong scenario is refused with the key at fault") {
  using enum ErrorCode;
  const auto [json, code, place] = GENERATE(table<std::string, ErrorCode, std::string>({
      {R"({"prior": 20, "tests": [{"sensitivity": 90, "specificity": 80}]})", invalidInput, "prior: "},
      {R"({"prior": 0.2, "tests": [{"sensitivity": -0.1, "specificity": 0.8}]})", invalidInput, "tests[0].sensitivity"},
      {R"({"prior": 0.2, "tests": [{"sensitivity": 0.9}]})", invalidInput, "tests[0].specificity"},
      {R"({"prior": 0.2, "tests": [{"lrPositive": 3, "lrNegative": 2}]})", invalidInput, "tests[0]: One ratio"},
      {R"({"prior": 0.2, "population": 0, "tests": []})", invalidInput, "population"},
      {R"({"prior": 0.2, "population": 100.5, "tests": []})", invalidInput, "population"},
      {R"({"version": 99, "prior": 0.2, "tests": []})", unsupported, "version"},
      {R"({"prior": "0.2", "tests": []})", invalidInput, "prior"},
      {R"({"prior": 0.2})", invalidInput, "tests"},
      {R"({"prior": 0.2, "tests": [{"lr": 2}, {}]})", invalidInput, "tests[1]"},
      {R"({"prior": 0.2, "tests": [{"lr": 2, "sensitivity": 0.5}]})", invalidInput, "two ways"},
      {R"({"prior": 0.2, "tests": [{"lr": -2}]})", invalidInput, "tests[0].lr"},
      {R"({"prior": 0.2, "tests": [{"lr": 2, "result": "yes"}]})", invalidInput, "tests[0].result"},
      {R"({"prior": 0.2, "tests": [{"lr": 2, "reslt": "positive"}]})", invalidInput, "tests[0].reslt"},
      {R"({"prior": 0.2, "tests": [{"counts": {"tp": 0, "fn": 0, "fp": 1, "tn": 1}}]})", invalidInput,
       "tests[0].counts"},
      {R"({"prior": 0.2, "tests": [{"counts": {"tp": 1.5, "fn": 0, "fp": 1, "tn": 1}}]})", invalidInput, "counts.tp"},
      {R"([1])", invalidInput, "scenario"},
      {R"({"prior": )", invalidInput, "JSON"},
  }));
  CAPTURE(json);
  const Error error = readScenarioJson(json).error();
  CAPTURE(error.message);
  CHECK(error.code == code);
  CHECK(error.message.contains(place));
}

TEST_CASE("A scenario past a limit is refused with the limit") {
  const auto withTests = [](std::size_t count) {
    return Json{{"prior", 0.5}, {"tests", std::vector(count, Json{{"lr", 2}})}}.dump();
  };
  CHECK(readScenarioJson(withTests(50)).has_value());
  const Error error = readScenarioJson(withTests(51)).error();
  CHECK(error.code == ErrorCode::tooLarge);
  CHECK(error.message == "tests: This list can have at most 50 entries.");
  CHECK(readScenarioJson(std::string(4'000'001, ' ')).error().code == ErrorCode::tooLarge);
  CHECK(readScenarioJson(std::string(50'000, '[') + std::string(50'000, ']')).error() ==
        Error{ErrorCode::tooLarge, "A scenario can nest at most 32 levels deep."});
}
