#include <catch2/catch_test_macros.hpp>

#include "core/document/document_json.hpp"
#include "tests/support/examples.hpp"

using namespace bayeside;
using namespace bayeside::testing;

namespace {

Error errorIn(const std::string& text) { return readDocumentJson(text).error(); }

const std::string bare = R"({"prior": 0.2, "tests": [{"sensitivity": 0.7, "specificity": 0.6, "result": "positive"}]})";

} // namespace

TEST_CASE("Any document survives a scenario file") {
  Examples examples(20);
  for (int run = 0; run < 500; ++run) {
    const Document document = examples.document();
    CAPTURE(describe(document));
    REQUIRE(readDocumentJson(writeDocumentJson(document)).value() == document);
  }
}

TEST_CASE("A file of format version 1 opens whole") {
  const Document document = readDocumentJson(fileText("tests/data/scenario_v1.json")).value();
  CHECK(document.scenario.condition == "HIV");
  CHECK(document.scenario.prior.value() == 0.1);
  CHECK(document.scenario.population == 100000);
  CHECK(document.test() == Test{accuracy(0.99, 0.98), Result::negative, "ELISA"});
  CHECK(valueOf(document.pinned.value().tests.front(), Field::fp) == 7);
  CHECK(document.display == Display{Form::ratios, Split::byResult, TreeNumbers::probabilities, Split::byDisease, true});
}

TEST_CASE("A bare scenario opens, also after a byte-order mark") {
  CHECK(readDocumentJson(bare).value().scenario == scenarioOf(0.2, accuracy(0.7, 0.6)));
  CHECK(readDocumentJson("\xEF\xBB\xBF" + bare) == readDocumentJson(bare));
}

TEST_CASE("A wrong file names its line or its key") {
  CHECK(errorIn("{\n\"prior\": 0,2\n}").message.starts_with("Line 2 "));
  CHECK(errorIn("{\n\n\"condition\": \"caf\xE9\"}").message.starts_with("Line 3 "));
  CHECK(errorIn(R"({"scenario": {"prior": 20, "tests": []}})").message.starts_with("scenario.prior: "));
  CHECK(errorIn(R"({"scenario": )" + bare + R"(, "display": {"tree": "up"}})").message.starts_with("display.tree: "));
  CHECK(errorIn(R"({"prior": 0.1, "prior": 0.2})").message.contains("“prior” is given twice"));
}

TEST_CASE("A later version says so before anything else is read") {
  const Error error = errorIn(R"({"unheardOf": 1, "version": 2})");
  CHECK(error.code == ErrorCode::unsupported);
  CHECK(error.message.contains("later Bayeside, in format version 2"));
}

TEST_CASE("A file is refused just past each limit, which the message gives") {
  CHECK(readDocumentJson(bare + std::string(4'000'000 - bare.size(), ' ')).has_value());
  const Error large = errorIn(bare + std::string(4'000'001 - bare.size(), ' '));
  CHECK(large.code == ErrorCode::tooLarge);
  CHECK(large.message.contains("4,000,000"));
  CHECK(errorIn(std::string(32, '[') + std::string(32, ']')).code == ErrorCode::invalidInput);
  CHECK(errorIn(std::string(900'000, '[')).message.contains("at most 32 levels"));
}
