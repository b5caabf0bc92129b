#include "core/document/scenario_json.hpp"

#include <algorithm>

#include "core/diagnosis/ties.hpp"
#include "core/document/json_object.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

Performance readValues(JsonObject& object, Form form) {
  std::vector<double> values;
  for (const Field field : fieldsOf(form)) values.push_back(object.number(field));
  auto performance = makePerformance(form, values);
  if (!performance) object.fail("", performance.error());
  return std::move(performance).value_or(Performance());
}

Bands readBands(JsonObject& test) {
  Bands banded;
  for (JsonObject& level : test.objects("levels", mostBands)) {
    if (banded.bands.empty()) banded.byRatio = level.find(specOf(Field::bandRatio).jsonKey) != nullptr;
    Band& band = banded.bands.emplace_back(level.text(Field::bandName));
    if (banded.byRatio) {
      band.ratio = {level.number(Field::bandRatio)};
    } else {
      band.sick = level.number(Field::bandSick);
      band.well = level.number(Field::bandWell);
    }
    level.finish();
  }
  if (banded.bands.size() < 2) test.fail("levels", say(Str::twoBandsNeeded));
  return banded;
}

std::optional<std::string_view> keyThatGives(JsonObject& test, Form form) {
  if (form >= Form::counts) {
    const std::string_view key = form == Form::counts ? "counts" : "levels";
    return test.find(key) ? std::optional(key) : std::nullopt;
  }
  std::optional<std::string_view> key;
  for (const Field field : fieldsOf(form))
    if (test.find(specOf(field).jsonKey) && !key) key = specOf(field).jsonKey;
  return key;
}

Performance readPerformance(JsonObject& test) {
  std::optional<std::pair<Form, std::string_view>> given;
  for (const Form form :
       {Form::accuracy, Form::errorRates, Form::ratios, Form::singleRatio, Form::counts, Form::bands}) {
    const auto key = keyThatGives(test, form);
    if (key && given) test.fail("", say(Str::twoForms, {given->second, *key}));
    if (key) given = {form, *key};
  }
  if (!given) {
    test.fail("", say(Str::noForm));
    return {};
  }
  if (given->first == Form::bands) return readBands(test);
  auto counts = test.object("counts");
  if (!counts) return readValues(test, given->first);
  Performance performance = readValues(*counts, Form::counts);
  counts->finish();
  return performance;
}

// A band is known by its name, or by its place where the name does not tell it from the others.
std::optional<std::size_t> readBandResult(JsonObject& object, const Bands& banded) {
  const Json* json = object.find("result");
  if (json && json->is_number_unsigned() && json->get<std::uint64_t>() < banded.bands.size())
    return json->get<std::size_t>();
  std::vector<std::string_view> names;
  names.reserve(banded.bands.size());
  for (const Band& band : banded.bands) names.emplace_back(band.name);
  const auto index = object.choice("result", names);
  if (index && std::ranges::count(names, names[*index]) > 1)
    object.fail("result", say(Str::givenTwice, {names[*index]}));
  return index;
}

Test readTest(JsonObject& object) {
  Test test{.performance = readPerformance(object),
            .name = object.text(Field::testName),
            .cost = object.numberIfAny(Field::cost),
            .optimistic = object.choice("optimistic", switchWords) == 1U,
            .source = object.find("source") ? object.prose("source") : ""};
  const auto* banded = std::get_if<Bands>(&test.performance);
  if (const auto index = banded ? readBandResult(object, *banded) : object.choice("result", resultWords))
    test.result = static_cast<Result>(*index);
  object.finish();
  return test;
}

void readPrior(JsonObject& object, Scenario& scenario) {
  auto counts = object.object("priorCounts");
  if (!counts) scenario.prior = Probability(object.number(Field::prior));
  if (counts) {
    const PriorCounts given{counts->number(Field::classSick), counts->number(Field::classTotal)};
    counts->finish();
    if (given.sick > given.total)
      counts->fail("", say(Str::moreSickThanAll, {countText(given.sick), countText(given.total)}));
    const double share = std::min(1.0, given.sick / given.total);
    if (!nearlyEqual(object.numberIfAny(Field::prior).value_or(share), share))
      object.fail("prior", say(Str::priorIsNotItsCounts));
    scenario.prior = Probability(share);
    scenario.priorSpread = given;
  }
  if (auto range = object.object("priorRange")) {
    if (counts) object.fail("priorRange", say(Str::rangeAndCounts));
    scenario.priorSpread =
        Interval{Probability(range->number(Field::rangeLow)), Probability(range->number(Field::rangeHigh))};
    range->finish();
  }
}

void readThresholds(JsonObject& object, Scenario& scenario) {
  if (object.find("benefit") || object.find("harm"))
    scenario.thresholds = Stakes{object.number(Field::benefit), object.number(Field::harm),
                                 object.numberIfAny(Field::testHarm).value_or(0)};
  else scenario.thresholds = Thresholds{object.number(Field::testThreshold), object.number(Field::treatThreshold)};
  object.finish();
}

void tie(JsonObject& object, Scenario& scenario, std::size_t test, Tie tie) {
  const bool isFree =
      !scenario.tests[test].tie && !partnerOf(scenario, test) && canTie(scenario, test, tie.kind, tie.other);
  if (isFree) scenario.tests[test].tie = tie;
  else object.fail("tests", say(Str::tiedTwice));
}

