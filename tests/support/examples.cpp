#include "tests/support/examples.hpp"

#include <cmath>
#include <fstream>
#include <iterator>
#include <limits>

#include "core/document/link.hpp"

namespace bayeside::testing {

Scenario scenarioOf(double prior, const Performance& performance, Result result, double population) {
  return {.prior = Probability(prior), .tests = {Test{performance, result}}, .population = population};
}

Accuracy accuracy(double sensitivity, double specificity) {
  return {Probability(sensitivity), Probability(specificity)};
}

std::string fileText(const std::string& path) {
  std::ifstream file(std::string(PROJECT_DIR "/") + path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

Probability Examples::probability() {
  if (oneIn(12)) return Probability(oneOf({0.0, 1.0, 0.5, 1e-300, 1e-20, 1 - 1e-15}));
  if (oneIn(2)) return Probability(std::round(uniform(1, 99)) / 100);
  const double rare = std::pow(10.0, uniform(-9, -0.3));
  return Probability(oneIn(2) ? rare : 1 - rare);
}

double Examples::ratioAboveOne() {
  if (oneIn(10)) return oneOf({std::numeric_limits<double>::infinity(), 1e300, 1e20, 1.0001});
  return std::pow(10.0, uniform(0.01, oneIn(2) ? 2 : 8));
}

Performance Examples::performance() {
  const auto count = [&] { return oneIn(5) ? 0 : std::round(std::pow(10.0, uniform(0, 6))); };
  switch (below(7)) {
  case 0: return ErrorRates{probability(), probability()};
  case 1: {
    const LikelihoodRatio above{ratioAboveOne()};
    const LikelihoodRatio under{1 / ratioAboveOne()};
    if (oneIn(20)) return RatioPair{};
    return oneIn(5) ? RatioPair{under, above} : RatioPair{above, under};
  }
  case 2: return SingleRatio{{oneIn(2) ? ratioAboveOne() : 1 / ratioAboveOne()}};
  case 3: return StudyCounts{{.tp = count() + 1, .fp = count(), .fn = count(), .tn = count() + 1}};
  default: return Accuracy{probability(), probability()};
  }
}

std::string Examples::name() {
  if (!oneIn(3)) return "";
  return oneOf<std::string>({"pneumonia", "acute pulmonary embolism after surgery", std::string(200, 'W'),
                             "<script>alert(1)</script> & {0}", "急性肺塞栓症", "туберкулёз", "🦠 flu"});
}

Scenario Examples::scenario() {
  const double population =
      oneIn(2) ? defaultPopulation : oneOf({100.0, 137.0, 1000.0, 12'345.0, 1e6, 99'999'999.0, 1e8});
  return {.prior = probability(),
          .tests = {Test{performance(), oneOf({Result::positive, Result::negative}), name()}},
          .population = population,
          .condition = name()};
}

Document Examples::document() {
  const auto split = [&] { return oneOf({Split::byDisease, Split::byResult}); };
  return {.scenario = scenario(),
          .pinned = oneIn(3) ? std::optional(scenario()) : std::nullopt,
          .display = {.form = allForms[below(allForms.size())],
                      .tree = split(),
                      .treeNumbers = oneOf({TreeNumbers::counts, TreeNumbers::probabilities}),
                      .icons = split(),
                      .working = oneIn(2)}};
}

Embed Examples::embed() {
  Embed embed{.title = name()};
  for (const EmbedOption option : allEmbedOptions) {
    const std::size_t words = specOf(option).words.size();
    if (words > 0)
      embed[option] = static_cast<unsigned>(below(specOf(option).kind == EmbedSpec::Kind::one ? words : 1U << words));
  }
  return embed;
}

std::string describe(const Document& document) {
  std::string link;
  for (const auto& [key, value] : writeLink(document)) link.append(key).append("=").append(value).append("&");
  return link;
}

} // namespace bayeside::testing
