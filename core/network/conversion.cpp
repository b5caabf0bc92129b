#include "core/network/conversion.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/diagnosis/battery.hpp"
#include "core/diagnosis/ranking.hpp"
#include "core/network/editing.hpp"

namespace bayeside {
namespace {

class Converter {
public:
  std::size_t add(const std::string& name, const std::vector<std::string>& states, std::vector<std::size_t> parents,
                  std::vector<double> table, std::optional<Result> result = std::nullopt) {
    Variable variable{.name = unusedName(network_, name), .parents = std::move(parents), .table = std::move(table)};
    for (std::string state : states) {
      while (std::ranges::contains(variable.states, state)) state += "'";
      variable.states.push_back(std::move(state));
    }
    if (result) findings_.push_back({network_.size(), std::to_underlying(*result)});
    network_.nodes.emplace_back(std::move(variable));
    return network_.size() - 1;
  }

  std::size_t addDisease(const std::string& name, Probability prior) {
    return add(name, {say(Str::stateYes), say(Str::stateNo)}, {}, {prior.value(), prior.complement().value()});
  }

  // A ratio alone does not say how common the finding is, so these rates are only one pair that has it.
  void addRatio(const std::string& name, std::size_t disease, LikelihoodRatio ratio) {
    const Probability sick = Probability::fromLogOdds(std::log(ratio.value));
    const double well = sick.complement().value();
    add(name, {say(Str::stateYes), say(Str::stateNo)}, {disease}, {sick.value(), well, well, sick.value()},
        Result::positive);
    byRatio_.push_back(name);
  }

  void leaveOut(std::string name) { leftOut_.push_back(std::move(name)); }

