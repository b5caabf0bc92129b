#include "core/learning/simulation.hpp"

#include "core/base/strings.hpp"
#include "core/learning/lottery.hpp"
#include "core/network/files/formats.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {

Expected<PatientTable> simulatePatients(const Network& network, const Simulation& simulation) {
  if (network.size() > mostColumns || simulation.patients * static_cast<double>(network.size()) > mostSimulatedCells)
    return failure(ErrorCode::tooLarge,
                   say(Str::tooManyToSimulate, {countText(mostColumns), countText(mostSimulatedCells)}));
  PatientTable table{
      .rowCount = static_cast<std::size_t>(simulation.patients), .isSimulated = true, .offsets = {{0, 1}}};
  for (const auto& node : network.nodes) table.columns.push_back({{node->name}});
  const std::vector<std::size_t> order = parentsFirst(network);
  std::vector<BlockWriter> writers(network.size());
  std::vector<std::size_t> states(network.size());
  Lottery lottery(simulation.seed);
  double bytes = 0;
  for (std::size_t patient = 1; patient <= table.rowCount; ++patient) {
    for (const std::size_t node : order) {
      const Variable& variable = network[node];
      std::size_t row = 0;
      for (const std::size_t parent : variable.parents) row = (row * network[parent].states.size()) + states[parent];
      states[node] = lottery.among(variable.row(row));
      const bool isMissing = lottery.share() < simulation.missing && node != simulation.kept;
      const std::string_view cell = isMissing ? std::string_view() : variable.states[states[node]];
      writers[node].add(cell);
      bytes += static_cast<double>(cell.size() + 1);
      if (patient % rowsInBlock == 0 || patient == table.rowCount)
        table.columns[node].blocks.push_back(writers[node].take());
    }
    if (const auto fits = checkMemory(bytes); !fits) return std::unexpected(fits.error());
  }
  return table;
}

std::shared_ptr<const Cohort> cohortOf(std::string name, PatientTable table) {
  std::vector<Profile> profiles;
  profiles.reserve(table.columns.size());
  for (const Column& column : table.columns) profiles.push_back(profileOf(column));
  return std::make_shared<const Cohort>(std::move(name), std::move(table), std::move(profiles));
}

const Network& exampleNetwork() {
  static const Network network = readNetwork(
#include "core/learning/example_network.inc"
                                     )
                                     .value_or(Network{});
  return network;
}

const std::shared_ptr<const Cohort>& exampleCohort() {
  static const auto cohort = cohortOf(
      say(Str::exampleCohortName),
      simulatePatients(exampleNetwork(), {.patients = 1000, .missing = 0.05, .kept = 0}).value_or(PatientTable{}));
  return cohort;
}

} // namespace bayeside
