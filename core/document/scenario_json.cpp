#include "core/document/scenario_json.hpp"

#include "core/document/json_object.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

Expected<Performance> readValues(JsonObject& object, Form form, const std::string& path) {
  std::vector<double> values;
  for (const Field field : fieldsOf(form)) {
    const auto value = object.number(field);
    if (!value) return std::unexpected(value.error());
    values.push_back(*value);
  }
  const auto performance = makePerformance(form, values);
  return performance ? performance : at(path, performance.error());
}

std::optional<std::string_view> keyThatGives(JsonObject& test, Form form) {
  if (form == Form::counts) return test.find("counts") ? std::optional("counts") : std::nullopt;
  std::optional<std::string_view> key;
  for (const Field field : fieldsOf(form))
    if (test.find(specOf(field).jsonKey) && !key) key = specOf(field).jsonKey;
  return key;
}

Expected<Performance> readPerformance(JsonObject& test, const std::string& path) {
  std::optional<std::pair<Form, std::string_view>> given;
  for (const Form form : allForms) {
    const auto key = keyThatGives(test, form);
    if (key && given) return at(path, invalid(say(Str::twoForms, {given->second, *key})).error());
    if (key) given = {form, *key};
  }
  if (!given) return at(path, invalid(say(Str::noForm)).error());
  if (given->first != Form::counts) return readValues(test, given->first, path);

  auto counts = JsonObject::of(*test.find("counts"), test.pathTo("counts"));
  if (!counts) return std::unexpected(counts.error());
  const auto performance = readValues(*counts, Form::counts, test.pathTo("counts"));
  if (const auto known = counts->checkAllRead(); performance && !known) return std::unexpected(known.error());
  return performance;
}

Expected<Test> readTest(const Json& json, const std::string& path) {
  auto object = JsonObject::of(json, path);
  if (!object) return std::unexpected(object.error());
  if (const auto supported = object->refuse({"levels", "cost"}); !supported) return std::unexpected(supported.error());
  const auto performance = readPerformance(*object, path);
  if (!performance) return std::unexpected(performance.error());
  const auto name = object->name(Field::testName);
  if (!name) return std::unexpected(name.error());

  Test test{.performance = *performance, .name = *name};
  const auto result = object->choice("result", resultWords);
  if (!result) return std::unexpected(result.error());
  test.result = result->transform([](std::size_t index) { return static_cast<Result>(index); });
  return object->checkAllRead().transform([&] { return std::move(test); });
}

Expected<std::vector<Test>> readTests(const Json* json, const std::string& path) {
  if (!json || !json->is_array()) return at(path, invalid(say(Str::listExpected)).error());
  if (json->size() > mostTests) return at(path, {ErrorCode::tooLarge, say(Str::tooManyTests, {countText(mostTests)})});
  std::vector<Test> tests;
  for (const Json& item : *json) {
    auto test = readTest(item, path + "[" + std::to_string(tests.size()) + "]");
    if (!test) return std::unexpected(test.error());
    tests.push_back(std::move(*test));
  }
  return tests;
}

} // namespace

Expected<Scenario> readScenario(const Json& json, const std::string& path) {
  auto object = JsonObject::of(json, path);
  if (!object) return std::unexpected(object.error());
  const auto supported = object->version().and_then([&] { return object->refuse({"thresholds", "dependence"}); });
  if (!supported) return std::unexpected(supported.error());

  const auto prior = object->number(Field::prior);
  if (!prior) return std::unexpected(prior.error());
  const auto population = object->find("population") ? object->number(Field::population) : defaultPopulation;
  if (!population) return std::unexpected(population.error());
  auto condition = object->name(Field::condition);
  if (!condition) return std::unexpected(condition.error());
  auto tests = readTests(object->find("tests"), object->pathTo("tests"));
  if (!tests) return std::unexpected(tests.error());
  return object->checkAllRead().transform(
      [&] { return Scenario{Probability(*prior), std::move(*tests), *population, std::move(*condition)}; });
}

Expected<Scenario> readScenarioJson(std::string_view text) {
  return parseJson(text).and_then([](const Json& json) { return readScenario(json, ""); });
}

} // namespace bayeside