  Conversion finish(Observation diagnosis) && {
    Conversion conversion{consultationOn(std::move(network_))};
    conversion.consultation.findings = std::move(findings_);
    conversion.consultation.diagnosis = diagnosis;
    if (!byRatio_.empty()) conversion.remarks.push_back(say(Str::convertedRatios, {listText(byRatio_)}));
    if (!leftOut_.empty()) conversion.remarks.push_back(say(Str::convertedWithout, {listText(leftOut_)}));
    return conversion;
  }

private:
  Network network_;
  std::vector<Observation> findings_;
  std::vector<std::string> byRatio_;
  std::vector<std::string> leftOut_;
};

// Among the sick and then the well, for each result of the partner if it has one.
std::vector<double> tableOf(const std::vector<std::vector<ByStatus>>& rates) {
  std::vector<double> table;
  for (const auto status : {&ByStatus::sick, &ByStatus::well})
    for (const auto& row : rates) {
      double sum = 0;
      for (const ByStatus rate : row) sum += rate.*status;
      // Nobody has this row where the partner cannot give that result.
      for (const ByStatus rate : row)
        table.push_back(sum > 0 ? rate.*status / sum : 1 / static_cast<double>(row.size()));
    }
  return table;
}

void addRivals(Converter& converter, const Differential& differential, const Chances& priors) {
  std::vector<std::string> names;
  std::vector<double> shares;
  for (const Probability prior : priors) {
    names.push_back(fullDiseaseName(differential, names.size()));
    shares.push_back(prior.value());
  }
  converter.add(say(Str::diagnosis), names, {}, std::move(shares));
  for (std::size_t index = 0; index < differential.findings.size(); ++index) {
    const Finding& finding = differential.findings[index];
    std::vector<double> table;
    for (std::size_t disease = 0; disease < priors.size(); ++disease) {
      Cell given = disease < differential.diseases.size() ? finding.cell(Layer::given, disease) : finding.other;
      // A disease that nobody has needs no figure.
      if (!given && priors[disease].value() == 0) given = 0.5;
      if (given) table.insert(table.end(), {*given, 1 - *given});
    }
    const std::string name = fullFindingName(differential, index);
    if (table.size() < 2 * priors.size()) converter.leaveOut(name);
    else converter.add(name, {say(Str::isPresent), say(Str::isAbsent)}, {0}, std::move(table), finding.result);
  }
}

// Each disease has ratios of its own, which no one table for the finding could give back.
void addCoexisting(Converter& converter, const Differential& differential, const Chances& priors) {
  for (std::size_t disease = 0; disease < priors.size(); ++disease)
    converter.addDisease(fullDiseaseName(differential, disease), priors[disease]);
  for (std::size_t index = 0; index < differential.findings.size(); ++index)
    for (std::size_t disease = 0; disease < priors.size(); ++disease) {
      const Finding& finding = differential.findings[index];
      const std::string name =
          say(Str::labelFor, {fullFindingName(differential, index), fullDiseaseName(differential, disease)});
      const std::array ratios{finding.cell(Layer::lrPositive, disease), finding.cell(Layer::lrNegative, disease)};
      const Performance pair = RatioPair{{ratios[0].value_or(1)}, {ratios[1].value_or(1)}};
      const auto rates = ratios[0] && ratios[1] && checkConsistent(pair) ? ratesOf(pair) : std::vector<ByStatus>{};
      const Cell seen = finding.result ? ratios[std::to_underlying(*finding.result)] : Cell();
      if (!rates.empty())
        converter.add(name, {say(Str::isPresent), say(Str::isAbsent)}, {disease}, tableOf({rates}), finding.result);
      else if (seen)
        converter.addRatio(
            say(Str::errorAt, {name, say(finding.result == Result::positive ? Str::isPresent : Str::isAbsent)}),
            disease, {*seen});
      else converter.leaveOut(name);
    }
}

} // namespace

Expected<Conversion> asNetwork(const Scenario& scenario) {
  if (const auto sound = checkTests(scenario); !sound) return invalid(sound.error().withoutPlace());
  const Battery battery(scenario);
  Converter converter;
  converter.addDisease(scenario.condition.empty() ? say(Str::diseaseName) : shortened(scenario.condition, 100),
                       scenario.prior);
  std::vector<std::size_t> nodes;
  for (std::size_t index = 0; index < battery.size(); ++index) {
    const Test& test = scenario.tests[index];
    Results known(battery.size());
    const auto result = resultOf(test);
    nodes.push_back(0);
    if (!battery.divides(index)) {
      const auto ratio = result && battery.counts(index) ? battery.ratio(index, *result, known) : std::nullopt;
      if (ratio) converter.addRatio(findingName(scenario, index, *result), 0, *ratio);
      else converter.leaveOut(testName(scenario, index));
      continue;
    }
    std::vector<std::size_t> parents{0};
    std::vector<std::vector<ByStatus>> rates{battery.rates(index, known)};
    if (const auto partner = battery.partnerOf(index); partner && *partner < index) {
      parents.push_back(nodes[*partner]);
      rates.clear();
      for (const Result other : bothResults) {
        known[*partner] = other;
        rates.push_back(battery.rates(index, known));
      }
    }
    std::vector<std::string> states;
    while (states.size() < rates.front().size()) states.push_back(resultName(test, static_cast<Result>(states.size())));
    nodes.back() = converter.add(testName(scenario, index), states, std::move(parents), tableOf(rates), result);
  }
  return std::move(converter).finish({});
}

Expected<Conversion> asNetwork(const Differential& differential) {
  const auto ranking = rank(differential);
  if (!ranking) return invalid(ranking.error().withoutPlace());
  // Naming each node looks at all the others.
  constexpr std::size_t mostCopies = 1500;
  if (differential.coexist && differential.diseases.size() * differential.findings.size() > mostCopies)
    return failure(ErrorCode::tooLarge, say(Str::tooManyToConvert, {std::to_string(mostCopies)}));
  Converter converter;
  (differential.coexist ? addCoexisting : addRivals)(converter, differential, ranking->priors);
  const std::size_t likeliest = inOrder(ranking->posteriors).front();
  Conversion conversion =
      std::move(converter).finish(differential.coexist ? Observation{likeliest, 0} : Observation{0, likeliest});
  conversion.consultation.illustrative = differential.illustrative;
  if (differential.coexist) conversion.remarks.push_back(say(Str::convertedCoexisting));
  return conversion;
}

} // namespace bayeside
