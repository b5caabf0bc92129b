#pragma once

#include "core/diagnosis/dependence.hpp"

namespace bayeside {

// The result of each test, as far as it is known.
using Results = std::vector<std::optional<Result>>;

// Some of the people tested: those who have had certain results.
struct Position {
  Results known;
  Odds odds;
  // Their shares of everyone, with the disease and without it.
  ByStatus share;
};

// A scenario's tests, with the chances of their results. This is where dependence is respected.
class Battery {
public:
  // The scenario has passed checkTests(), and outlives this.
  explicit Battery(const Scenario& scenario);

  const Scenario& scenario() const { return *scenario_; }
  std::size_t size() const { return entries_.size(); }

  // Not so for a finding for which another stands.
  bool counts(std::size_t test) const { return !scenario_->tests[test].isTied(Tie::Kind::countsAsOne); }
  // Whether it counts, and says how many people get each result.
  bool divides(std::size_t test) const { return counts(test) && !entries_[test].rates.empty(); }
  std::optional<std::size_t> partnerOf(std::size_t test) const { return entries_[test].partner; }

  // P(each result | disease status, and its partner's result if that is known).
  const std::vector<ByStatus>& rates(std::size_t test, const Results& known) const;
  // Nothing for a result that nobody gets.
  std::optional<LikelihoodRatio> ratio(std::size_t test, Result result, const Results& known) const;

  // The results that the scenario has.
  Results observed() const;
  // The first test that divides people and has no result yet.
  std::optional<std::size_t> nextTest(const Results& known) const;
  // Nothing if that result cannot occur there.
  std::optional<Position> after(const Position& position, std::size_t test, Result result) const;

  // The scenario's stakes, with the harm of this test.
  Stakes stakesFor(const Stakes& stakes, std::size_t test) const;
  // As typed, or derived for the next test.
  std::optional<Thresholds> thresholds(const Results& known) const;

private:
  struct Entry {
    std::vector<ByStatus> rates;
    std::optional<std::size_t> partner;
    std::array<std::vector<ByStatus>, 2> afterPartner;
  };

  const Scenario* scenario_;
  std::vector<Entry> entries_;
};

// Everyone, at a probability.
Position positionAt(Probability probability, Results known);

} // namespace bayeside
