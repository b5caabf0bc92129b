#include "core/diagnosis/uncertainty.hpp"

#include <algorithm>
#include <cmath>

namespace bayeside {
namespace {

constexpr double z = 1.959963984540054;
constexpr double tail = 0.025;

// One side of an interval for a sum of logarithms. Squared distances add, as variances do.
struct Side {
  double centre = 0;
  double squares = 0;

  void reach(double distance) { squares += distance * distance; }
};

// The exact limit for a share of which all were seen, and for one of which none was, as logarithms.
double logLimitAfterAll(double people) { return std::log(tail) / people; }
double logLimitAfterNone(double people) { return std::log(-std::expm1(logLimitAfterAll(people))); }

class LogOddsSum {
public:
  bool isUncertain() const { return isUncertain_; }

  void addKnown(double logarithm) {
    low_.centre += logarithm;
    high_.centre += logarithm;
  }

  void addPrior(const Scenario& scenario) {
    const double logOdds = Odds(scenario.prior).naturalLog();
    if (const auto* range = std::get_if<Interval>(&scenario.priorSpread)) {
      addBetween(logOdds, Odds(range->low).naturalLog(), Odds(range->high).naturalLog());
    } else if (const auto* counts = std::get_if<PriorCounts>(&scenario.priorSpread)) {
      const double well = counts->total - counts->sick;
      const double limit = logLimitAfterNone(counts->total) - logLimitAfterAll(counts->total);
      if (counts->sick == 0) addBetween(logOdds, logOdds, limit);
      else if (well == 0) addBetween(logOdds, -limit, logOdds);
      else addAround(logOdds, z * std::sqrt((1 / counts->sick) + (1 / well)));
    } else {
      addKnown(logOdds);
    }
  }

  // The logarithm of a share among the sick, or (with a `sign` of −1) among the well.
  void addShare(double share, double people, double sign) {
    const double value = std::log(share);
    const auto add = [&](double lowest, double highest) {
      addBetween(sign * value, sign * (sign > 0 ? lowest : highest), sign * (sign > 0 ? highest : lowest));
    };
    if (share == 0) add(value, logLimitAfterNone(people));
    else if (reaches(share, 1)) add(logLimitAfterAll(people), value);
    else addAround(sign * value, z * std::sqrt((1 - share) / (share * people)));
  }

  Interval interval() const {
    return {Probability::fromLogOdds(limitOf(low_, -1)), Probability::fromLogOdds(limitOf(high_, 1))};
  }

private:
  void addAround(double value, double distance) { addBetween(value, value - distance, value + distance); }

  // An infinite estimate has no distance to its finite limit, so the limit stands in for it.
  void addBetween(double value, double lowest, double highest) {
    isUncertain_ = true;
    for (auto [side, limit] : {std::pair{&low_, lowest}, std::pair{&high_, highest}}) {
      const bool isFinite = std::isfinite(value) && std::isfinite(limit);
      side->centre += isFinite ? value : limit;
      if (isFinite) side->reach(limit - value);
    }
  }

  static double limitOf(const Side& side, double direction) {
    // A certainty that was given outright meets a limit at the opposite infinity, and no ratio moves a certainty.
    if (std::isnan(side.centre)) return -direction * HUGE_VAL;
    return side.centre + (direction * std::sqrt(side.squares));
  }

  Side low_;
  Side high_;
  bool isUncertain_ = false;
};

void addRates(LogOddsSum& sum, ByStatus rates, std::optional<ByStatus> people) {
  if (!people) {
    sum.addKnown(std::log(rates.sick) - std::log(rates.well));
    return;
  }
  sum.addShare(rates.sick, people->sick, 1);
  sum.addShare(rates.well, people->well, -1);
}

// Two results of a pair are one cell of a joint table, taken to be as small as the smaller study.
std::optional<ByStatus> smallerStudy(std::optional<ByStatus> a, std::optional<ByStatus> b) {
  if (!a || !b) return a ? a : b;
  return ByStatus{std::min(a->sick, b->sick), std::min(a->well, b->well)};
}

} // namespace

std::optional<Interval> priorInterval(const Scenario& scenario) {
  LogOddsSum sum;
  sum.addPrior(scenario);
  return sum.isUncertain() ? std::optional(sum.interval()) : std::nullopt;
}

std::optional<Interval> posteriorInterval(const Battery& battery, const Results& known) {
  const Scenario& scenario = battery.scenario();
  const Results none(known.size());
  LogOddsSum sum;
  sum.addPrior(scenario);
  for (std::size_t test = 0; test < known.size(); ++test) {
    const auto result = known[test];
    if (!result) continue;
    const auto people = studySize(scenario.tests[test].performance);
    const auto partner = battery.partnerOf(test);
    if (const auto other = partner ? known[*partner] : std::nullopt; partner && other) {
      if (*partner > test) continue;
      const ByStatus joint = battery.rates(*partner, none)[std::to_underlying(*other)] *
                             battery.rates(test, known)[std::to_underlying(*result)];
      addRates(sum, joint, smallerStudy(people, studySize(scenario.tests[*partner].performance)));
    } else if (people) {
      addRates(sum, battery.rates(test, none)[std::to_underlying(*result)], people);
    } else {
      sum.addKnown(std::log(battery.ratio(test, *result, none).value_or(LikelihoodRatio{}).value));
    }
  }
  return sum.isUncertain() ? std::optional(sum.interval()) : std::nullopt;
}

bool restsOnEmptyCell(const Scenario& scenario) {
  if (scenario.prior.isCertain()) return std::holds_alternative<PriorCounts>(scenario.priorSpread);
  return std::ranges::any_of(scenario.tests, [](const Test& test) {
    return studySize(test.performance) && std::ranges::any_of(ratesOf(test.performance), [](ByStatus rates) {
             return rates.sick == 0 || rates.well == 0;
           });
  });
}

} // namespace bayeside
