#include "core/diagnosis/ranking.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/order.hpp"
#include "core/probability/ladder.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

// Natural logarithms: of each rival's weight, or of each coexisting disease's odds. No run of findings underflows them.
using Weights = std::vector<double>;

Cell givenOf(const Differential& differential, const Finding& finding, std::size_t disease) {
  return disease == differential.diseases.size() ? finding.other : finding.cell(Layer::given, disease);
}

// What a result multiplies a weight by.
Cell factorOf(const Differential& differential, const Finding& finding, Result result, std::size_t disease) {
  if (differential.coexist)
    return finding.cell(result == Result::positive ? Layer::lrPositive : Layer::lrNegative, disease);
  const Cell given = givenOf(differential, finding, disease);
  return given && result == Result::negative ? Probability(*given).complement().value() : given;
}

// A disease with a prior of 0 needs no figures.
std::optional<std::size_t> firstBlank(const Differential& differential, const Chances& chances, const Finding& finding,
                                      Result result) {
  for (std::size_t disease = 0; disease < chances.size(); ++disease)
    if (chances[disease].value() > 0 && !factorOf(differential, finding, result, disease)) return disease;
  return std::nullopt;
}

Weights weightsOf(const Differential& differential, const Chances& chances) {
  Weights weights;
  for (const Probability chance : chances)
    weights.push_back(differential.coexist ? Odds(chance).naturalLog() : std::log(chance.value()));
  return weights;
}

// Nothing if the evidence is impossible.
std::optional<Chances> chancesOf(const Differential& differential, const Weights& weights) {
  Chances chances;
  chances.reserve(weights.size());
  if (differential.coexist) {
    if (std::ranges::any_of(weights, [](double weight) { return std::isnan(weight); })) return std::nullopt;
    for (const double weight : weights) chances.push_back(Probability::fromLogOdds(weight));
    return chances;
  }
  const auto top = std::ranges::max_element(weights);
  if (std::isinf(*top)) return std::nullopt;
  Weights shares(weights.size());
  // Summed apart, so that a near certainty keeps the digits of its complement.
  double others = 0;
  for (std::size_t disease = 0; disease < weights.size(); ++disease) {
    if (&weights[disease] == &*top || std::isinf(weights[disease])) continue;
    shares[disease] = std::max(std::exp(weights[disease] - *top), std::numeric_limits<double>::min());
    others += shares[disease];
  }
  for (std::size_t disease = 0; disease < weights.size(); ++disease) {
    const auto chance = &weights[disease] == &*top
                            ? Probability::share(1, others)
                            : Probability::share(shares[disease], 1 + (others - shares[disease]));
    chances.push_back(chance.value_or(Probability()));
  }
  return chances;
}

void weigh(const Differential& differential, Weights& weights, const Finding& finding, Result result) {
  for (std::size_t disease = 0; disease < weights.size(); ++disease)
    if (const Cell factor = factorOf(differential, finding, result, disease)) weights[disease] += std::log(*factor);
}

double entropy(double chance) {
  return chance <= 0 || chance >= 1 ? 0 : -((chance * std::log2(chance)) + ((1 - chance) * std::log2(1 - chance)));
}

// The mutual information between a finding and which rival it is; or its sum over diseases that can coexist.
std::optional<double> informationOf(const Differential& differential, const Chances& chances, const Finding& finding) {
  double bits = 0;
  double present = 0;
  for (std::size_t disease = 0; disease < chances.size(); ++disease) {
    const double chance = chances[disease].value();
    if (chance == 0) continue;
    const Cell ifPresent = factorOf(differential, finding, Result::positive, disease);
    const Cell ifAbsent = differential.coexist ? finding.cell(Layer::lrNegative, disease) : ifPresent;
    if (!ifPresent || !ifAbsent) return std::nullopt;
    if (!differential.coexist) {
      present += chance * *ifPresent;
      bits -= chance * entropy(*ifPresent);
    } else if (const auto accuracy = accuracyOf(RatioPair{{*ifPresent}, {*ifAbsent}})) {
      const double sick = accuracy->sensitivity.value();
      const double well = accuracy->specificity.complement().value();
      bits +=
          entropy((chance * sick) + ((1 - chance) * well)) - (chance * entropy(sick)) - ((1 - chance) * entropy(well));
    }
  }
  bits += entropy(present);
  // What is left of nothing after rounding would order equal findings at random.
  return bits < 1e-14 ? 0 : bits;
}

