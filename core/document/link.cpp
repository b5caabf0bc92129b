#include "core/document/link.hpp"

#include <algorithm>

#include "core/document/link_reader.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr std::string_view pinPrefix = "pin.";

// The words of each choice, in the order of its enumeration.
constexpr auto resultWords = std::to_array<std::string_view>({"positive", "negative"});
constexpr auto splitWords = std::to_array<std::string_view>({"disease", "result"});
constexpr auto numberWords = std::to_array<std::string_view>({"counts", "probabilities"});
constexpr auto formWords = std::to_array<std::string_view>({"sens-spec", "errors", "lrs", "lr", "counts"});
constexpr auto switchWords = std::to_array<std::string_view>({"0", "1"});
constexpr auto viewWords = std::to_array<std::string_view>({"test"});

// Calls `visit` with the key, the words and the value of each display choice, for reading and writing alike.
void forEachChoice(auto& display, const auto& visit) {
  visit("form", formWords, display.form);
  visit("tree", splitWords, display.tree);
  visit("numbers", numberWords, display.treeNumbers);
  visit("icons", splitWords, display.icons);
  visit("working", switchWords, display.working);
}

Display defaultDisplay(const Scenario& scenario) { return {.form = formOf(scenario.tests.front().performance)}; }

std::string keyOf(std::string_view prefix, Field field) { return std::string(prefix).append(specOf(field).linkKey); }

void writeScenario(const Scenario& scenario, std::string_view prefix, std::vector<Parameter>& link) {
  const Test& test = scenario.tests.front();
  const auto add = [&](Field field, std::string value) { link.push_back({keyOf(prefix, field), std::move(value)}); };
  add(Field::prior, exactText(scenario.prior.value()));
  for (const Field field : fieldsOf(formOf(test.performance))) add(field, exactText(valueOf(test, field).value_or(0)));
  if (test.result == Result::negative) link.push_back({std::string(prefix) + "result", "negative"});
  if (scenario.population != defaultPopulation) add(Field::population, exactText(scenario.population));
  if (!scenario.condition.empty()) add(Field::condition, scenario.condition);
  if (!test.name.empty()) add(Field::testName, test.name);
}

void readPerformance(LinkReader& reader, std::string_view prefix, Performance& performance) {
  std::optional<std::string> givenBy;
  for (const Form form : allForms) {
    const auto fields = fieldsOf(form);
    const auto given = std::ranges::find_if(fields, [&](Field field) { return reader.has(keyOf(prefix, field)); });
    if (given == fields.end()) continue;
    const std::string key = keyOf(prefix, *given);
    if (givenBy) reader.fail(invalid(say(Str::twoForms, {*givenBy, key})).error());
    givenBy = key;

    std::vector<double> values;
    for (const Field field : fields) {
      if (const auto value = reader.number(keyOf(prefix, field), field)) values.push_back(*value);
      else reader.fail(invalid(say(Str::neededWith, {keyOf(prefix, field), key})).error());
    }
    if (values.size() < fields.size()) continue;
    if (const auto made = makePerformance(form, values)) performance = *made;
    else reader.fail(at(key, made.error()).error());
  }
}

// Whatever the link leaves out stays as it is in `scenario`.
Scenario readScenario(LinkReader& reader, std::string_view prefix, Scenario scenario) {
  Test& test = scenario.tests.front();
  if (const auto prior = reader.number(keyOf(prefix, Field::prior), Field::prior)) scenario.prior = Probability(*prior);
  readPerformance(reader, prefix, test.performance);
  test.result = static_cast<Result>(reader.choice(std::string(prefix) + "result", resultWords).value_or(0));
  scenario.population = reader.number(keyOf(prefix, Field::population), Field::population).value_or(defaultPopulation);
  scenario.condition = reader.name(keyOf(prefix, Field::condition));
  test.name = reader.name(keyOf(prefix, Field::testName));
  return scenario;
}

} // namespace

std::vector<Parameter> writeLink(const Document& document) {
  std::vector<Parameter> link;
  writeScenario(document.scenario, "", link);
  if (document.pinned) writeScenario(*document.pinned, pinPrefix, link);

  const auto choicesOf = [](const Display& display) {
    std::vector<Parameter> choices;
    forEachChoice(display, [&](const char* key, const auto& words, auto value) {
      choices.push_back({key, std::string(words[static_cast<std::size_t>(value)])});
    });
    return choices;
  };
  const auto defaults = choicesOf(defaultDisplay(document.scenario));
  for (const Parameter& choice : choicesOf(document.display))
    if (!std::ranges::contains(defaults, choice)) link.push_back(choice);
  return link;
}

Expected<Document> readLink(const std::vector<Parameter>& parameters) {
  if (parameters.size() > mostParameters)
    return failure(ErrorCode::tooLarge, say(Str::tooManyParameters, {countText(mostParameters)}));
  LinkReader reader(parameters);
  reader.version();
  reader.choice("view", viewWords);

  Document document = openingDocument();
  document.scenario = readScenario(reader, "", document.scenario);
  if (reader.hasKeyStartingWith(pinPrefix)) document.pinned = readScenario(reader, pinPrefix, document.scenario);
  document.display = defaultDisplay(document.scenario);
  forEachChoice(document.display, [&]<typename T>(const char* key, const auto& words, T& value) {
    if (const auto index = reader.choice(key, words)) value = static_cast<T>(*index);
  });

  if (const auto finished = reader.finish(); !finished) return std::unexpected(finished.error());
  return document;
}

} // namespace bayeside
