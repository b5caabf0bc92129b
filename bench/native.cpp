// Times the core through its C++ interface. Prints one row for each job, for bench/report.ts.
// Given a patient file, or a BIF file with a node and a state for each finding, it times that alone.
// Given a patient file and then a BIF file, it times learning.

#include <algorithm>
#include <chrono>
#include <fstream>
#include <functional>
#include <iterator>
#include <print>

#include "core/diagnosis/evaluation.hpp"
#include "core/figures/svg.hpp"
#include "core/learning/learning.hpp"
#include "core/network/inference.hpp"
#include "core/study/fisher.hpp"
#include "core/study/roc_request.hpp"
#include "core/study/table_reader.hpp"
#include "imgui_app/app.hpp"

using namespace bayeside;

namespace {

// The median of 21 batches. `job` takes a changing number, and returns something that depends on its work.
void time(const char* name, int batch, const std::function<double(int)>& job) {
  std::vector<double> microseconds;
  double checksum = 0;
  for (int round = 0; round < 21; ++round) {
    const auto start = std::chrono::steady_clock::now();
    for (int run = 0; run < batch; ++run) checksum += job((round * batch) + run);
    microseconds.push_back(std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count() /
                           batch);
  }
  std::ranges::sort(microseconds);
  std::println("{}\t{}\t{}", name, microseconds[microseconds.size() / 2], checksum);
}

Scenario scenarioFor(int run, std::size_t tests, double population = defaultPopulation) {
  const Test test{Accuracy{Probability(0.67), Probability(0.78)}, Result::positive};
  return {
      .prior = Probability((1 + (run % 997)) / 1000.0), .tests = std::vector(tests, test), .population = population};
}

// No two tests are alike, and none settles the question alone.
Scenario workupFor(int run, std::size_t tests) {
  Scenario scenario{
      .prior = Probability((200 + (run % 499)) / 1000.0), .tests = {}, .thresholds = Thresholds{0.02, 0.98}};
  for (std::size_t test = 0; test < tests; ++test) {
    const auto step = static_cast<double>(test);
    scenario.tests.push_back({Accuracy{Probability(0.6 + (0.02 * step)), Probability(0.85 - (0.015 * step))}});
  }
  return scenario;
}

// A third of the findings are known.
Differential differentialOf(std::size_t diseases, std::size_t findings) {
  Differential differential{std::vector(diseases, Disease{.prior = 0.9 / static_cast<double>(diseases)}),
                            std::vector(findings, Finding{.other = 0.3})};
  for (std::size_t finding = 0; finding < findings; ++finding) {
    if (finding % 3 == 0) differential.findings[finding].result = static_cast<Result>(finding % 2);
    for (std::size_t disease = 0; disease < diseases; ++disease)
      differential.setCell(finding, Layer::given, disease,
                           static_cast<double>(5 + (((finding + 3) * (disease + 7) * 31) % 89)) / 100);
  }
  return differential;
}

double svgSize(const Scenario& scenario, FigureKind kind) {
  return static_cast<double>(svgOf(scenario, kind).value_or("").size());
}

// All that the library's accuracy() gives.
double allMeasures(const Outcomes& counts) {
  double sum = fisherP(counts);
  for (const Measure& measure :
       {shareOf(counts, Groups::tp, Groups::sick, {}), shareOf(counts, Groups::tn, Groups::well, {}),
        shareOf(counts, Groups::tp, Groups::positive, {}), shareOf(counts, Groups::tn, Groups::negative, {}),
        shareOf(counts, Groups::sick, Groups::everyone, {}), shareRight(counts, {}),
        ratioOf(counts, Result::positive, {}), ratioOf(counts, Result::negative, {}), oddsRatioOf(counts, {}),
        youdenOf(counts, {})})
    sum += measure->value;
  return sum;
}

void timeNetwork(const std::string& text, std::span<char*> evidence) {
  const auto answer = [&](const Network& network, const Directory& directory) {
    std::vector<Observation> findings;
    for (std::size_t index = 0; index + 1 < evidence.size(); index += 2)
      findings.push_back(directory.find(evidence[index], evidence[index + 1]).value());
    return infer(network, findings).value().logEvidence;
  };
  time("first", 1, [&](int /*run*/) {
    const Network fresh = readNetwork(text).value();
    return answer(fresh, Directory(fresh));
  });
  const Network network = readNetwork(text).value();
  const Directory directory(network);
  time("changed", 1, [&](int /*run*/) { return answer(network, directory); });
}

void timePatients(const std::string& text) {
  time("roc", 1, [&](int /*run*/) {
    return roc(*readTable(text), {.truth = "disease", .positive = {"yes"}, .score = "score"})->roc.area().value;
  });
}

void timeLearning(const PatientTable& table, const Network& network) {
  for (const double starts : {1.0, Recipe{}.starts})
    time(starts == 1 ? "search with one start" : "default search", 1, [&](int /*run*/) {
      return static_cast<double>(learnNetwork(table, {.recipe = {.starts = starts}}).value().network.size());
    });
  time("EM", 1, [&](int /*run*/) { return fitNetwork(network, table, 1e-6).value().logLikelihood; });
}

std::string textIn(const char* path) {
  std::ifstream file(path);
  return {std::istreambuf_iterator<char>(file), {}};
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a failure should end the run.
int main(int count, char** arguments) {
  if (count > 1) {
    const std::string text = textIn(arguments[1]);
    if (std::string_view(arguments[1]).ends_with(".bif")) timeNetwork(text, {arguments + 2, arguments + count});
    else if (count > 2) timeLearning(readTable(text).value(), readNetwork(textIn(arguments[2])).value());
    else timePatients(text);
    return 0;
  }
  time("parseProbability", 5000,
       [](int run) { return readProbability(std::to_string(1 + (run % 97)) + " in 10,000")->value(); });
  for (const std::size_t tests : {1U, 5U, 50U}) {
    const std::string name = "evaluate, " + std::to_string(tests) + (tests == 1 ? " test" : " tests");
    time(name.c_str(), 2000, [&](int run) { return evaluate(scenarioFor(run, tests))->posterior.value(); });
  }
  for (const int size : {10, 1'000'000})
    time(("accuracy, cells of " + std::to_string(size)).c_str(), 100,
         [&](int run) { return allMeasures({(4.0 * size) + (run % 7), 1.0 * size, 1.0 * size, 9.0 * size}); });
  time("question", 200, [](int run) { return seededQuestion(static_cast<std::uint32_t>(run)).numbers.front().answer; });
  time("svg, tree", 100, [](int run) { return svgSize(scenarioFor(run, 1), FigureKind::tree); });
  time("svg, nomogram", 100, [](int run) { return svgSize(scenarioFor(run, 1), FigureKind::nomogram); });
  time("svg, 10,000 people", 100, [](int run) { return svgSize(scenarioFor(run, 1), FigureKind::frequencies); });
  time("svg, 100 million people", 100,
       [](int run) { return svgSize(scenarioFor(run, 1, 1e8), FigureKind::frequencies); });
  for (const std::size_t tests : {3U, 10U, 12U})
    time(("strategy, " + std::to_string(tests) + " tests").c_str(), tests == 3 ? 500 : 2,
         [&](int run) { return (*Strategy::find(workupFor(run, tests)))->outcome().expectedCost; });
  for (const auto& [diseases, findings] : {std::pair{3U, 10U}, {30U, 100U}, {100U, 300U}}) {
    const Differential differential = differentialOf(diseases, findings);
    time(("differential, " + std::to_string(diseases) + " × " + std::to_string(findings)).c_str(), 20,
         [&](int /*run*/) { return rankInFull(differential)->posteriors.front().value(); });
  }

  App app;
  time("lay out the page", 100, [&](int run) {
    app.dispatch(action::Slide{Field::prior, scenarioFor(run, 1).prior.value()});
    return app.layOut({}, 0).size.height;
  });
  Document document = openingDocument();
  document.view = View::workup;
  document.scenario = workupFor(0, 10);
  app.dispatch(action::Open{document});
  time("lay out Work-up, 10 tests", 20, [&](int run) {
    app.dispatch(action::Slide{Field::prior, workupFor(run, 0).prior.value()});
    return app.layOut({}, 0).size.height;
  });
  document.view = View::differential;
  document.differential = differentialOf(30, 100);
  app.dispatch(action::Open{document});
  time("lay out Differential, 30 × 100", 20, [&](int run) {
    app.dispatch(action::Slide{Field::given, workupFor(run, 0).prior.value()});
    return app.layOut({}, 0).size.height;
  });
}
