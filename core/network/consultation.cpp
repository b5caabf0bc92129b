#include "core/network/consultation.hpp"

#include <algorithm>
#include <utility>

#include "core/base/strings.hpp"
#include "core/network/files/scanner.hpp"
#include "core/network/layout.hpp"

namespace bayeside {
namespace {

bool isAffirmative(const std::string& state) { return isAnyOf(state, "yes true present"); }

// A node takes about as much text as ten numbers do.
std::size_t bulkOf(const Network& network) { return tableEntries(network) + (10 * network.size()); }

} // namespace

std::size_t Consultation::findingAt(std::size_t node) const {
  const auto found = std::ranges::find(findings, node, &Observation::node);
  return found == findings.end() ? nowhere : found->state;
}

void Consultation::observe(Observation observation) {
  if (findingAt(observation.node) == observation.state) return;
  std::erase_if(findings, [&](Observation finding) { return finding.node == observation.node; });
  if (observation.state != nowhere) findings.push_back(observation);
  if (findings.empty()) patientRow = 0;
}

const Consultation& openingConsultation() {
  static const Consultation opening = [] {
    Network network;
    const auto add = [&](Str name, Str first, Str second, std::vector<double> table, Place place) {
      network.nodes.emplace_back(Variable{.name = say(name),
                                          .states = {say(first), say(second)},
                                          .parents = std::vector<std::size_t>(network.size() == 0 ? 0 : 1),
                                          .table = std::move(table)});
      network.places.push_back(place);
    };
    add(Str::examplePneumonia, Str::stateYes, Str::stateNo, {0.2, 0.8}, {200, 60});
    add(Str::exampleChestFilm, Str::statePositive, Str::stateNegative, {0.9, 0.1, 0.05, 0.95}, {105, 210});
    add(Str::exampleBreathing, Str::stateYes, Str::stateNo, {0.8, 0.2, 0.1, 0.9}, {295, 210});
    return Consultation{.network = std::move(network), .illustrative = true};
  }();
  return opening;
}

Consultation consultationOn(Network network) {
  const double spread = network.places.empty() ? 1 : spreadFor(network);
  if (network.places.empty()) network.places = layeredPlaces(network);
  std::vector<std::size_t> children(network.size());
  for (const auto& node : network.nodes)
    for (const std::size_t parent : node->parents) ++children[parent];
  // A diagnosis tends to have the most effects.
  const auto node = static_cast<std::size_t>(std::ranges::max_element(children) - children.begin());
  const Observation diagnosis{node, affirmativeState(network[node])};
  return {.network = std::move(network), .diagnosis = diagnosis, .spread = spread};
}

std::string madeUpNote(const Consultation& consultation) {
  if (!consultation.illustrative) return {};
  return say((*consultation.network)[consultation.diagnosis.node].support ? Str::simulatedNote : Str::illustrativeNote);
}

std::size_t affirmativeState(const Variable& variable) {
  const auto& states = variable.states;
  return static_cast<std::size_t>(std::ranges::find_if(states, isAffirmative) - states.begin()) % states.size();
}

std::string conditionName(const Network& network, Observation observation) {
  return isAffirmative(network[observation.node].states[observation.state]) ? nodeName(network, observation.node)
                                                                            : observationName(network, observation);
}

bool fitsInLink(const Network& network) { return bulkOf(network) <= 10'000; }
bool fitsInRecentWork(const Network& network) { return bulkOf(network) <= 25'000; }

bool isUsersOwn(const Consultation& consultation) {
  return !consultation.hasLearntArcs && consultation.patientRow == 0 &&
         consultation.network != openingConsultation().network;
}

} // namespace bayeside
