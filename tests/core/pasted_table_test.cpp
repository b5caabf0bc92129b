#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include "core/document/pasted_table.hpp"
#include "core/exports/exports.hpp"

using namespace bayeside;

namespace {

constexpr std::string_view clean = "Finding\tResult\tFlu\tCold\tSomething "
                                   "else\nPrior\t\t30%\t50%\nFever\tpresent\t90%\t12.5%\t20%\nSneezing\t\t\t80%\t10%\n";

Differential read(std::string_view text, std::optional<Slot> corner = std::nullopt) {
  const auto document = withPasted(openingDocument(), text, corner);
  REQUIRE(document.error_or(Error{}).message.empty());
  return document->differential;
}

std::string complaint(std::string_view text, std::optional<Slot> corner = std::nullopt) {
  return withPasted(openingDocument(), text, corner).error_or(Error{}).message;
}

} // namespace

TEST_CASE("A pasted table gives diseases, priors, findings and results, and keeps its blanks") {
  const Differential expected{.diseases = {{"Flu", 0.3}, {"Cold", 0.5}},
                              .findings = {{"Fever", Result::positive, {{{0.9, 0.125}, {}, {}}}, 0.2},
                                           {"Sneezing", std::nullopt, {{{std::nullopt, 0.8}, {}, {}}}, 0.1}}};
  CHECK(read(clean) == expected);
}

TEST_CASE("A table as people really keep it reads like the clean one") {
  for (const std::string_view text :
       {"Winter "
        "clinic\n\n\t\tRESULT\tFlu\tCold\tOTHER\n\tPREVALENCE\t\t30\t50\t20\n\t\t\n\tFever\tYes\t90\t12,"
        "5\t20\n\tSneezing\t\tn/a\t 80 \t10\n\n",
        "Finding\tFlu\tCold\tOther\tResult\nFever\t0,9\t0,125\t0,2\t1\nSneezing\t\t0,8\t0,1\nPrior\t0,3\t0,5",
        "Flu\tNotes\tFinding\tCold\tOther\tResult\n%\t\t\t%\n30\t\tPrior\t50\n90\tover "
        "38\tFever\t12.5\t20\t+\n\t\tSneezing\t80\t10",
        "Disease\tPrior\tFever\tSneezing\nResult\t\tpresent\nFlu\t30%\t90%\nCold\t50%\t12.5%\t80%\nOther\t\t20%"
        "\t10%"}) {
    CAPTURE(text);
    CHECK(read(text) == read(clean));
  }
}

TEST_CASE("Headings with LR+ and LR− give diseases that can coexist") {
  const Differential differential =
      read("\tFlu LR+\tFlu LR-\tAsthma lr+\tAsthma LR−\nPrior\t30%\t\t\t80%\nWheeze\t1,5\t0,9\t6\t1/4");
  CHECK(differential.coexist);
  CHECK(differential.diseases == std::vector<Disease>{{"Flu", 0.3}, {"Asthma", 0.8}});
  CHECK(differential.findings[0].cell(Layer::lrNegative, 1) == 0.25);
}

TEST_CASE("A block without headings goes to its cell, and adds the findings that it needs") {
  const Differential differential = read("11\t12\n21\t22", Slot(Field::given, 3, 1));
  REQUIRE(differential.findings.size() == 5);
  CHECK(differential.findings[3].cell(Layer::given, 0) == openingDifferential().findings[3].cell(Layer::given, 0));
  CHECK(differential.findings[3].cell(Layer::given, 1) == 0.11);
  CHECK(differential.findings[4].other == 0.22);
  CHECK(read("A\tB\tC", Slot(Field::diseaseName, 1)).diseases.size() == 4);
}

TEST_CASE("A table that cannot be read says where and why") {
  CHECK(complaint("\tFlu\tCold\nFever\t90\t120").starts_with("Row 2, Fever, Cold: "));
  CHECK(complaint("\tFlu\tCold\nPrior\t0.3\t0.5\nFever\t90\t20")
            .contains("Row 2: “0.5” could be a proportion or a percentage"));
  CHECK(complaint("\tFlu\tFlu\nFever\t90\t20").contains("Column 3: “Flu” is there twice"));
  CHECK(complaint("\tFlu\tOther\nPrior\t30\t10").contains("add up to 100%"));
  CHECK(complaint("\tResult\tFlu\nFever\tmaybe\t90").contains("“maybe” must be present, absent or blank"));
  CHECK(complaint("Fever\t90\t20").contains("headings"));
  CHECK(complaint("1\t2\t3\t4", Slot(Field::given)).contains("no cell for “4”"));
  CHECK(complaint("\tFi\uFFFDvre\nA\t5").contains("UTF-8"));
  std::string tall = "\tFlu\n";
  for (std::size_t row = 0; row <= mostFindings; ++row) tall += "Sign\t50\n";
  CHECK(complaint(tall).contains("at most 300 findings"));
}

TEST_CASE("The table's CSV reads back, and a name in it is never a formula") {
  State state;
  state.document.view = View::differential;
  Differential& differential = state.document.differential;
  differential.illustrative = false;
  differential.findings[0].name = "=1+1";
  std::string csv = exportCsv(state, FigureKind::table);
  CHECK(csv.contains("\n'=1+1,"));
  std::ranges::replace(csv, ',', '\t');
  CHECK(read(csv) == differential);
}
