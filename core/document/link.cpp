#include "core/document/link.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/document/choices.hpp"
#include "core/document/json_object.hpp"
#include "core/document/link_reader.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

constexpr std::string_view pinPrefix = "pin.";

std::string keyOf(std::string_view prefix, Field field) { return std::string(prefix).append(specOf(field).linkKey); }

void writeScenario(const Scenario& scenario, std::string_view prefix, std::vector<Parameter>& link) {
  const Test& test = scenario.tests.front();
  // One test has keys that can be written by hand. Anything more is the JSON that a file would hold.
  if (needsWorkup(scenario) || !test.result || test.optimistic || !test.source.empty() ||
      scenario.priorSpread.index() != 0) {
    link.push_back({std::string(prefix) + "scenario", scenarioJson(scenario).dump()});
    return;
  }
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

template <typename T> bool readJsonAt(LinkReader& reader, const std::string& key, T (*read)(JsonObject&), T& value) {
  const auto parameter = reader.take(key);
  if (!parameter) return false;
  if (auto content = readJson(parameter->value, "", read)) value = std::move(*content);
  else reader.fail(at(key, content.error()).error());
  return true;
}

// Whatever the link leaves out stays as it is in `scenario`.
Scenario readScenario(LinkReader& reader, std::string_view prefix, Scenario scenario) {
  if (readJsonAt(reader, std::string(prefix) + "scenario", readPageScenario, scenario)) return scenario;
  scenario = {.prior = scenario.prior, .tests = {{scenario.tests.front().performance}}};
  Test& test = scenario.tests.front();
  if (const auto prior = reader.number(keyOf(prefix, Field::prior), Field::prior)) scenario.prior = Probability(*prior);
  readPerformance(reader, prefix, test.performance);
  test.result = static_cast<Result>(reader.choice(std::string(prefix) + "result", resultWords).value_or(0));
  scenario.population = reader.number(keyOf(prefix, Field::population), Field::population).value_or(defaultPopulation);
  scenario.condition = reader.name(keyOf(prefix, Field::condition));
  test.name = reader.name(keyOf(prefix, Field::testName));
  return scenario;
}

Embed readEmbed(LinkReader& reader) {
  Embed embed;
  for (const EmbedOption option : allEmbedOptions) {
    const EmbedSpec& spec = specOf(option);
    if (spec.kind == EmbedSpec::Kind::text) embed.title = reader.name(spec.key);
    else if (spec.kind == EmbedSpec::Kind::several)
      embed[option] = reader.several(spec.key, spec.words).value_or(embed[option]);
    else embed[option] = static_cast<unsigned>(reader.choice(spec.key, spec.words).value_or(0));
  }
  return embed;
}

} // namespace

std::vector<Parameter> writeLink(const Document& document, const Embed& embed) {
  std::vector<Parameter> link;
  if (document.view != View::test || needsWorkup(document.scenario) || holdsDifferential(document) ||
      holdsStudy(document) || holdsNetwork(document))
    link.push_back({"view", std::string(viewWords[std::to_underlying(document.view)])});
  writeScenario(document.scenario, "", link);
  if (document.pinned) writeScenario(*document.pinned, pinPrefix, link);

  if (document.workbench != Workbench{}) link.push_back({"workbench", workbenchJson(document.workbench).dump()});
  if (holdsDifferential(document)) link.push_back({"differential", differentialJson(document.differential).dump()});
  if (holdsStudy(document)) link.push_back({"study", studyJson(document.study).dump()});
  if (holdsNetwork(document) && fitsInLink(*document.consultation.network))
    link.push_back({"network", consultationJson(document.consultation).dump()});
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
  std::ranges::move(writeEmbed(embed), std::back_inserter(link));
  return link;
}

std::vector<Parameter> writeEmbed(const Embed& embed) {
  std::vector<Parameter> link;
  for (const EmbedOption option : allEmbedOptions)
    if (std::string text = textOf(embed, option); text != textOf({}, option))
      link.push_back({std::string(specOf(option).key), std::move(text)});
  return link;
}

Expected<LinkContent> readLink(const std::vector<Parameter>& parameters, const Document& otherwise) {
  if (parameters.size() > mostParameters)
    return failure(ErrorCode::tooLarge, say(Str::tooManyParameters, {countText(mostParameters)}));
  LinkReader reader(parameters);
  reader.version();
  Embed embed = readEmbed(reader);
  if (!reader.hasKeyStartingWith(""))
    return reader.finish().transform([&] { return LinkContent{otherwise, std::move(embed)}; });
  const auto view = reader.choice("view", viewWords);

  Document document = openingDocument();
  document.scenario = readScenario(reader, "", document.scenario);
  if (reader.hasKeyStartingWith(pinPrefix)) document.pinned = readScenario(reader, pinPrefix, document.scenario);
  readJsonAt(reader, "workbench", readWorkbench, document.workbench);
  if (needsWorkup(document.scenario)) document.view = View::workup;
  if (readJsonAt(reader, "differential", readDifferential, document.differential)) document.view = View::differential;
  const bool hasStudy = readJsonAt(reader, "study", readStudy, document.study);
  if (hasStudy) document.view = View::data;
  if (readJsonAt(reader, "network", readConsultation, document.consultation)) document.view = View::network;
  if (view) document.view = static_cast<View>(*view);
  // So that view=data&tp=… can be written by hand.
  if (const auto* counted = std::get_if<StudyCounts>(&document.test().performance);
      counted && !hasStudy && document.view == View::data) {
    document.study.counts = counted->counts;
    document.study.name = shortened(document.test().name, longestListedName);
  }
  document.display = defaultDisplay(document.scenario);
  forEachChoice(document.display, [&]<typename T>(const char* key, const auto& words, T& value) {
    if (const auto index = reader.choice(key, words)) value = static_cast<T>(*index);
  });
  return reader.finish().transform([&] { return LinkContent{std::move(document), std::move(embed)}; });
}

} // namespace bayeside
