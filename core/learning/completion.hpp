#pragma once

#include <span>
#include <vector>

#include "core/learning/lottery.hpp"
#include "core/learning/records.hpp"
#include "core/network/network.hpp"

namespace bayeside {

// Patients, for each entry of each node's table.
using EntryCounts = std::vector<std::vector<double>>;

// What a network makes of one patient's missing values. The observed values cut them into clusters that are
// independent of each other, and nearly all are small enough to try every combination. It must not outlive the network.
class Completion {
public:
  explicit Completion(const Network& network);

  // The logarithm of a row's probability is the sum of these two: that of the entries that the row fixes,
  double fixedLog(std::span<const Code> row) const;
  // and that of the rest, summed over the missing values. It adds each open entry's posterior to `counts`, if given.
  Expected<double> openLog(std::span<const Code> row, EntryCounts* counts);

  // Draws the row's missing values anew in `filled`, which holds a state for every node.
  void redraw(std::span<const Code> row, std::vector<Code>& filled, Lottery& lottery);

private:
  struct Family {
    // The parents, and then the node.
    std::vector<std::size_t> members;
    std::vector<std::size_t> children;
    std::vector<double> logs;
  };

  // `nowhere` if a member is missing.
  std::size_t entryOf(std::size_t node, std::span<const Code> row) const;
  // Each fills `cluster_` and `tables_`, and the first tells whether they are small.
  bool gatherCluster(std::size_t start, std::span<const Code> row);
  void gatherAlone(std::size_t node);
  // Fills `chances_` and `entries_` for each combination, and returns the logarithm of their total.
  double tryCombinations();
  void drawCombination(Lottery& lottery);
  Expected<double> solveWhole(std::span<const Code> row, EntryCounts* counts) const;

  const Network* network_;
  std::vector<Family> families_;
  std::vector<std::size_t> stateCounts_;
  std::vector<Code> trial_;
  // The row in hand has this number, and so has each node and table that a cluster of it has taken.
  std::size_t turn_ = 0;
  std::vector<std::size_t> nodeTurns_;
  std::vector<std::size_t> tableTurns_;
  std::vector<std::size_t> cluster_;
  std::vector<std::size_t> tables_;
  std::vector<double> chances_;
  std::vector<std::size_t> entries_;
};

} // namespace bayeside
