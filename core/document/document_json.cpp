#include "core/document/document_json.hpp"

#include "core/document/json_object.hpp"
#include "core/network/files/formats.hpp"

namespace bayeside {
namespace {

void readDisplay(JsonObject& object, Display& display) {
  forEachChoice(display, [&]<typename T>(const char* key, Words words, T& value) {
    if (const auto index = object.choice(key, words)) value = static_cast<T>(*index);
  });
  object.finish();
}

void setScenario(Document& document, JsonObject& object) {
  document.scenario = readPageScenario(object);
  document.display = defaultDisplay(document.scenario);
  document.view = needsWorkup(document.scenario) ? View::workup : View::test;
}

} // namespace

Scenario readPageScenario(JsonObject& object) {
  Scenario scenario = readScenario(object);
  if (scenario.tests.empty()) object.fail("tests", say(Str::oneItemNeeded));
  if (object.hasFailed()) return openingDocument().scenario;
  return scenario;
}

std::string writeDocumentJson(const Document& document) {
  Json json = Json::object();
  json["version"] = formatVersion;
  json["view"] = viewWords[std::to_underlying(document.view)];
  json["scenario"] = scenarioJson(document.scenario);
  if (document.pinned) json["pinned"] = scenarioJson(*document.pinned);
  if (document.workbench != Workbench{}) json["workbench"] = workbenchJson(document.workbench);
  if (holdsDifferential(document)) json["differential"] = differentialJson(document.differential);
  if (holdsStudy(document)) json["study"] = studyJson(document.study);
  if (holdsNetwork(document)) json["network"] = consultationJson(document.consultation);
  forEachChoice(document.display, [&]<typename T>(const char* key, Words words, T value) {
    json["display"][key] = std::is_same_v<T, bool> ? Json(value != T{}) : Json(words[static_cast<std::size_t>(value)]);
  });
  return json.dump(2) + "\n";
}

Expected<Document> readDocumentJson(std::string_view text) {
  return readJson(text, "", readDocument, text.contains("\"network\"") ? largestNetworkFile : largestJson);
}

Document readDocument(JsonObject& object) {
  object.version();
  Document document = openingDocument();
  auto scenario = object.object("scenario");
  auto differential = object.object("differential");
  auto study = object.object("study");
  auto network = object.object("network");
  const bool isBare = !scenario && !differential && !study && !network;
  if (object.find("diseases")) differential = object;
  else if (isBare) scenario = object;
  if (differential) {
    document.differential = readDifferential(*differential);
    document.view = View::differential;
  }
  if (scenario) setScenario(document, *scenario);
  if (isBare) return document;
  if (study) {
    document.study = readStudy(*study);
    document.view = View::data;
  }
  if (network) {
    document.consultation = readConsultation(*network);
    document.view = View::network;
  }
  if (const auto view = object.choice("view", viewWords)) document.view = static_cast<View>(*view);
  if (auto pinned = object.object("pinned")) document.pinned = readPageScenario(*pinned);
  if (auto workbench = object.object("workbench")) document.workbench = readWorkbench(*workbench);
  if (auto display = object.object("display")) readDisplay(*display, document.display);
  object.finish();
  return document;
}

} // namespace bayeside
