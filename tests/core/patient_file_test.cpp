#include <string>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include "core/study/intake.hpp"
#include "core/study/roc_request.hpp"
#include "core/study/suggestions.hpp"
#include "tests/support/examples.hpp"

using namespace bayeside;
using namespace bayeside::testing;
using namespace std::string_literals;

namespace {

Expected<RocResult> rocIn(const std::string& text, std::string positive = "yes") {
  return readTable(text).and_then([&](const PatientTable& table) {
    return roc(table, {.truth = "ill", .positive = {std::move(positive)}, .score = "level"});
  });
}

std::string faultIn(const std::string& text) { return rocIn(text).error_or(Error{}).message; }

Picks suggestedFor(const std::string& text) {
  Picks picks;
  suggest(picks, *cohortOf(text));
  return picks;
}

} // namespace

TEST_CASE("A file as people save it gives the clean file's patients") {
  for (
      const std::string& text : {
          "ill,level\nyes,1.5\nno,0.25\nyes,1200\nno,-3\nno,\n"s,
          "\uFEFFILL ; Level\r\nYes;1,5\r\nNO;0,25\r\n\r\n;\r\n YES ;1.200\r\nno;-3\r\nno;NA"s,
          "ill\tlevel\ryes\t1.5\rno\t.25\ryes\t1,200\rno\t−3\rno\t.\r"s,
          "Ward 3, 2026\nill;level, mg\u00A0per\u00A0L;level\nyes;0;1,5\nno;0;0,25\nyes;0;1 200\nno;0;-3\nno;0;?\n"s,
          "Report,,\n,,\n# Exported: today\nid,ill,level\n-,,mg/L\n1,yes,1.5\n2,no,25%\n3,yes,\"1,200\"\n4,no,-3.0\n5,no,N/A\nSource: a ward,,\n"s,
          "Study,Ward,Three\nill,level,age\nyes,1.5,40\nno,0.25,41\nyes,1.2e3,42\nno,-3,43\nno,#N/A,44\n"s,
          "sep=;\nill;level;\nyes;1,5;\nno;0,25;\nyes;1200;\nno;-3;\nno;;\n"s,
          "```csv\nill,level\nyes,1.5\nno,0.25\nyes,1200\nno,-3\nno\n```\n"s,
          // R's write.csv, and its write.table with spaces and with tabs.
          "\"\",\"ill\",\"level\"\n\"1\",\"yes\",1.5\n\"2\",\"no\",0.25\n\"3\",\"yes\",1200\n\"4\",\"no\",-3\n\"5\",NA,2\n"s,
          "\"ill\" \"level\"\n\"1\" \"yes\" 1.5\n\"2\" \"no\" 0.25\n\"3\" \"yes\" 1200\n\"4\" \"no\" -3\n\"5\" \"no\" NA\n"s,
          "ill\tlevel\n1\tyes\t1.5\n2\tno\t0.25\n3\tyes\t1200\n4\tno\t-3\n5\tno\tNaN\n"s,
          // SPSS writes a space for a missing value.
          "ill,level,note\nyes,1.5,\"a, \"\"b\"\"\nc\"\nno,.25,5'10\"\nyes,1200, \nno,-3, \nno, , \n"s,
      }) {
    CAPTURE(text, faultIn(text));
    const RocResult result = rocIn(text).value();
    CHECK(result.scores.sick == std::vector{1.5, 1200.0});
    CHECK(result.scores.well == std::vector{-3.0, 0.25});
    CHECK(result.skipped == 1);
  }
}

TEST_CASE("A value means the same in any case, and a number in any spelling") {
  CHECK(rocIn("ill,level\nДа,1\nДА,2\nнет,3\nНет\u200B,4\n", "да").value().scores.total() == ByStatus{2, 2});
  CHECK(rocIn("ill,level\n1,1\n1.0,2\n0,3\n0.00,4\n", "1").value().scores.total() == ByStatus{2, 2});
}

TEST_CASE("What cannot be read is named by its row, as a spreadsheet counts") {
  CHECK(faultIn("Title\r\n\r\nill,level\r\nyes,<0.01\r\nno,2\r\n\r\nyes,3\r\nno,haemolysed\r\nno,5") ==
        "score: Not every value of “level” is a number: row 4 has “<0.01” and row 8 has “haemolysed”.");
  CHECK(faultIn("ill,level\nyes,1\nno,0,25\nyes,3\n").starts_with("Row 3 has more cells than the 2"));
  CHECK(faultIn("id,ill,level\n1,yes,1,5\n2,no,0,25\n").starts_with("Row 2 has more cells than the 3"));
  CHECK(faultIn("ill,level\nyes,1\nno,\"2\nyes,3\n").starts_with("Row 3 has a quotation mark"));
  CHECK(
      faultIn("ill,level,note\nyes,1,a\nno,2,\"\nyes,3,\"\nno,4,b\n").starts_with("Row 3 has a stray quotation mark"));
  CHECK(faultIn("ill;level\nyes;1.200\nno;950\n").contains("decimals or thousands: row 2 has “1.200”"));
  CHECK(faultIn("ill,level\nyes,1\nno,2\nunknown,3\nno,4\n").contains("“unknown” (first in row 4)"));
  CHECK(faultIn("ill,level\nyes,1\nno,Inf\nno,4\n").contains("row 3 has “Inf”"));
  CHECK(faultIn("ill,level\nyes,1\nyes,2\nno,\n").contains("everybody with a value"));
  CHECK(faultIn("sick,level\nyes,1\n").contains("no column “ill”"));
  CHECK(faultIn("\n \n") == "It is empty.");
}

