// Times the core through its C++ interface. Prints one row for each job, for bench/report.ts.

#include <algorithm>
#include <chrono>
#include <functional>
#include <print>

#include "core/figures/svg.hpp"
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

double svgSize(const Scenario& scenario, FigureKind kind) {
  return static_cast<double>(svgOf(scenario, kind).value_or("").size());
}

} // namespace

int main() {
  time("parseProbability", 5000,
       [](int run) { return readProbability(std::to_string(1 + (run % 97)) + " in 10,000")->value(); });
  for (const std::size_t tests : {1U, 5U, 50U}) {
    const std::string name = "evaluate, " + std::to_string(tests) + (tests == 1 ? " test" : " tests");
    time(name.c_str(), 2000, [&](int run) { return evaluate(scenarioFor(run, tests))->posterior.value(); });
  }
  time("svg, tree", 100, [](int run) { return svgSize(scenarioFor(run, 1), FigureKind::tree); });
  time("svg, nomogram", 100, [](int run) { return svgSize(scenarioFor(run, 1), FigureKind::nomogram); });
  time("svg, 10,000 people", 100, [](int run) { return svgSize(scenarioFor(run, 1), FigureKind::frequencies); });
  time("svg, 100 million people", 100,
       [](int run) { return svgSize(scenarioFor(run, 1, 1e8), FigureKind::frequencies); });
  App app;
  time("lay out the page", 100, [&](int run) {
    app.dispatch(action::Slide{Field::prior, scenarioFor(run, 1).prior.value()});
    return app.layOut({}, 0).size.height;
  });
}
