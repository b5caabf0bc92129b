#include <string>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include "core/document/document_json.hpp"
#include "core/document/pasted_counts.hpp"
#include "core/exports/exports.hpp"
#include "core/state/action.hpp"
#include "core/state/address.hpp"
#include "tests/support/examples.hpp"

using namespace bayeside;
using namespace bayeside::testing;

namespace {

State withFile(const std::string& text) {
  State state;
  apply(state, action::SetLoading{Loading{"patients.csv"}});
  apply(state, action::SetCohort{cohortOf(text)});
  return state;
}

void edit(State& state, const auto& change) {
  Study study = state.document.study;
  change(study);
  apply(state, action::SetStudy{study});
}

Expected<Outcomes> pasted(std::string_view text) {
  return readPastedCounts(text, {}, Groups::tp).transform([](const PastedCounts& read) { return read.counts; });
}

constexpr const char* ward =
    "name,=outcome,marker\nAda,yes,7.123\nBen,no,1.456\nCal,yes,5.789\nDot,no,6.012\nEve,no,NA\n";

} // namespace

TEST_CASE("A pasted 2×2 table is turned the right way round by its headings") {
  for (const char* text : {
           "670\t202\n74\t1,640",
           "670 202\n74 1640\n",
           "670,202\r\n74,1640\r\n",
           "\tDisease\tNo disease\tTotal\nPos\t670 (90%)\t202\t872\nNeg\t74\t1640\t1714\nTotal\t744\t1842\t2586",
           "Test +\tTest -\nDisease +\t670\t74\nDisease -\t202\t1640",
           "Test result;Absent;Present\nNegative;1640;74\nPositive;202;670",
           "\tPositive\tNegative\nCases\t670\t74\nControls\t202\t1640",
           "No disease Disease\nTest positive 202 670\nTest negative 1640 74",
           "\tPE\tNo PE\nD-dimer positive\t670\t202\nD-dimer negative\t74\t1640",
           "\tTotal\tSurvived\tDied\nPositive\t872\t202\t670\nNegative\t1714\t1640\t74",
           "TP\tFN\tFP\tTN\n670\t74\t202\t1640",
           "True negatives\t1640\nFalse negatives\t74\nFalse positives\t202\nTrue positives\t670",
       }) {
    CAPTURE(text, pasted(text).error_or(Error{}).message);
    CHECK(pasted(text) == Outcomes{670, 202, 74, 1640});
  }
  CHECK(readPastedCounts("5\n6", {1, 2, 3, 4}, Groups::fp).value().counts == Outcomes{1, 5, 3, 6});
  CHECK(readPastedCounts("\tCT +\tCT -\nCancer\t1\t2\nNo cancer\t3\t4", {}, Groups::tp).value().disease == "CT +");
  CHECK_FALSE(pasted("\tDisease\tTotal\nPositive\t90\t110\nNegative\t10\t190"));
  CHECK(pasted("1\t2\n\"3\t4").error().message.starts_with("Row 2 has a quotation mark"));
  CHECK(pasted("1\t2\t3\t4").error().message.contains("any order"));
  CHECK(pasted("1\t2\t4\n3\t4\t7").error().message.contains("not the total"));
  CHECK(pasted("1\t2\n3.5\t4").error().message.starts_with("Row 2: This must be a whole number"));
}

TEST_CASE("Nothing that leaves the page holds a patient's row") {
  State state = withFile(ward);
  apply(state, action::Set{Field::cutoff, 5});
  for (const View view : {View::data, View::test}) {
    std::string out = writeDocumentJson(state.document) + summaryOf(state) + exportHandout(state);
    for (const auto& [key, value] : writeAddress(state, true)) out += value;
    CHECK(out.contains("marker"));
    for (const char* secret : {"Ada", "Ben", ">7.123", "\"7.123", "1.456,", "patients.csv"})
      CHECK_FALSE(out.contains(secret));
    apply(state, action::UseTest{view == View::data ? View::test : View::workup});
  }
}

