#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/diagnosis/frequencies.hpp"
#include "core/diagnosis/uncertainty.hpp"
#include "core/document/fields.hpp"
#include "core/explain/rich_text.hpp"

namespace bayeside {

// The condition's name, short enough for a sentence.
std::string conditionOf(const Scenario& scenario, Str unnamed = Str::theDisease);

// Where one result leads.
struct Branch {
  // The people with this result; none for a single ratio.
  Groups groups = Groups::none;
  Field field = Field::lr;
  // Nothing for a result that nobody gets.
  std::optional<LikelihoodRatio> ratio;
  // Nothing for a result that cannot occur.
  std::optional<Probability> posterior;
};

// A scenario of one test, worked out, with the words that the answer, the working and all figures share.
class Case {
public:
  // A test without a result is taken as positive. Of a test with bands, only the observed band is a branch.
  // A concealed case has no posteriors, and words every derived count and chance as "?".
  explicit Case(Scenario scenario, bool concealed = false);

  bool isConcealed() const { return concealed_; }

  const Scenario& scenario() const { return scenario_; }
  const Test& test() const { return scenario_.tests.front(); }
  Probability prior() const { return scenario_.prior; }
  const std::optional<Frequencies>& frequencies() const { return frequencies_; }
  // The observed result comes first.
  const std::vector<Branch>& branches() const { return branches_; }
  const Branch& observed() const { return branches_.front(); }
  bool isSingleRatio() const { return branches_.size() == 1; }

  // Of the observed result, where the prior or the test says how well it is known.
  const std::optional<Interval>& interval() const { return interval_; }

  std::string condition(Str unnamed = Str::theDisease) const { return conditionOf(scenario_, unnamed); }
  // "true positives", "with pneumonia", "test negative".
  std::string nameOf(Groups groups) const;

  // A 0% or 100% that rests on an empty cell of a study is marked as approximate.
  std::string chanceText(const std::optional<Probability>& chance, std::string (*wording)(Probability) = nullptr) const;
  // "990", "≈100" or "fewer than 1"; then with the group's name.
  std::string peopleText(Groups groups) const;
  std::string namedPeopleText(Groups groups) const;

  std::string whyNoFrequencies() const;
  // Whether a 0% or 100% here means only that a study saw none.
  bool restsOnEmptyCell() const { return bayeside::restsOnEmptyCell(scenario_); }

private:
  Scenario scenario_;
  bool concealed_;
  std::optional<Frequencies> frequencies_;
  std::vector<Branch> branches_;
  std::optional<Interval> interval_;
};

// "positive" or "negative".
std::string resultWord(Groups withResult);
// "LR+", "LR−" or "LR".
std::string ratioName(const Branch& branch);
Field countFieldOf(Groups group);

} // namespace bayeside