Expected<Chances> priorsOf(const Differential& differential) {
  Chances priors;
  for (const Disease& disease : differential.diseases) {
    if (!disease.prior)
      return at(placeIn("diseases", priors.size()),
                invalid(say(Str::priorBlank, {diseaseName(differential, priors.size())})).error());
    priors.emplace_back(*disease.prior);
  }
  if (differential.coexist) return priors;
  const double left = priorLeft(differential);
  if (left < 0) return at("diseases", invalid(say(Str::priorsOverAll, {fieldNumber(100 * (1 - left))})).error());
  if (left > 0) priors.emplace_back(left);
  return priors;
}

Expected<void> checkRatios(const Differential& differential) {
  for (std::size_t finding = 0; differential.coexist && finding < differential.findings.size(); ++finding) {
    for (std::size_t disease = 0; disease < differential.diseases.size(); ++disease) {
      const Cell ifPresent = differential.findings[finding].cell(Layer::lrPositive, disease);
      const Cell ifAbsent = differential.findings[finding].cell(Layer::lrNegative, disease);
      if (!ifPresent || !ifAbsent) continue;
      if (const auto sound = checkConsistent(RatioPair{{*ifPresent}, {*ifAbsent}}); !sound)
        return at(placeIn("findings", finding),
                  invalid(say(Str::cellProblem, {findingName(differential, finding), diseaseName(differential, disease),
                                                 sound.error().message}))
                      .error());
    }
  }
  return {};
}

// The findings that each rule out, or settle, one of the diseases at odds.
Error contradiction(const Differential& differential, const Chances& priors, const Weights& weights, std::size_t last) {
  std::vector<std::string> names;
  for (std::size_t index = 0; index <= last; ++index) {
    const Finding& finding = differential.findings[index];
    const bool isCounted =
        finding.result && (differential.coexist || !firstBlank(differential, priors, finding, *finding.result));
    for (std::size_t disease = 0; isCounted && disease < weights.size(); ++disease) {
      const double factor = factorOf(differential, finding, finding.result.value_or(Result{}), disease).value_or(1);
      const bool atOdds = differential.coexist ? std::isnan(weights[disease]) : priors[disease].value() > 0;
      if (!atOdds || (factor > 0 && std::isfinite(factor))) continue;
      names.push_back(say(Str::errorAt, {findingName(differential, index),
                                         say(finding.result == Result::positive ? Str::isPresent : Str::isAbsent)}));
      break;
    }
  }
  for (std::string& name : names) name = say(Str::quoted, {name});
  return at(placeIn("findings", last),
            {ErrorCode::impossibleEvidence,
             say(differential.coexist ? Str::findingsContradict : Str::noDiseaseFits, {listText(names, 8)})})
      .error();
}

// Rounded, but never to 1, so that a finding's two ratios stay on their own sides of it.
double ratioBetween(Probability before, Probability after) {
  const double decades = after.log10Odds() - before.log10Odds();
  const double ratio = std::isinf(decades) ? std::pow(10.0, decades) : roundedRatio(decades);
  if (ratio == 1 && std::abs(decades) > 1e-9) return decades > 0 ? 1.01 : 0.99;
  return ratio;
}

} // namespace

