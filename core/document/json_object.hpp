#pragma once

#include <nlohmann/json.hpp>

#include "core/document/choices.hpp"

// For the core's own readers: this header needs nlohmann_json.
namespace bayeside {

using Json = nlohmann::ordered_json;

// Refuses text past the limits of size and depth before building anything. A syntax error names its line.
Expected<Json> parseJson(std::string_view text);

// A JSON object that knows its place in the file, and which of its keys have been read.
class JsonObject {
public:
  // The top level has an empty path.
  static Expected<JsonObject> of(const Json& json, const std::string& path);

  std::string pathTo(std::string_view key) const;

  // null stands for a key that was left out.
  const Json* find(std::string_view key);

  Expected<double> number(Field field);
  Expected<std::string> name(Field field);
  Expected<std::optional<std::size_t>> choice(std::string_view key, Words words);
  Expected<void> version();

  // Skipping a key would give the answer to another question.
  Expected<void> refuse(std::initializer_list<std::string_view> unsupportedKeys);
  Expected<void> checkAllRead() const;

private:
  JsonObject(const Json& json, std::string path) : json_(&json), path_(std::move(path)) {}

  const Json* json_;
  std::string path_;
  std::vector<std::string_view> read_;
};

Expected<Scenario> readScenario(const Json& json, const std::string& path);

} // namespace bayeside
