#pragma once

#include <cmath>
#include <cstdint>
#include <random>
#include <span>
#include <string>

#include "core/document/document.hpp"
#include "core/document/embed.hpp"
#include "core/study/cohort.hpp"

namespace bayeside::testing {

Scenario scenarioOf(double prior, const Performance& performance, Result result = Result::positive,
                    double population = defaultPopulation);
Accuracy accuracy(double sensitivity, double specificity);

std::shared_ptr<const Cohort> cohortOf(std::string_view text);

// A file of the project.
std::string fileText(const std::string& path);

// Seeded inputs for property tests: everyday values, and the extremes that a field accepts.
class Examples {
public:
  explicit Examples(std::uint32_t seed) : random_(seed) {}

  // The standard distributions differ between libraries; the engine does not.
  double uniform(double from, double to) {
    return from + ((to - from) * static_cast<double>(random_()) / 4294967296.0);
  }
  std::size_t below(std::size_t count) { return random_() % count; }
  bool oneIn(std::size_t count) { return below(count) == 0; }
  template <typename T> T oneOf(std::initializer_list<T> options) { return options.begin()[below(options.size())]; }

  Probability probability();
  Performance performance();
  std::string name();
  Scenario scenario();
  // Several tests, with ties, thresholds and a spread. Its parts may not fit together, unless it is `ordinary`: then
  // every rate is from 5% to 95%.
  Scenario workup(bool ordinary = false);
  Differential differential();
  Document document();
  // Of Work-up or Differential.
  Document advancedDocument();
  // Of Data, without a file.
  Document studyDocument();
  // CSV of made-up patients, with the columns outcome, score, grade, sign and stage.
  std::string patients(std::size_t rows);
  Embed embed();

private:
  double ratioAboveOne();
  double rate() { return std::round(uniform(5, 95)) / 100; }
  Bands bands();
  void addTie(Scenario& scenario, bool ordinary);

  std::mt19937 random_;
};

// The document's link, to show which example failed.
std::string describe(const Document& document);

} // namespace bayeside::testing
