#include "core/learning/fitting.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace bayeside {
namespace {

constexpr std::size_t mostRounds = 200;
constexpr double leastFitGain = 1e-6;

std::size_t entriesOf(const Network& network, std::size_t node) {
  std::size_t entries = network[node].states.size();
  for (const std::size_t parent : network[node].parents) entries *= network[parent].states.size();
  return entries;
}

std::vector<double> fixedCounts(const Network& network, std::size_t node, const Records& records) {
  std::vector<double> counts(entriesOf(network, node));
  std::vector<std::pair<const Code*, std::size_t>> members;
  for (const std::size_t parent : network[node].parents)
    members.emplace_back(records.columns[parent].data(), network[parent].states.size());
  members.emplace_back(records.columns[node].data(), network[node].states.size());
  for (std::size_t patient = 0; patient < records.count; ++patient) {
    std::size_t entry = 0;
    bool isOpen = false;
    for (const auto& [codes, states] : members) {
      isOpen |= codes[patient] == noCode;
      entry = (entry * states) + codes[patient];
    }
    if (!isOpen) ++counts[entry];
  }
  return counts;
}

Job<EntryCounts> fixedCounts(const Network& network, const Records& records) {
  EntryCounts counts;
  for (std::size_t node = 0; node < network.size(); ++node) {
    counts.push_back(fixedCounts(network, node, records));
    co_yield 0;
  }
  co_return counts;
}

void setTables(Network& network, const EntryCounts& counts, double smoothing) {
  for (std::size_t node = 0; node < network.size(); ++node) {
    Variable& variable = network.edit(node);
    const std::size_t width = variable.states.size();
    std::vector<double> table = counts[node];
    std::vector<double> patients(table.size() / width);
    for (std::size_t entry = 0; entry < table.size(); ++entry) patients[entry / width] += table[entry];
    for (std::size_t entry = 0; entry < table.size(); ++entry) {
      const double total = patients[entry / width] + smoothing;
      const double even = 1 / static_cast<double>(width);
      table[entry] = total > 0 ? (table[entry] + (even * smoothing)) / total : even;
    }
    for (double& count : patients) count = std::round(10 * count) / 10;
    variable.table = std::move(table);
    variable.support = {variable.table, std::move(patients)};
  }
}

// The log-likelihood of these counts, with so many more patients spread over each row.
double logOf(const Network& network, const EntryCounts& counts, double imagined) {
  double sum = 0;
  for (std::size_t node = 0; node < network.size(); ++node)
    for (std::size_t entry = 0; const double chance : *network[node].table)
      if (const double count = counts[node][entry++] + (imagined / static_cast<double>(network[node].states.size()));
          count > 0)
        sum += count * std::log(chance);
  return sum;
}

// One E step. Returns the log-likelihood of the open entries.
Job<Expected<double>> addOpenCounts(const Network& network, const Records& records, EntryCounts& counts) {
  Completion completion(network);
  std::vector<Code> row;
  double sum = 0;
  for (std::size_t patient = 0; patient < records.count; ++patient) {
    if (patient % patientsInSlice == 0) co_yield 0;
    records.copyRow(patient, row);
    const auto part = completion.openLog(row, &counts);
    if (!part) co_return part;
    sum += *part;
  }
  co_return sum;
}

Expected<double> riskOf(Completion& completion, std::vector<Code>& row, std::size_t node, std::size_t stateCount,
                        const std::vector<Code>& states) {
  // The odds are kept relative to the likeliest state so far, since all of them can be past the smallest double.
  double highest = -HUGE_VAL;
  std::array<double, 2> odds{};
  for (row[node] = 0; row[node] < stateCount; ++row[node]) {
    const auto open = completion.openLog(row, nullptr);
    if (!open) return open;
    const double log = *open + completion.fixedLog(row);
    if (std::isinf(log)) continue;
    if (log > highest)
      for (const double scale = std::exp(std::exchange(highest, log) - log); double& side : odds) side *= scale;
    odds[std::ranges::contains(states, row[node]) ? 0 : 1] += std::exp(log - highest);
  }
  return odds[0] / (odds[0] + odds[1]);
}

} // namespace

Job<Network> countTables(Network network, const Records& records, double smoothing) {
  const EntryCounts counts = co_await fixedCounts(network, records);
  setTables(network, counts, smoothing);
  co_return network;
}

Job<Expected<Fit>> fitTables(Network network, const Records& records, double smoothing) {
  const EntryCounts fixed = co_await fixedCounts(network, records);
  const bool isComplete = records.isComplete();
  // EM could never leave a chance of 0.
  setTables(network, fixed, isComplete ? smoothing : std::max(smoothing, 1.0));
  Fit fit{std::move(network)};
  while (true) {
    EntryCounts counts = fixed;
    Expected<double> open = 0;
    if (!isComplete) open = co_await addOpenCounts(fit.network, records, counts);
    if (!open) co_return std::unexpected(std::move(open.error()));
    fit.logLikelihood = *open + logOf(fit.network, fixed, 0);
    const double before = fit.objectives.empty() ? -HUGE_VAL : fit.objectives.back();
    const double now = fit.objectives.emplace_back(*open + logOf(fit.network, fixed, smoothing));
    if (isComplete || now - before <= leastFitGain * -now || fit.objectives.size() == mostRounds) co_return fit;
    setTables(fit.network, counts, smoothing);
  }
}

Job<Expected<std::vector<double>>> risksOf(const Network& network, const Records& records, std::size_t node,
                                           std::vector<Code> states) {
  Completion completion(network);
  std::vector<Code> row;
  std::vector<double> risks(records.count);
  for (std::size_t patient = 0; patient < records.count; ++patient) {
    if (patient % patientsInSlice == 0) co_yield 0;
    records.copyRow(patient, row);
    const auto risk = riskOf(completion, row, node, network[node].states.size(), states);
    if (!risk) co_return std::unexpected(risk.error());
    risks[patient] = *risk;
  }
  co_return risks;
}

} // namespace bayeside