TEST_CASE("A test keeps its counts and its label of optimism in every view, link and export") {
  State state = withFile(ward);
  apply(state, action::Set{Field::cutoff, 5});
  CHECK(exportCsv(state, FigureKind::study).contains("Optimistic"));
  apply(state, action::UseTest{View::test});
  const Test expected{.performance = StudyCounts{{2, 1, 0, 1}},
                      .result = Result::positive,
                      .name = "marker (≥ 5)",
                      .optimistic = true,
                      .source = "marker"};
  CHECK(state.document.scenario.tests == std::vector{expected});
  CHECK(readLink(writeLink(state.document)).value().document == state.document);
  CHECK(readDocumentJson(writeDocumentJson(state.document)) == state.document);
  for (const View view : {View::test, View::workup}) {
    apply(state, action::Choose{Option::view, std::to_underlying(view)});
    CHECK(answerOf(exhibitOf(state)).cautions.at(0).starts_with("Optimistic"));
    CHECK(exportSvg(state, FigureKind::tree).contains("Optimistic"));
  }
}

TEST_CASE("A test that is used and then added counts once") {
  State state = withFile(ward);
  for (const View view : {View::test, View::workup, View::workup}) apply(state, action::UseTest{view});
  CHECK(state.document.scenario.tests.size() == 1);
  apply(state, action::Choose{Option::view, std::to_underlying(View::data)});
  edit(state, [](Study& study) { study.source = StudySource::table; });
  apply(state, action::UseTest{View::workup});
  CHECK(state.document.scenario.tests.size() == 2);
}

TEST_CASE("A code for a missing value is pointed out") {
  const State state = withFile("disease,marker\nyes,-999\nno,2\nyes,3\nno,1\nyes,2\nyes,4\nyes,5\n");
  CHECK(answerOf(exhibitOf(state)).cautions.at(0).contains("−999"));
}

TEST_CASE("A cut-off that was fixed beforehand is not optimistic, until it is moved") {
  State state = withFile(ward);
  const auto isOptimistic = [&] { return exhibitOf(state).subject.test().optimistic; };
  CHECK(isOptimistic());
  edit(state, [](Study& study) { study.cutoffs() = {{5}, true}; });
  CHECK_FALSE(isOptimistic());
  apply(state, action::Set{Field::cutoff, 6.5});
  CHECK(isOptimistic());
}

TEST_CASE("Two findings give their dependence, and take it into Work-up") {
  // The CASS table: both positive, exercise test only, chest pain only, neither.
  std::string text = "disease,exercise,pain\n";
  const JointCounts counts{{{473, 22}, {29, 46}, {81, 44}, {25, 151}}};
  for (std::size_t cell = 0; cell < counts.size(); ++cell)
    for (int patient = 0; patient < counts[cell].total(); ++patient)
      text += std::string(patient < counts[cell].sick ? "yes" : "no") + (cell < 2 ? ",pos" : ",neg") +
              (cell % 2 == 0 ? ",1\n" : ",0\n");
  State state = withFile(text + "yes,pos,NA\n");
  edit(state, [](Study& study) {
    study.picks.finding = {"exercise"};
    study.picks.second = {"pain"};
  });
  CHECK(exhibitOf(state).appraisal.value().joint.value().counts == counts);
  apply(state, action::Set{Field::prior, 608.0 / 871});
  apply(state, action::UseTest{View::workup, true});
  for (const std::size_t test : {0U, 1U}) apply(state, action::Choose{Option::result, 1, test});
  // 25 of the 176 with two negatives.
  CHECK(answerOf(exhibitOf(state)).number == "14%");
  CHECK_FALSE(state.document.scenario.tests.at(1).optimistic);
}

TEST_CASE("Words among numbers stop a finding until the user says what to do") {
  State state = withFile("disease,marker\nyes,<0.01\nno,2\nyes,3\nno,1\nyes,2\n");
  CHECK(exhibitOf(state).appraisal.value().finding.obstacle.contains("row 2 has “<0.01”"));
  CHECK_FALSE(answerOf(exhibitOf(state)).isKnown);
  edit(state, [](Study& study) { study.picks.finding.readAs = ReadAs::numbersWithoutWords; });
  CHECK(exhibitOf(state).appraisal.value().counts()->of(Groups::everyone) == 4);
  edit(state, [](Study& study) {
    study.picks.finding = {"marker", ReadAs::numbersAndLimits, Direction::higher, "", {{0.01}}};
  });
  CHECK(*exhibitOf(state).appraisal.value().counts() == Outcomes{2, 2, 1, 0});
  edit(state, [](Study& study) { study.picks.finding.readAs = ReadAs::categories; });
  CHECK(resultCount(exhibitOf(state).subject.test().performance) == 4);
}

