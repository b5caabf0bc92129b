#include "core/lessons/lessons_json.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "core/document/choices.hpp"
#include "core/document/json_object.hpp"
#include "core/explain/exhibit.hpp"
#include "core/learning/simulation.hpp"
#include "core/lessons/catalogue.hpp"
#include "core/lessons/practice_set.hpp"
#include "core/network/files/formats.hpp"

namespace bayeside {

namespace {

void addNetwork(Json& json, const Consultation& consultation) {
  const Network& network = *consultation.network;
  json["network"] = writeNetwork(network, NetworkFormat::bif);
  json["evidence"] = Json::object();
  for (const auto [node, state] : consultation.findings)
    json["evidence"][network[node].name] = network[node].states[state];
}

std::string answerRequest(JsonObject& request) {
  const Json* given = request.find("seed");
  const auto seed = readWhole(given && given->is_number_unsigned() ? given->dump() : "", largestSeed);
  if (!seed) request.fail("seed", seed.error());
  const auto kind = static_cast<QuestionKind>(request.choice("kind", kindWords).value_or(0));
  const auto phrasing = static_cast<Phrasing>(request.choice("wording", phrasingWords).value_or(0));
  request.finish();
  const Question question = seededQuestion(static_cast<std::uint32_t>(seed.value_or(0)), kind, phrasing);
  Json json;
  json["text"] = question.text;
  json["scenario"] = scenarioJson(question.document.scenario);
  json["hints"] = question.hints;
  json["slips"] = Json::object();
  if (question.numbers.empty()) {
    json["answer"] = decisionWords[question.rightChoice];
  } else if (question.numbers.size() > 1) {
    constexpr std::array keys{"tp", "fn", "fp", "tn"};
    for (std::size_t cell = 0; cell < keys.size(); ++cell) json["answer"][keys[cell]] = question.numbers[cell].answer;
  } else {
    json["answer"] = question.numbers.front().answer;
    json["tolerance"] = question.numbers.front().tolerance;
    for (const Slip& slip : question.numbers.front().slips) json["slips"][slip.name] = slip.value;
  }
  return json.dump();
}

} // namespace

std::string examplesJson() {
  Json all = Json::array();
  for (const Example& example : allExamples()) {
    Json& json = all.emplace_back();
    for (const auto& [key, member] : {std::pair{"id", &Example::id},
                                      {"idea", &Example::idea},
                                      {"title", &Example::title},
                                      {"vignette", &Example::vignette},
                                      {"notice", &Example::notice},
                                      {"source", &Example::source}})
      json[key] = example.*member;
    json["illustrative"] = example.illustrative;
    if (example.document.view == View::differential)
      json["differential"] = differentialJson(example.document.differential);
    else if (example.document.view == View::network) addNetwork(json, example.document.consultation);
    else if (example.document.study.usesExample) addNetwork(json, {exampleNetwork()});
    else if (example.document.view == View::data)
      json["scenario"] = scenarioJson(exhibitOf(example.document).subject.scenario());
    else json["scenario"] = scenarioJson(example.document.scenario);
  }
  return all.dump();
}

Expected<std::string> questionJson(std::string_view request) { return readJson(request, "", answerRequest); }

} // namespace bayeside