TEST_CASE("A workbook is told how to become CSV") {
  CHECK(faultIn("PK\3\4\x14\0"s).contains("Save As"));
  CHECK(faultIn("\uFFFD\uFFFD\x11\u0871\x1A\uFFFD").contains("Save As"));
}

TEST_CASE("Input past a limit is refused, and input at it is not") {
  const auto header = [](std::size_t columns) {
    std::string text = "c0";
    for (std::size_t column = 1; column < columns; ++column) text += ",c" + std::to_string(column);
    return text + "\n";
  };
  CHECK(readTable(header(mostColumns)).value().columns.size() == mostColumns);
  CHECK(readTable(header(mostColumns + 1)).error().code == ErrorCode::tooLarge);
  CHECK(checkFileSize(1e8));
  CHECK(checkFileSize(1e8 + 1).error().code == ErrorCode::tooLarge);
  CHECK(faultIn("ill,level\nyes,1\nno,\"" + std::string(2'000'000, 'x')).starts_with("Row 3 has a cell of more"));
}

TEST_CASE("A file without a header keeps its first patient, who names no column") {
  const PatientTable table = readTable("Ann,yes,1.5\nBob,no,2\nCy,yes,3\nDi,no,4\n").value();
  CHECK(table.rowCount == 4);
  CHECK(table.columns.front().name == "Column 1");
  CHECK(readTable("outcome,2019,2020\nyes,1,2\nno,3,4\nyes,5,6\n").value().columns.back().name == "2020");
  CHECK(readTable("a,A,\n1,2,3\n").value().columns[1].name == "A (2)");
}

TEST_CASE("Where the pieces of a file end changes nothing") {
  Examples examples(65);
  const std::string text = examples.patients(20'000);
  const PatientTable whole = readTable(text).value();
  TableReader reader;
  for (std::size_t start = 0, size = 0; start < text.size(); start += size)
    reader.read(text.substr(start, size = 1 + examples.below(9000)));
  const PatientTable pieced = reader.finish().value();
  CHECK(whole.rowCount == 20'000);
  for (std::size_t column = 0; column < whole.columns.size(); ++column)
    CHECK((pieced.columns.at(column).blocks == whole.columns[column].blocks));
}

TEST_CASE("Any text gives a table whose columns are equally long, or an error") {
  Examples examples(66);
  for (int run = 0; run < 4000; ++run) {
    std::string text;
    for (std::size_t left = examples.below(40); left > 0; --left)
      text += examples.oneOf(
          {",", ",", ";", "\t", "\n", "\n", "\r", "\"", " ", "1", "2.5", "yes", "no", "NA", "-", "#", "\xC3", "é"});
    Intake intake("");
    intake.read(text);
    const auto cohort = intake.finish();
    CAPTURE(text);
    if (!cohort) REQUIRE_FALSE(cohort.error().message.empty());
    if (!cohort) continue;
    for (const Column& column : (*cohort)->table().columns) {
      std::size_t cells = 0;
      for (const Block& block : column.blocks) forEachCell(block, [&](std::string_view) { ++cells; });
      REQUIRE(cells == (*cohort)->table().rowCount);
    }
    Picks picks;
    suggest(picks, **cohort);
    REQUIRE((picks.reference.empty() || picks.reference != picks.finding.column));
  }
}

TEST_CASE("The reference column and its diseased value are suggested") {
  const Picks picks = suggestedFor("id,outcome,sex,marker\n1,Good,F,0.1\n2,Poor,M,0.4\n3,Good,F,0.2\n");
  CHECK(picks == Picks{"outcome", {"poor"}, {"good"}, {"marker"}});
  CHECK(suggestedFor("x,class\n1,0\n2,3\n3,1\n4,0\n").sick == std::vector{"3"s, "1"s});
  CHECK(suggestedFor("x,class\n1,1\n2,2\n3,2\n").sick == std::vector{"2"s});
  const Picks unsure = suggestedFor("x,disease\n1,yes\n2,unknown\n3,no\n4,no\n");
  CHECK(unsure.sick.size() + unsure.well.size() == 2);
}
