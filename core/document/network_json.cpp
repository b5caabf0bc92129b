#include <algorithm>
#include <utility>

#include "core/document/json_object.hpp"
#include "core/network/files/formats.hpp"

namespace bayeside {
namespace {

constexpr double widestSpread = 100;

std::optional<Observation> readObservation(JsonObject& object, const Directory& directory) {
  const std::string node = object.prose("node");
  const auto observation = directory.find(node, object.prose("state"));
  if (!observation) object.fail("", observation.error());
  object.finish();
  return observation ? std::optional(*observation) : std::nullopt;
}

Json observationJson(const Network& network, Observation observation) {
  Json json = Json::object();
  json["node"] = network[observation.node].name;
  json["state"] = network[observation.node].states[observation.state];
  return json;
}

void readSupport(JsonObject& object, Consultation& consultation) {
  const Json* all = object.find("patients");
  if (!all) return;
  if (!all->is_object() && (!all->is_array() || all->size() != consultation.network->size())) {
    object.fail("patients", say(Str::entryForEachNode));
    return;
  }
  for (std::size_t node = 0; node < consultation.network->size(); ++node) {
    // Stored links and files can also have them by the node's name.
    const auto rows = all->is_object() ? all->find((*consultation.network)[node].name)
                                       : all->begin() + static_cast<std::ptrdiff_t>(node);
    if (rows == all->end() || rows->is_null()) continue;
    Variable& variable = consultation.network.edit().edit(node);
    variable.support = {variable.table, object.numbersIn(*rows, "patients", {0, largestStudyCount})};
    if (variable.support->patients.size() != variable.rowCount())
      object.fail("patients", say(Str::countForEachRow, {variable.name}));
  }
}

} // namespace

Consultation readConsultation(JsonObject& object) {
  Consultation consultation = openingConsultation();
  if (const Json* text = object.find("text")) {
    auto network =
        text->is_string() ? readNetwork(text->get_ref<const std::string&>()) : invalid(say(Str::textExpected));
    if (network) consultation = consultationOn(std::move(*network));
    else object.fail("text", network.error());
  }
  consultation.spread = object.numberWithin("spread", {1, widestSpread}).value_or(consultation.spread);
  if (const auto illustrative = object.choice("illustrative", switchWords))
    consultation.illustrative = illustrative == 1U;
  consultation.hasLearntArcs = object.choice("learntArcs", switchWords) == 1U;
  readSupport(object, consultation);
  const Directory directory(*consultation.network);
  for (JsonObject& entry : object.objects("findings", mostNodes)) {
    const auto finding = readObservation(entry, directory);
    if (!finding) break;
    if (consultation.findingAt(finding->node) == nowhere) consultation.findings.push_back(*finding);
    else entry.fail("node", say(Str::givenTwice, {nodeName(*consultation.network, finding->node)}));
  }
  if (auto entry = object.object("diagnosis"))
    consultation.diagnosis = readObservation(*entry, directory).value_or(consultation.diagnosis);
  object.finish();
  return consultation;
}

Json consultationJson(const Consultation& consultation) {
  const Network& network = *consultation.network;
  Json json = Json::object();
  json["diagnosis"] = observationJson(network, consultation.diagnosis);
  if (consultation.patientRow == 0)
    for (const Observation finding : consultation.findings)
      json["findings"].push_back(observationJson(network, finding));
  if (consultation.hasLearntArcs) json["learntArcs"] = true;
  for (std::size_t node = 0; node < network.size(); ++node)
    if (const auto* patients = network[node].patients()) {
      // A list, since a network can have more nodes than an object may have keys.
      Json& all = json["patients"];
      if (all.is_null()) all = Json::array_t(network.size());
      for (const double count : *patients) all[node].push_back(numberJson(count));
    }
  json["illustrative"] = consultation.illustrative;
  json["spread"] = numberJson(consultation.spread);
  if (consultation.network != openingConsultation().network) json["text"] = writeNetwork(network, NetworkFormat::bif);
  return json;
}

} // namespace bayeside
