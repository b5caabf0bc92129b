#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "core/document/link.hpp"
#include "tests/support/examples.hpp"

using namespace bayeside;
using namespace bayeside::testing;
using Link = std::vector<Parameter>;

TEST_CASE("Every document survives its link") {
  Examples examples(6);
  for (int run = 0; run < 2000; ++run) {
    const Document document = examples.document();
    INFO(describe(document));
    REQUIRE(readLink(writeLink(document)).value().document == document);
  }
}

TEST_CASE("A link can be written by hand") {
  CHECK(readLink({{"prior", "0.01"}, {"sens", "0.9"}, {"spec", "0.9"}}).value().document.scenario ==
        scenarioOf(0.01, accuracy(0.9, 0.9)));
  CHECK(readLink({{"Prior", "1 in 20"}, {"view", "test"}}).value().document.scenario ==
        scenarioOf(0.05, accuracy(0.8, 0.9)));
  CHECK(readLink({}).value().document == openingDocument());
  CHECK(readLink({{"lr", "4"}}).value().document.display.form == Form::singleRatio);
}

// Links that people have stored. Add to these; never change one.
TEST_CASE("A link of format version 1 opens whole") {
  const Document document = readLink({{"version", "1"},
                                      {"prior", "0.03"},
                                      {"tp", "240"},
                                      {"fn", "178"},
                                      {"fp", "87"},
                                      {"tn", "288"},
                                      {"result", "negative"},
                                      {"n", "1000"},
                                      {"condition", "flu"},
                                      {"test", "swab"},
                                      {"pin.prior", "0.09"},
                                      {"pin.lrpos", "Infinity"},
                                      {"pin.lrneg", "0.36"},
                                      {"form", "errors"},
                                      {"tree", "result"},
                                      {"numbers", "probabilities"},
                                      {"icons", "disease"},
                                      {"working", "1"}})
                                .value()
                                .document;
  Scenario expected =
      scenarioOf(0.03, StudyCounts{{.tp = 240, .fp = 87, .fn = 178, .tn = 288}}, Result::negative, 1000);
  expected.condition = "flu";
  expected.tests.front().name = "swab";
  CHECK(document.scenario == expected);
  CHECK(document.pinned == scenarioOf(0.09, RatioPair{{std::numeric_limits<double>::infinity()}, {0.36}}));
  CHECK(document.display ==
        Display{Form::errorRates, Split::byResult, TreeNumbers::probabilities, Split::byDisease, true});
  CHECK(readLink({{"fnr", "0.2"}, {"fpr", "5%"}}).value().document.test().performance ==
        Performance(ErrorRates{Probability(0.2), Probability(0.05)}));
}

TEST_CASE("A broken link says what is wrong with it") {
  const auto [link, message] = GENERATE(table<Link, std::string>({
      {{{"prior", "90"}}, "prior=90: This must be a proportion from 0 to 1. For 90%, write 0.9."},
      {{{"sens", "0.9"}}, "“spec” is missing"},
      {{{"sens", "0.9"}, {"spec", ""}}, "spec="},
      {{{"prior", "0.1"}, {"prior", "0.2"}}, "“prior” is given twice"},
      {{{"sense", "0.9"}}, "“sense” is not a setting"},
      {{{"sens", "0.9"}, {"spec", "0.9"}, {"lr", "3"}}, "in two ways"},
      {{{"lrpos", "3"}, {"lrneg", "2"}}, "lrpos: One ratio"},
      {{{"result", "maybe"}}, "positive, negative"},
      {{{"n", "5"}}, "from 100 to 100,000,000"},
      {{{"pin.prior", "x"}}, "pin.prior=x"},
      {{{"prior", "x"}, {"version", "2"}}, "later Bayeside"},
      {{{"condition", std::string(1001, 'a')}}, "at most 1,000 characters"},
      {Link(101, {"a", "b"}), "at most 100 settings"},
  }));
  const std::string actual = readLink(link).error().message;
  CAPTURE(actual);
  CHECK(actual.contains(message));
}