TEST_CASE("A link's picks come back with their file, and give way to another") {
  State state = withFile(ward);
  edit(state, [](Study& study) { std::swap(study.picks.sick, study.picks.well); });
  apply(state, action::Set{Field::cutoff, 5});
  State reopened;
  apply(reopened, action::OpenLink{writeAddress(state, true)});
  apply(reopened, action::SetCohort{cohortOf(ward)});
  CHECK(reopened.document == state.document);
  apply(reopened, action::SetCohort{cohortOf("disease,level\nyes,1\nno,2\nno,3\n")});
  CHECK(reopened.document.study.picks == Picks{"disease", {"yes"}, {"no"}, {"level"}});
}

TEST_CASE("A level's name cannot run as a formula") {
  const State state = withFile("disease,sign\nyes,=1+1\nno,@cmd\nyes,-x\nno,=1+1\n");
  const std::string csv = exportCsv(state, FigureKind::study);
  for (const char* cell : {"\n'=1+1,", "\n'@cmd,", "\n'-x,"}) CHECK(csv.contains(cell));
}

TEST_CASE("A link can lock the study and leave its cut-off free") {
  State state;
  apply(state, action::OpenLink{{{"study", R"({"source":"curves"})"}, {"lock", "test"}}});
  apply(state, action::Set{Field::sickMean, 90});
  edit(state, [](Study& study) { study.source = StudySource::table; });
  edit(state, [](Study& study) { study.cutoffs() = {{44}}; });
  CHECK(state.document.study == Study{.source = StudySource::curves, .curves = {.cutoffs = {{44}}}});
}

TEST_CASE("A study of format version 1 opens, and its simulated patients are the same") {
  const Document document = readDocumentJson(fileText("tests/data/study_v1.json")).value();
  CHECK(document.study.picks == Picks{"outcome",
                                      {"poor"},
                                      {"good"},
                                      {"s100b", ReadAs::numbersWithoutWords, Direction::lower, "", {{0.2}, true}},
                                      {"sex", ReadAs::categories, std::nullopt, "male"}});
  CHECK(document.study.counts == Outcomes{7, 14, 10, 840});
  CHECK(document.study.methods == Methods{ShareMethod::wilson, RatioMethod::score});
  State state;
  apply(state, action::Open{document});
  // Counted from the published MT19937-64 and the normal quantile of Python's statistics module.
  CHECK(exportCsv(state, FigureKind::study).contains("Positive,13,1,"));
}

TEST_CASE("A corrected table replaces its test in Work-up, and one with a faulty count stays out") {
  State state;
  edit(state, [](Study& study) { study.name = "CT"; });
  for (const double positives : {20, 30}) {
    apply(state, action::Choose{Option::view, std::to_underlying(View::data)});
    apply(state, action::Set{Field::studyTp, positives});
    apply(state, action::UseTest{View::workup});
  }
  REQUIRE(state.document.scenario.tests.size() == 1);
  CHECK(std::get<StudyCounts>(state.document.test().performance).counts == state.document.study.counts);
  apply(state, action::Choose{Option::view, std::to_underlying(View::data)});
  apply(state, action::Type{Field::studyTp, "-3"});
  apply(state, action::Commit{Field::studyTp});
  apply(state, action::UseTest{View::workup});
  CHECK(state.document.view == View::data);
}

