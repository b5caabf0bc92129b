#include "core/document/scenario_json.hpp"

#include <algorithm>
#include <limits>

#include <nlohmann/json.hpp>

#include "core/base/unicode.hpp"
#include "core/document/document.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

using Json = nlohmann::json;

// A JSON object that knows its place in the file, and which of its keys have been read.
class Object {
public:
  Object(const Json& json, std::string path) : json_(&json), path_(std::move(path)) {}

  std::string pathTo(std::string_view key) const { return (path_.empty() ? "" : path_ + ".").append(key); }

  // null stands for a key that was left out.
  const Json* find(std::string_view key) {
    const auto found = json_->find(key);
    if (found == json_->end()) return nullptr;
    read_.push_back(key);
    return found->is_null() ? nullptr : &*found;
  }

  Expected<double> number(Field field) {
    const std::string_view key = specOf(field).jsonKey;
    const auto value = [&] -> Expected<double> {
      const Json* json = find(key);
      if (!json) return invalid(say(Str::missing));
      if (json->is_number()) return checkNumber(field, json->get<double>());
      if (*json == "Infinity") return checkNumber(field, std::numeric_limits<double>::infinity());
      return invalid(say(Str::numberExpected));
    }();
    return value ? value : at(pathTo(key), value.error());
  }

  Expected<std::string> name(Field field) {
    const std::string_view key = specOf(field).jsonKey;
    const Json* json = find(key);
    if (!json) return "";
    const auto text =
        json->is_string() ? readName(json->get_ref<const std::string&>()) : invalid(say(Str::textExpected));
    return text ? text : at(pathTo(key), text.error());
  }

  // Skipping a key would give the answer to another question.
  Expected<void> refuse(std::initializer_list<std::string_view> unsupportedKeys) {
    for (const std::string_view key : unsupportedKeys)
      if (find(key)) return at(pathTo(key), {ErrorCode::unsupported, say(Str::notSupported)});
    return {};
  }

  Expected<void> checkAllRead() const {
    for (auto item = json_->begin(); item != json_->end(); ++item)
      if (!std::ranges::contains(read_, item.key()))
        return invalid(say(Str::unknownKey, {pathTo(shortened(item.key(), 30))}));
    return {};
  }

private:
  const Json* json_;
  std::string path_;
  std::vector<std::string_view> read_;
};

Expected<Object> asObject(const Json& json, const std::string& path) {
  if (json.is_object()) return Object(json, path);
  return at(path.empty() ? "scenario" : path, invalid(say(Str::objectExpected)).error());
}

Expected<Performance> readValues(Object& object, Form form, const std::string& path) {
  std::vector<double> values;
  for (const Field field : fieldsOf(form)) {
    const auto value = object.number(field);
    if (!value) return std::unexpected(value.error());
    values.push_back(*value);
  }
  const auto performance = makePerformance(form, values);
  return performance ? performance : at(path, performance.error());
}

std::optional<std::string_view> keyThatGives(Object& test, Form form) {
  if (form == Form::counts) return test.find("counts") ? std::optional("counts") : std::nullopt;
  std::optional<std::string_view> key;
  for (const Field field : fieldsOf(form))
    if (test.find(specOf(field).jsonKey) && !key) key = specOf(field).jsonKey;
  return key;
}

Expected<Performance> readPerformance(Object& test, const std::string& path) {
  std::optional<std::pair<Form, std::string_view>> given;
  for (const Form form : allForms) {
    const auto key = keyThatGives(test, form);
    if (key && given) return at(path, invalid(say(Str::twoForms, {given->second, *key})).error());
    if (key) given = {form, *key};
  }
  if (!given) return at(path, invalid(say(Str::noForm)).error());
  if (given->first != Form::counts) return readValues(test, given->first, path);

  auto counts = asObject(*test.find("counts"), test.pathTo("counts"));
  if (!counts) return std::unexpected(counts.error());
  const auto performance = readValues(*counts, Form::counts, test.pathTo("counts"));
  if (const auto known = counts->checkAllRead(); performance && !known) return std::unexpected(known.error());
  return performance;
}

Expected<Test> readTest(const Json& json, const std::string& path) {
  auto object = asObject(json, path);
  if (!object) return std::unexpected(object.error());
  if (const auto supported = object->refuse({"levels", "cost"}); !supported) return std::unexpected(supported.error());
  const auto performance = readPerformance(*object, path);
  if (!performance) return std::unexpected(performance.error());
  const auto name = object->name(Field::testName);
  if (!name) return std::unexpected(name.error());

  Test test{.performance = *performance, .name = *name};
  if (const Json* result = object->find("result")) {
    if (*result != "positive" && *result != "negative")
      return at(object->pathTo("result"), invalid(say(Str::oneOf, {"positive, negative"})).error());
    test.result = *result == "positive" ? Result::positive : Result::negative;
  }
  return object->checkAllRead().transform([&] { return std::move(test); });
}

Expected<std::vector<Test>> readTests(const Json* json) {
  if (!json || !json->is_array()) return at("tests", invalid(say(Str::listExpected)).error());
  if (json->size() > mostTests)
    return at("tests", {ErrorCode::tooLarge, say(Str::tooManyTests, {countText(mostTests)})});
  std::vector<Test> tests;
  for (const Json& item : *json) {
    auto test = readTest(item, "tests[" + std::to_string(tests.size()) + "]");
    if (!test) return std::unexpected(test.error());
    tests.push_back(std::move(*test));
  }
  return tests;
}

Expected<Scenario> readScenario(Object& object) {
  if (const Json* version = object.find("version"))
    if (const auto known = checkVersion(version->is_number() ? version->get<double>() : 0); !known)
      return at("version", known.error());
  if (const auto supported = object.refuse({"thresholds", "dependence"}); !supported)
    return std::unexpected(supported.error());

  const auto prior = object.number(Field::prior);
  if (!prior) return std::unexpected(prior.error());
  const auto population = object.find("population") ? object.number(Field::population) : defaultPopulation;
  if (!population) return std::unexpected(population.error());
  auto condition = object.name(Field::condition);
  if (!condition) return std::unexpected(condition.error());
  auto tests = readTests(object.find("tests"));
  if (!tests) return std::unexpected(tests.error());
  return object.checkAllRead().transform(
      [&] { return Scenario{Probability(*prior), std::move(*tests), *population, std::move(*condition)}; });
}

} // namespace

Expected<Scenario> readScenarioJson(std::string_view text) {
  if (text.size() > largestScenarioText)
    return failure(ErrorCode::tooLarge, say(Str::scenarioTooLarge, {countText(largestScenarioText)}));
  const Json json = Json::parse(text, nullptr, false);
  if (json.is_discarded()) return invalid(say(Str::notJson));
  auto object = asObject(json, "");
  return object ? readScenario(*object) : std::unexpected(object.error());
}

} // namespace bayeside
