#include "tests/support/examples.hpp"

#include <cmath>
#include <format>
#include <fstream>
#include <iterator>
#include <limits>

#include "core/base/unicode.hpp"
#include "core/diagnosis/dependence.hpp"
#include "core/diagnosis/ties.hpp"
#include "core/document/link.hpp"
#include "core/study/intake.hpp"

namespace bayeside::testing {

Scenario scenarioOf(double prior, const Performance& performance, Result result, double population) {
  return {.prior = Probability(prior), .tests = {Test{performance, result}}, .population = population};
}

Accuracy accuracy(double sensitivity, double specificity) {
  return {Probability(sensitivity), Probability(specificity)};
}

std::shared_ptr<const Cohort> cohortOf(std::string_view text) {
  Intake intake("patients.csv");
  intake.read(text);
  return intake.finish().value();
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

Bands Examples::bands() {
  Bands banded{std::vector<Band>(2 + below(3))};
  for (Band& band : banded.bands)
    band = {shortened(name(), longestListedName), std::round(uniform(2, 300)), std::round(uniform(2, 300))};
  return banded;
}

void Examples::addTie(Scenario& scenario, bool ordinary) {
  const std::size_t test = below(scenario.tests.size());
  const Tie tie{ordinary || oneIn(2) ? Tie::Kind::covaries : Tie::Kind::countsAsOne, below(scenario.tests.size())};
  if (!canTie(scenario, test, tie.kind, tie.other)) return;
  if (ordinary && !(accuracyOf(scenario.tests[test].performance) && accuracyOf(scenario.tests[tie.other].performance)))
    return;
  setTie(scenario, test, tie);
  for (std::size_t holder = 0; holder < scenario.tests.size(); ++holder) {
    auto& held = scenario.tests[holder].tie;
    const auto pair = held && held->kind == Tie::Kind::covaries ? Pair::of(scenario, holder) : std::nullopt;
    if (!held || !pair) continue;
    for (const auto status : {&ByStatus::sick, &ByStatus::well})
      held->covariance.*status = 0.9 * uniform(pair->bounds(status).lowest, pair->bounds(status).highest);
  }
}

Scenario Examples::workup(bool ordinary) {
  Scenario workup = ordinary ? Scenario{Probability(rate()), {}} : scenario();
  for (std::size_t count = 1 + below(oneIn(10) && !ordinary ? 8 : 4); count > 0; --count) {
    Test& test = workup.tests.emplace_back(accuracy(rate(), rate()));
    if (oneIn(5)) test.performance = bands();
    else if (!ordinary && oneIn(3)) test.performance = performance();
    if (oneIn(2)) test.result = static_cast<Result>(below(resultCount(test.performance)));
    if (oneIn(3)) test.cost = rate() / 4;
    test.name = name();
  }
  for (std::size_t count = below(3); count > 0; --count) addTie(workup, ordinary);
  if (oneIn(2)) workup.thresholds = Thresholds{rate() / 2, 0.5 + (rate() / 2)};
  else if (!oneIn(4)) workup.thresholds = Stakes{10 * rate(), 10 * rate(), rate() / 10};
  if (!ordinary && oneIn(5))
    workup.priorSpread = Interval{Probability(workup.prior.value() / 2), Probability((1 + workup.prior.value()) / 2)};
  return workup;
}

Differential Examples::differential() {
  Differential made{.diseases = std::vector<Disease>(1 + below(oneIn(5) ? 30 : 4)),
                    .findings = std::vector<Finding>(below(oneIn(5) ? 30 : 5)),
                    .coexist = oneIn(3)};
  const auto cell = [&] { return oneIn(40) ? Cell() : Cell(oneIn(20) ? probability().value() : rate()); };
  const auto listedName = [&] { return shortened(name(), longestListedName); };
  for (Disease& disease : made.diseases)
    disease = {listedName(), rate() / static_cast<double>(made.diseases.size()), oneIn(2) ? cell() : Cell()};
  for (std::size_t index = 0; index < made.findings.size(); ++index) {
    made.findings[index] = {.name = listedName(), .other = made.coexist ? Cell() : cell()};
    if (oneIn(2)) made.findings[index].result = oneOf({Result::positive, Result::negative});
    for (std::size_t disease = 0; disease < made.diseases.size(); ++disease) {
      if (made.coexist) made.setCell(index, Layer::lrPositive, disease, 1 / rate());
      made.setCell(index, made.coexist ? Layer::lrNegative : Layer::given, disease, cell());
    }
  }
  return made;
}

Document Examples::advancedDocument() {
  Document made = document();
  made.view = oneOf({View::workup, View::workup, View::differential});
  made.scenario = workup();
  if (made.view == View::differential) made.differential = differential();
  made.workbench = {.reading = static_cast<Reading>(below(5)),
                    .source = static_cast<ReferenceClass>(below(3)),
                    .adjustments = {{"smokes", {2}}},
                    .estimates = oneOf({"", "10\n20\n65", "5%"})};
  return made;
}

Document Examples::studyDocument() {
  Document made = document();
  made.view = View::data;
  const auto count = [&] { return oneOf({0.0, 1.0, 7.0, 40.0, 670.0, 123'456.0, oneIn(6) ? 1e12 : 25.0}); };
  const auto bell = [&] { return Bell{std::round(uniform(0, 100)), oneOf({1.0, 8.0, 12.5, 30.0})}; };
  made.study = {.source = oneOf({StudySource::table, StudySource::curves}),
                .counts = {count(), count(), count(), count()},
                .curves = {{bell(), bell()}, oneOf({0.0, 0.0, 1.0, 77.0}), oneOf({5.0, 30.0, 400.0})},
                .methods = {static_cast<ShareMethod>(below(2)), static_cast<RatioMethod>(below(3))},
                .scale = oneOf({1.0, 10.0, 1000.0}),
                .missCost = oneOf({0.01, 1.0, 1000.0}),
                .result = static_cast<Result>(below(3))};
  for (std::size_t left = below(4); left > 0; --left)
    made.study.curves.cutoffs.values.push_back(std::round(uniform(-200, 1200)) / 10);
  return made;
}

std::string Examples::patients(std::size_t rows) {
  const double scale = oneOf({1.0, 1.0, -0.001, 1e7});
  std::string text = "outcome,score,grade,sign,stage\n";
  for (std::size_t row = 0; row < rows; ++row) {
    const bool isSick = row < 4 ? row % 2 == 0 : oneIn(3);
    const double score = uniform(0, 1) + uniform(0, 1) + (isSick ? 0.6 : 0) + (oneIn(50) ? 40 : 0);
    text += std::format("{},{},{},{},{}\n", isSick ? "yes" : "no",
                        row > 3 && oneIn(20) ? "NA" : std::format("{:.5g}", scale * score),
                        std::min(5.0, std::round(2 * score)), score + uniform(0, 1) > 1.7 ? "present" : "absent",
                        oneOf({"early", "middle", "a rather late stage of it"}));
  }
  return text;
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
