#pragma once

#include <nlohmann/json.hpp>

#include "core/document/choices.hpp"
#include "core/document/scenario_json.hpp"

// For the core's own readers: this header needs nlohmann_json.
namespace bayeside {

using Json = nlohmann::ordered_json;

// Refuses text past the limits of size and depth before building anything. A syntax error names its line.
Expected<Json> parseJson(std::string_view text, std::size_t mostBytes);

// Takes values from a JSON object key by key, and knows its place in the file. It keeps the first error of the whole
// file and answers with harmless values after it, so its callers read straight through.
class JsonObject {
public:
  // The top level has an empty path.
  JsonObject(const Json& json, std::string path, std::optional<Error>& firstError);

  bool hasFailed() const { return firstError_->has_value(); }
  // null stands for a key that was left out.
  const Json* find(std::string_view key);

  std::optional<double> numberIfAny(Field field);
  double number(Field field);
  // A number that is no field of a document.
  std::optional<double> numberWithin(std::string_view key, Bounds bounds);
  // The list of them that stands at `key`, or somewhere below it.
  std::vector<double> numbersIn(const Json& json, std::string_view key, Bounds bounds);
  // A list of numbers and nulls, or nothing at all.
  std::vector<Cell> cells(Field field, std::size_t most);
  std::string text(Field field);
  // Text and lists of text that are no field of a document.
  std::string prose(std::string_view key);
  std::vector<std::string> proseList(std::string_view key, std::size_t most);
  std::optional<std::size_t> choice(std::string_view key, Words words);
  // Places in a list of `size` things.
  std::vector<std::size_t> places(std::string_view key, std::size_t size);
  const Json* list(std::string_view key, std::size_t most);
  std::optional<JsonObject> object(std::string_view key);
  std::vector<JsonObject> objects(std::string_view key, std::size_t most);
  void version();

  // An empty key stands for the object itself.
  void fail(std::string_view key, const Error& error);
  void fail(std::string_view key, std::string message) { fail(key, {ErrorCode::invalidInput, std::move(message)}); }
  // A key that nobody took is an error: skipping a mistyped one would give the answer to another question.
  void finish();

private:
  std::string pathTo(std::string_view key) const;

  const Json* json_;
  std::string path_;
  std::optional<Error>* firstError_;
  std::vector<std::string_view> read_;
};

// Parses `text`, and gives its top level to `read`.
template <typename T>
Expected<T> readJson(std::string_view text, const std::string& path, T (*read)(JsonObject&),
                     std::size_t mostBytes = largestJson) {
  const auto json = parseJson(text, mostBytes);
  if (!json) return std::unexpected(json.error());
  std::optional<Error> error;
  JsonObject object(*json, path, error); // NOLINT(misc-const-correctness): `read` changes it.
  T value = read(object);
  return error ? Expected<T>(std::unexpect, std::move(*error)) : Expected<T>(std::move(value));
}

// Writes a field under its key. A blank is left out.
void put(Json& object, Field field, std::optional<double> value);
void put(Json& object, Field field, const std::string& text);
Json numberJson(double value);

Scenario readScenario(JsonObject& object);
// The page needs at least one test.
Scenario readPageScenario(JsonObject& object);
Json scenarioJson(const Scenario& scenario);
Document readDocument(JsonObject& object);
Workbench readWorkbench(JsonObject& object);
Json workbenchJson(const Workbench& workbench);
Differential readDifferential(JsonObject& object);
Json differentialJson(const Differential& differential);
Study readStudy(JsonObject& object);
Json studyJson(const Study& study);
Consultation readConsultation(JsonObject& object);
Json consultationJson(const Consultation& consultation);
Derivation readDerivation(JsonObject& object);
Json derivationJson(const Derivation& derivation);
// Each reads keys of the object that it is given.
std::optional<Outcomes> readCounts(JsonObject& owner);
Recipe readRecipe(JsonObject& object);
Protocol readProtocol(JsonObject& object);
void readMethods(JsonObject& object, Methods& methods);

} // namespace bayeside
