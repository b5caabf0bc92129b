#include "core/document/requests_json.hpp"

#include "core/document/json_object.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

double readConfidence(JsonObject& object) {
  constexpr double lowest = 0.01;
  constexpr double highest = 0.999999999;
  const Json* json = object.find("confidence");
  if (!json) return usualConfidence;
  const double confidence = json->is_number() ? json->get<double>() : 0;
  if (confidence >= lowest && confidence <= highest) return confidence;
  object.fail("confidence", say(Str::confidenceExpected, {fieldNumber(lowest), fieldNumber(highest)}));
  return usualConfidence;
}

AccuracyRequest readAccuracy(JsonObject& object) {
  AccuracyRequest request{.counts = readCounts(object).value_or(Outcomes{}), .methods = {}, .prior = std::nullopt};
  if (!object.find("counts")) object.fail("counts", say(Str::missing));
  readMethods(object, request.methods);
  request.methods.confidence = readConfidence(object);
  if (const auto prior = object.numberIfAny(Field::prior)) request.prior = Probability(*prior);
  object.finish();
  return request;
}

// One value or a list of them, each as text, a number or a boolean.
std::vector<std::string> readValues(JsonObject& object, std::string_view key) {
  std::vector<std::string> values;
  const auto add = [&](const Json& value) {
    if (value.is_structured() || value.is_null()) object.fail(key, say(Str::textExpected));
    values.push_back(value.is_string() ? value.get<std::string>() : value.dump());
  };
  const Json* json = object.find(key);
  if (json && !json->is_array()) add(*json);
  for (std::size_t index = 0; json && json->is_array() && index < json->size(); ++index) add((*json)[index]);
  return values;
}

RocRequest readTruth(JsonObject& object) {
  RocRequest request{object.prose("truth"), readValues(object, "positive"), readValues(object, "negative")};
  if (request.positive.empty()) object.fail("positive", say(Str::missing));
  return request;
}

RocRequest readRoc(JsonObject& object) {
  RocRequest request = readTruth(object);
  request.score = object.prose("score");
  const auto direction = object.choice("direction", directionWords);
  if (!direction) object.fail("direction", indexOf("", directionWords).error());
  request.direction = static_cast<Direction>(direction.value_or(0));
  request.confidence = readConfidence(object);
  object.finish();
  return request;
}

LearningRequest readLearning(JsonObject& object) {
  const auto structure = object.choice("structure", Words(structureWords).first(std::to_underlying(Structure::own)));
  LearningRequest request{object.find("diagnosis") ? object.prose("diagnosis") : "",
                          structure ? static_cast<Structure>(*structure) : Structure::search, readRecipe(object)};
  if (request.structure != Structure::search && !request.recipe.arcs.empty())
    object.fail("structure", say(Str::arcsNeedSearch));
  object.finish();
  return request;
}

double readFitting(JsonObject& object) {
  const double smoothing = object.numberWithin("smoothing", {0, mostSmoothing}).value_or(Recipe{}.smoothing);
  object.finish();
  return smoothing;
}

ValidationRequest readValidation(JsonObject& object) {
  ValidationRequest request{readTruth(object), readRecipe(object), readProtocol(object),
                            object.numberIfAny(Field::lowRisk)};
  object.finish();
  return request;
}

Simulation readDraws(JsonObject& object) {
  Simulation simulation;
  simulation.patients = object.numberWithin("patients", {1, mostSimulatedCells, true}).value_or(simulation.patients);
  simulation.missing = object.numberWithin("missing", {0, 1}).value_or(simulation.missing);
  simulation.seed = object.numberWithin("seed", {0, largestLearningSeed, true}).value_or(simulation.seed);
  object.finish();
  return simulation;
}

} // namespace

Expected<LearningRequest> readLearningRequest(std::string_view json) { return readJson(json, "", readLearning); }
Expected<double> readSmoothing(std::string_view json) { return readJson(json, "", readFitting); }
Expected<ValidationRequest> readValidationRequest(std::string_view json) { return readJson(json, "", readValidation); }
Expected<Simulation> readSimulation(std::string_view json) { return readJson(json, "", readDraws); }

Expected<AccuracyRequest> readAccuracyRequest(std::string_view json) { return readJson(json, "", readAccuracy); }

Expected<RocRequest> readRocRequest(std::string_view json) { return readJson(json, "", readRoc); }

} // namespace bayeside