TEST_CASE("A column at another cut-off takes the place of the first, and says so") {
  State state = withFile(ward);
  for (const double cutoff : {5.0, 6.5}) {
    apply(state, action::Choose{Option::view, std::to_underlying(View::data)});
    apply(state, action::Set{Field::cutoff, cutoff});
    apply(state, action::UseTest{View::workup});
  }
  REQUIRE(state.document.scenario.tests.size() == 1);
  CHECK(state.document.test().name == "marker (≥ 6.5)");
  CHECK(state.notice.value().text.contains("“marker (≥ 5)”"));
}

TEST_CASE("A corrected table keeps its place and the patient's result, and a displaced test is named") {
  State state;
  edit(state, [](Study& study) { study.name = "D-dimer"; });
  apply(state, action::UseTest{View::workup});
  CHECK_FALSE(state.notice);
  apply(state, action::Add{List::tests});
  apply(state, action::Choose{Option::result, std::to_underlying(Result::negative), 0});
  apply(state, action::Set{Field::studyTp, 44});
  apply(state, action::UseTest{View::workup});
  REQUIRE(state.document.scenario.tests.size() == 2);
  CHECK(std::get<StudyCounts>(state.document.test().performance).counts.tp == 44);
  CHECK(state.document.test().result == Result::negative);

  edit(state, [](Study& study) { study = {.counts = {90, 5, 10, 95}, .name = "CT"}; });
  apply(state, action::UseTest{View::test});
  CHECK(state.notice.value().text == "This took the place of “D-dimer”. Undo brings that back.");
}

TEST_CASE("A column counts once under any name, and two columns twice however alike their names") {
  const std::string stem = "Troponin concentration in plasma, by the ward's assay, at ";
  State state = withFile("disease;" + stem + "0 h;" + stem + "3 h\nyes;5;9\nno;2;1\nyes;7;3\nno;6;4\nyes;1;8\n");
  const auto use = [&](const std::string& column, double cutoff) {
    apply(state, action::Choose{Option::view, std::to_underlying(View::data)});
    edit(state, [&](Study& study) { study.picks.finding = {.column = column, .cutoffs = {{cutoff}}}; });
    apply(state, action::UseTest{View::workup});
    return state.document.scenario.tests.size();
  };
  CHECK(use(stem + "0 h", 5) == 1);
  CHECK(use(stem + "3 h", 5) == 2);
  apply(state, action::Type{{Field::testName, 0}, "First troponin"});
  apply(state, action::OpenLink{writeAddress(state, true)});
  REQUIRE(state.document.scenario.tests[0].name == "First troponin");
  CHECK(use(stem + "0 h", 7) == 2);
  CHECK(state.document.scenario.tests[0].name == "First troponin");
  CHECK(state.document.scenario.tests[0].performance == Performance(StudyCounts{{1, 0, 2, 2}}));
}

TEST_CASE("A table counts once when it is corrected, named or renamed, and another table counts too") {
  State state;
  const auto use = [&](Outcomes counts, const std::string& name, Result result = Result::positive) {
    edit(state, [&](Study& study) { study = {.counts = counts, .name = name, .result = result}; });
    apply(state, action::UseTest{View::workup});
    return state.document.scenario.tests.size();
  };
  apply(state, action::Set{Field::prior, 0.3});
  CHECK(use({670, 220, 74, 640}, "") == 1);
  CHECK(use({670, 202, 74, 640}, "") == 1);
  // 3/7 × (670/744) ÷ (202/842) gives odds of 1.609.
  CHECK(answerOf(exhibitOf(state)).number == "62%");
  CHECK(use({670, 74, 202, 640}, "Ferritin") == 1);
  apply(state, action::Type{{Field::testName, 0}, "Serum ferritin"});
  CHECK(use({67, 20, 7, 64}, "Ferritin") == 1);
  CHECK(state.document.test().name == "Serum ferritin");
  CHECK(use({67, 20, 7, 64}, "Ferritin", Result::negative) == 1);
  CHECK(state.document.test().result == Result::negative);
  CHECK(use({67, 30, 7, 54}, "") == 2);
}

TEST_CASE("A test left from One test is pointed out when a table joins it") {
  State state;
  apply(state, action::Set{Field::specificity, 0.904});
  apply(state, action::UseTest{View::workup});
  CHECK(state.notice.value().text.starts_with("“Test 1” was here already"));
}
