#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/learning/records.hpp"

namespace bayeside {

// A node's parents, one to a character and in ascending order. A string makes a quick key.
using ParentSet = std::string;
ParentSet toggled(ParentSet parents, std::size_t node);
inline std::size_t nodeAt(char parent) { return static_cast<unsigned char>(parent); }

// No learnt table is larger.
inline constexpr std::size_t mostLearntEntries = 4096;

// Scores a node with its parents on complete records, which it must not outlive.
class FamilyScores {
public:
  struct Outlook {
    double score = 0;
    // The score with each other node added to the parents or taken from them. Minus infinity if the table is too large.
    std::vector<double> changed{};
  };

  // A score is the log-likelihood less `penalty` for each free number of the table.
  FamilyScores(const Records& records, std::vector<std::size_t> stateCounts, double penalty);

  std::size_t size() const { return stateCounts_.size(); }
  // One pass over the patients counts the family against every other node at once. The answer is remembered, and
  // is valid until the next call.
  const Outlook& outlook(std::size_t node, const ParentSet& parents);
  std::size_t passes() const { return passes_; }

private:
  void count(std::size_t node, const ParentSet& parents);
  double weighted(std::uint32_t count) const;
  double scoreOf(const std::vector<std::uint32_t>& counts, std::size_t width) const;
  double scoreWithout(std::size_t width, std::size_t stride, std::size_t states) const;
  double scoreWith(std::size_t width, std::size_t other) const;

  const Records* records_;
  std::vector<std::size_t> stateCounts_;
  double penalty_;
  // A patient's row has a byte for each state but the first of each node, which is 1 for the state that they are in.
  std::vector<std::size_t> firstFlags_;
  std::size_t words_ = 0;
  std::vector<std::uint64_t> flags_;
  std::vector<double> smallWeights_;
  std::vector<std::unordered_map<ParentSet, Outlook>> known_;
  std::size_t passes_ = 0;

  // Of the last pass: each patient's entry, and for each entry its patients and the sums of their flags.
  std::vector<std::uint16_t> entries_;
  std::vector<std::uint32_t> patients_;
  std::vector<std::uint32_t> sums_;
};

} // namespace bayeside