void readTies(JsonObject& object, Scenario& scenario) {
  for (JsonObject& pair : object.objects("dependence", mostTests)) {
    const auto tests = pair.places("tests", scenario.tests.size());
    if (tests.size() != 2) pair.fail("tests", say(Str::twoTestsNeeded));
    const ByStatus covariance{pair.number(Field::covarianceSick), pair.number(Field::covarianceWell)};
    if (tests.size() == 2) tie(pair, scenario, tests[1], {Tie::Kind::covaries, tests[0], covariance});
    pair.finish();
  }
  for (JsonObject& group : object.objects("groups", mostTests)) {
    const auto tests = group.places("tests", scenario.tests.size());
    if (tests.size() < 2) group.fail("tests", say(Str::groupNeedsTwo));
    for (std::size_t member = 1; member < tests.size(); ++member)
      tie(group, scenario, tests[member], {Tie::Kind::countsAsOne, tests[0]});
    group.finish();
  }
}

void writeBands(Json& json, const Test& test, const Bands& banded) {
  for (const Band& band : banded.bands) {
    Json& level = json["levels"].emplace_back(Json::object());
    put(level, Field::bandName, band.name);
    if (banded.byRatio) {
      put(level, Field::bandRatio, band.ratio.value);
    } else {
      put(level, Field::bandSick, band.sick);
      put(level, Field::bandWell, band.well);
    }
  }
  if (!test.result) return;
  const std::size_t index = std::to_underlying(*test.result);
  const std::string& name = banded.bands[index].name;
  json["result"] = name.empty() || std::ranges::count(banded.bands, name, &Band::name) > 1 ? Json(index) : Json(name);
}

Json testJson(const Test& test) {
  Json json = Json::object();
  put(json, Field::testName, test.name);
  if (const auto* banded = std::get_if<Bands>(&test.performance)) {
    writeBands(json, test, *banded);
  } else {
    const Form form = formOf(test.performance);
    Json& values = form == Form::counts ? json["counts"] : json;
    for (const Field field : fieldsOf(form)) put(values, field, valueOf(test, field));
    if (test.result) json["result"] = resultWords[std::to_underlying(*test.result)];
  }
  put(json, Field::cost, test.cost);
  if (test.optimistic) json["optimistic"] = true;
  if (!test.source.empty()) json["source"] = test.source;
  return json;
}

void writeTies(Json& json, const Scenario& scenario) {
  const auto add = [&](const char* key, std::size_t first, const std::vector<std::size_t>& rest) -> Json& {
    Json& entry = json[key].emplace_back(Json::object());
    entry["tests"].push_back(first);
    for (const std::size_t test : rest) entry["tests"].push_back(test);
    return entry;
  };
  for (std::size_t test = 0; test < scenario.tests.size(); ++test) {
    if (const auto group = groupOf(scenario, test); !group.empty()) add("groups", test, group);
    if (const auto& tie = scenario.tests[test].tie; tie && tie->kind == Tie::Kind::covaries) {
      Json& pair = add("dependence", tie->other, {test});
      put(pair, Field::covarianceSick, tie->covariance.sick);
      put(pair, Field::covarianceWell, tie->covariance.well);
    }
  }
}

} // namespace

Scenario readScenario(JsonObject& object) {
  object.version();
  Scenario scenario;
  readPrior(object, scenario);
  scenario.population = object.numberIfAny(Field::population).value_or(defaultPopulation);
  scenario.condition = object.text(Field::condition);
  if (!object.find("tests")) object.fail("tests", say(Str::listExpected));
  for (JsonObject& test : object.objects("tests", mostTests)) scenario.tests.push_back(readTest(test));
  if (auto thresholds = object.object("thresholds")) readThresholds(*thresholds, scenario);
  readTies(object, scenario);
  object.finish();
  return scenario;
}

Json scenarioJson(const Scenario& scenario) {
  Json json = Json::object();
  put(json, Field::condition, scenario.condition);
  put(json, Field::prior, scenario.prior.value());
  if (const auto* counts = std::get_if<PriorCounts>(&scenario.priorSpread)) {
    put(json["priorCounts"], Field::classSick, counts->sick);
    put(json["priorCounts"], Field::classTotal, counts->total);
  } else if (const auto* range = std::get_if<Interval>(&scenario.priorSpread)) {
    put(json["priorRange"], Field::rangeLow, range->low.value());
    put(json["priorRange"], Field::rangeHigh, range->high.value());
  }
  put(json, Field::population, scenario.population);
  for (const Test& test : scenario.tests) json["tests"].push_back(testJson(test));
  if (const auto* typed = std::get_if<Thresholds>(&scenario.thresholds)) {
    put(json["thresholds"], Field::testThreshold, typed->test);
    put(json["thresholds"], Field::treatThreshold, typed->treat);
  } else if (const auto* stakes = std::get_if<Stakes>(&scenario.thresholds)) {
    put(json["thresholds"], Field::benefit, stakes->benefit);
    put(json["thresholds"], Field::harm, stakes->harm);
    put(json["thresholds"], Field::testHarm, stakes->testHarm);
  }
  writeTies(json, scenario);
  return json;
}

Expected<Scenario> readScenarioJson(std::string_view text) { return readJson(text, "", readScenario); }

} // namespace bayeside
