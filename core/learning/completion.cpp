#include "core/learning/completion.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/network/inference.hpp"

namespace bayeside {
namespace {

// Past so many look-ups, a junction tree is quicker.
constexpr double mostLookUps = 3000;

} // namespace

Completion::Completion(const Network& network)
    : network_(&network), families_(network.size()), nodeTurns_(network.size()), tableTurns_(network.size()) {
  for (std::size_t node = 0; node < network.size(); ++node) {
    const Variable& variable = network[node];
    stateCounts_.push_back(variable.states.size());
    families_[node].members = variable.parents;
    families_[node].members.push_back(node);
    for (const std::size_t parent : variable.parents) families_[parent].children.push_back(node);
    for (const double chance : *variable.table) families_[node].logs.push_back(std::log(chance));
  }
}

std::size_t Completion::entryOf(std::size_t node, std::span<const Code> row) const {
  std::size_t entry = 0;
  for (const std::size_t member : families_[node].members) {
    if (row[member] == noCode) return nowhere;
    entry = (entry * stateCounts_[member]) + row[member];
  }
  return entry;
}

double Completion::fixedLog(std::span<const Code> row) const {
  double sum = 0;
  for (std::size_t node = 0; node < row.size(); ++node)
    if (const std::size_t entry = entryOf(node, row); entry != nowhere) sum += families_[node].logs[entry];
  return sum;
}

bool Completion::gatherCluster(std::size_t start, std::span<const Code> row) {
  cluster_.assign(1, start);
  nodeTurns_[start] = turn_;
  tables_.clear();
  const auto take = [&](std::size_t table) {
    if (std::exchange(tableTurns_[table], turn_) == turn_) return;
    tables_.push_back(table);
    for (const std::size_t member : families_[table].members)
      if (row[member] == noCode && std::exchange(nodeTurns_[member], turn_) != turn_) cluster_.push_back(member);
  };
  double combinations = 1;
  for (std::size_t index = 0; index < cluster_.size(); ++index) { // NOLINT(modernize-loop-convert): it grows.
    const std::size_t node = cluster_[index];
    combinations *= static_cast<double>(stateCounts_[node]);
    take(node);
    for (const std::size_t child : families_[node].children) take(child);
  }
  return combinations * static_cast<double>(tables_.size()) <= mostLookUps;
}

void Completion::gatherAlone(std::size_t node) {
  cluster_.assign(1, node);
  tables_ = families_[node].children;
  tables_.push_back(node);
}

double Completion::tryCombinations() {
  chances_.clear();
  entries_.clear();
  for (const std::size_t node : cluster_) trial_[node] = 0;
  double highest = -HUGE_VAL;
  for (std::size_t carried = 0; carried < cluster_.size();) {
    double sum = 0;
    for (const std::size_t table : tables_) sum += families_[table].logs[entries_.emplace_back(entryOf(table, trial_))];
    chances_.push_back(sum);
    highest = std::max(highest, sum);
    for (carried = 0; carried < cluster_.size() && ++trial_[cluster_[carried]] == stateCounts_[cluster_[carried]];)
      trial_[cluster_[carried++]] = 0;
  }
  if (std::isinf(highest)) {
    chances_.clear();
    return highest;
  }
  double total = 0;
  for (double& chance : chances_) total += chance = std::exp(chance - highest);
  for (double& chance : chances_) chance /= total;
  return highest + std::log(total);
}

Expected<double> Completion::solveWhole(std::span<const Code> row, EntryCounts* counts) const {
  Enquiry enquiry{.wantsEntries = counts != nullptr};
  if (!counts) enquiry.targets.emplace();
  for (std::size_t node = 0; node < row.size(); ++node)
    if (row[node] != noCode) enquiry.findings.push_back({node, row[node]});
  return solve(*network_, std::move(enquiry)).finish().transform([&](const Beliefs& beliefs) {
    for (std::size_t node = 0; counts && node < row.size(); ++node)
      for (std::size_t entry = 0; const double chance : beliefs.entries[node]) (*counts)[node][entry++] += chance;
    return beliefs.arePossible() ? beliefs.logEvidence - fixedLog(row) : beliefs.logEvidence;
  });
}

Expected<double> Completion::openLog(std::span<const Code> row, EntryCounts* counts) {
  const auto beginsCluster = [&](std::size_t node) { return row[node] == noCode && nodeTurns_[node] != turn_; };
  ++turn_;
  for (std::size_t node = 0; node < row.size(); ++node)
    if (beginsCluster(node) && !gatherCluster(node, row)) return solveWhole(row, counts);
  ++turn_;
  trial_.assign(row.begin(), row.end());
  double sum = 0;
  for (std::size_t node = 0; node < row.size(); ++node) {
    if (!beginsCluster(node)) continue;
    gatherCluster(node, row);
    sum += tryCombinations();
    if (!counts) continue;
    for (std::size_t next = 0; const double chance : chances_)
      for (const std::size_t table : tables_) (*counts)[table][entries_[next++]] += chance;
  }
  return sum;
}

void Completion::drawCombination(Lottery& lottery) {
  tryCombinations();
  std::size_t combination = lottery.among(chances_);
  for (const std::size_t node : cluster_) {
    trial_[node] = static_cast<Code>(combination % stateCounts_[node]);
    combination /= stateCounts_[node];
  }
}

void Completion::redraw(std::span<const Code> row, std::vector<Code>& filled, Lottery& lottery) {
  ++turn_;
  trial_.swap(filled);
  for (std::size_t node = 0; node < row.size(); ++node) {
    if (row[node] != noCode || nodeTurns_[node] == turn_) continue;
    if (gatherCluster(node, row)) {
      drawCombination(lottery);
      continue;
    }
    // One sweep of Gibbs sampling.
    for (const std::size_t member : std::vector(cluster_)) {
      gatherAlone(member);
      drawCombination(lottery);
    }
  }
  trial_.swap(filled);
}

} // namespace bayeside
