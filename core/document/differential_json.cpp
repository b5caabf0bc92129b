#include "core/base/optionals.hpp"
#include "core/document/json_object.hpp"
#include "core/document/scenario_json.hpp"

namespace bayeside {
namespace {

constexpr std::array layerFields{Field::given, Field::cellPositive, Field::cellNegative};

void readFinding(JsonObject& object, Differential& differential) {
  const std::size_t diseases = differential.diseases.size();
  Finding& finding = differential.findings.emplace_back(object.text(Field::findingName));
  finding.other = object.numberIfAny(Field::otherGiven);
  for (std::size_t layer = 0; layer < layerFields.size(); ++layer) {
    std::vector<Cell> cells = object.cells(layerFields[layer], mostDiseases + 1);
    // As in the page's table, something else may have the last column.
    if (layer == 0 && cells.size() == diseases + 1 && !finding.other) {
      finding.other = cells.back();
      cells.pop_back();
    }
    if (!cells.empty() && cells.size() != diseases)
      object.fail(specOf(layerFields[layer]).jsonKey,
                  say(Str::oneForEachDisease, {std::to_string(diseases), std::to_string(cells.size())}));
    if (std::ranges::any_of(cells, hasValue)) finding.layers[layer] = std::move(cells);
  }
  if (const auto index = object.choice("result", presenceWords)) finding.result = static_cast<Result>(*index);
  object.finish();
}

} // namespace

Differential readDifferential(JsonObject& object) {
  object.version();
  Differential differential{.coexist = object.choice("coexist", switchWords) == 1U,
                            .illustrative = object.choice("illustrative", switchWords) == 1U};
  for (JsonObject& disease : object.objects("diseases", mostDiseases)) {
    differential.diseases.push_back({disease.text(Field::diseaseName), disease.numberIfAny(Field::diseasePrior),
                                     disease.numberIfAny(Field::diseaseThreshold)});
    disease.finish();
  }
  if (differential.diseases.empty()) object.fail("diseases", say(Str::oneItemNeeded));
  for (JsonObject& finding : object.objects("findings", mostFindings)) readFinding(finding, differential);
  object.finish();
  return differential;
}

Json differentialJson(const Differential& differential) {
  Json json = Json::object();
  if (differential.coexist) json["coexist"] = true;
  if (differential.illustrative) json["illustrative"] = true;
  for (const Disease& disease : differential.diseases) {
    Json& entry = json["diseases"].emplace_back(Json::object());
    put(entry, Field::diseaseName, disease.name);
    put(entry, Field::diseasePrior, disease.prior);
    put(entry, Field::diseaseThreshold, disease.threshold);
  }
  for (const Finding& finding : differential.findings) {
    Json& entry = json["findings"].emplace_back(Json::object());
    put(entry, Field::findingName, finding.name);
    for (std::size_t layer = 0; layer < layerFields.size(); ++layer)
      for (const Cell& cell : finding.layers[layer])
        entry[specOf(layerFields[layer]).jsonKey].push_back(cell ? numberJson(*cell) : Json());
    put(entry, Field::otherGiven, finding.other);
    if (const auto result = finding.result) entry["result"] = presenceWords[std::to_underlying(*result)];
  }
  return json;
}

Expected<Differential> readDifferentialJson(std::string_view text) { return readJson(text, "", readDifferential); }

} // namespace bayeside
