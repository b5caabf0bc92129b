#include "core/document/document_json.hpp"

#include <cmath>

#include "core/base/unicode.hpp"
#include "core/document/json_object.hpp"

namespace bayeside {
namespace {

Json numberJson(double value) {
  if (std::isinf(value)) return "Infinity";
  constexpr double largestWhole = 1e15;
  return value == std::floor(value) && value < largestWhole ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

Json scenarioJson(const Scenario& scenario) {
  const Test& test = scenario.tests.front();
  Json testJson = Json::object();
  if (!test.name.empty()) testJson["name"] = printable(test.name);
  const Form form = formOf(test.performance);
  Json& values = form == Form::counts ? testJson["counts"] : testJson;
  for (const Field field : fieldsOf(form)) values[specOf(field).jsonKey] = numberJson(valueOf(test, field).value_or(0));
  testJson["result"] = resultWords[std::to_underlying(test.result.value_or(Result::positive))];

  Json json = Json::object();
  if (!scenario.condition.empty()) json["condition"] = printable(scenario.condition);
  json["prior"] = numberJson(scenario.prior.value());
  json["population"] = numberJson(scenario.population);
  json["tests"].push_back(std::move(testJson));
  return json;
}

Expected<Scenario> readOneTest(const Json& json, const std::string& path) {
  auto scenario = readScenario(json, path);
  if (!scenario) return scenario;
  if (const auto one = checkOneTest(*scenario); !one) return std::unexpected(one.error());
  Test& test = scenario->tests.front();
  test.result = test.result.value_or(Result::positive);
  return scenario;
}

Expected<Display> readDisplay(const Json* json, Display display) {
  if (!json) return display;
  auto object = JsonObject::of(*json, "display");
  if (!object) return std::unexpected(object.error());
  std::optional<Error> error;
  forEachChoice(display, [&]<typename T>(const char* key, Words words, T& value) {
    const auto index = object->choice(key, words);
    if (index) value = static_cast<T>(index->value_or(static_cast<std::size_t>(value)));
    else error = index.error();
  });
  if (error) return std::unexpected(*error);
  return object->checkAllRead().transform([&] { return display; });
}

Expected<Document> readDocument(const Json& json) {
  auto object = JsonObject::of(json, "");
  if (!object) return std::unexpected(object.error());
  if (const auto known = object->version(); !known) return std::unexpected(known.error());
  const Json* inner = object->find("scenario");
  auto scenario = inner ? readOneTest(*inner, "scenario") : readOneTest(json, "");
  if (!scenario) return std::unexpected(scenario.error());
  Document document{.scenario = *scenario, .pinned = std::nullopt, .display = defaultDisplay(*scenario)};
  if (!inner) return document;

  if (const auto view = object->choice("view", viewWords); !view) return std::unexpected(view.error());
  if (const Json* pinnedJson = object->find("pinned")) {
    auto pinned = readOneTest(*pinnedJson, "pinned");
    if (!pinned) return std::unexpected(pinned.error());
    document.pinned = std::move(*pinned);
  }
  const auto display = readDisplay(object->find("display"), document.display);
  if (!display) return std::unexpected(display.error());
  document.display = *display;
  return object->checkAllRead().transform([&] { return std::move(document); });
}

} // namespace

std::string writeDocumentJson(const Document& document) {
  Json json = Json::object();
  json["version"] = formatVersion;
  json["view"] = viewWords.front();
  json["scenario"] = scenarioJson(document.scenario);
  if (document.pinned) json["pinned"] = scenarioJson(*document.pinned);
  forEachChoice(document.display, [&]<typename T>(const char* key, Words words, T value) {
    json["display"][key] = std::is_same_v<T, bool> ? Json(value != T{}) : Json(words[static_cast<std::size_t>(value)]);
  });
  return json.dump(2) + "\n";
}

Expected<Document> readDocumentJson(std::string_view text) { return parseJson(text).and_then(readDocument); }

} // namespace bayeside