Expected<Ranking> rank(const Differential& differential) {
  const auto priors = priorsOf(differential);
  if (!priors) return std::unexpected(priors.error());
  if (const auto sound = checkRatios(differential); !sound) return std::unexpected(sound.error());
  Ranking ranking{.priors = *priors, .posteriors = *priors, .moves = {}, .next = {}, .blanks = {}};
  Weights weights = weightsOf(differential, *priors);
  for (std::size_t index = 0; index < differential.findings.size(); ++index) {
    const Finding& finding = differential.findings[index];
    if (!finding.result) continue;
    if (const auto blank = firstBlank(differential, *priors, finding, *finding.result)) {
      ranking.blanks.push_back({index, *blank});
      if (!differential.coexist) continue;
    }
    weigh(differential, weights, finding, *finding.result);
    auto after = chancesOf(differential, weights);
    if (!after) return std::unexpected(contradiction(differential, *priors, weights, index));
    ranking.moves.push_back({index, std::move(*after)});
  }
  if (!ranking.moves.empty()) ranking.posteriors = ranking.moves.back().after;
  for (std::size_t index = 0; index < differential.findings.size(); ++index) {
    if (differential.findings[index].result) continue;
    const Prospect prospect{index, informationOf(differential, ranking.posteriors, differential.findings[index])};
    const auto lack = [](const Prospect& each) { return -each.information.value_or(-1); };
    ranking.next.insert(std::ranges::upper_bound(ranking.next, lack(prospect), {}, lack), prospect);
  }
  return ranking;
}

std::optional<Chances> chancesAfter(const Differential& differential, const Chances& chances, std::size_t finding,
                                    Result result) {
  if (firstBlank(differential, chances, differential.findings[finding], result)) return std::nullopt;
  Weights weights = weightsOf(differential, chances);
  weigh(differential, weights, differential.findings[finding], result);
  return chancesOf(differential, weights);
}

std::vector<std::size_t> inOrder(const Chances& chances) {
  std::vector<double> values;
  for (const Probability chance : chances) values.push_back(chance.value());
  return largestFirst(values);
}

Error errorFor(const Differential& differential, Blank blank) {
  const bool isOther = blank.disease == differential.diseases.size();
  return at(placeIn("findings", blank.finding) + (isOther ? ".other" : ""),
            invalid(say(Str::cellBlank,
                        {findingName(differential, blank.finding), diseaseName(differential, blank.disease)}))
                .error())
      .error();
}

void deriveRatios(Differential& differential) {
  Differential rivals = differential;
  rivals.coexist = false;
  const Chances priors = priorsOf(rivals).value_or(Chances{});
  for (std::size_t index = 0; index < rivals.findings.size() && !priors.empty(); ++index) {
    const Finding& finding = rivals.findings[index];
    if (!finding.layers[1].empty() || !finding.layers[2].empty()) continue;
    for (const Result result : bothResults) {
      const auto after = chancesAfter(rivals, priors, index, result);
      for (std::size_t disease = 0; after && disease < rivals.diseases.size(); ++disease) {
        if (priors[disease].isCertain()) continue;
        const double ratio = ratioBetween(priors[disease], (*after)[disease]);

        differential.setCell(index, result == Result::positive ? Layer::lrPositive : Layer::lrNegative, disease, ratio);
      }
    }
  }
}

Expected<Ranking> rankInFull(const Differential& differential) {
  auto ranking = rank(differential);
  if (!ranking) return ranking;
  if (!ranking->blanks.empty()) return std::unexpected(errorFor(differential, ranking->blanks.front()));
  std::vector<std::string> names;
  for (std::size_t disease = 0; disease < ranking->posteriors.size(); ++disease) {
    std::string name = fullDiseaseName(differential, disease);
    if (std::ranges::contains(names, name)) return at("diseases", {.message = say(Str::headingTwice, {name})});
    names.push_back(std::move(name));
  }
  return ranking;
}

void forgetDerivedRatios(Differential& differential) {
  const auto forget = [](Finding& finding) { finding.layers = {std::move(finding.layers[0]), {}, {}}; };
  Differential derived = differential;
  std::ranges::for_each(derived.findings, forget);
  deriveRatios(derived);
  for (std::size_t index = 0; index < derived.findings.size(); ++index)
    if (derived.findings[index] == differential.findings[index]) forget(differential.findings[index]);
}

} // namespace bayeside
