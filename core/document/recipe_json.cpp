#include "core/base/unicode.hpp"
#include "core/document/json_object.hpp"
#include "core/learning/bands.hpp"

namespace bayeside {
namespace {

constexpr auto schemeWords = std::to_array<std::string_view>({"cross-validation", "hold-out", "second-file"});

void readBandings(JsonObject& object, Recipe& recipe) {
  const Json* all = object.find("bands");
  if (!all) return;
  if (!all->is_object()) {
    object.fail("bands", say(Str::objectExpected));
    return;
  }
  for (const auto& [column, json] : all->get_ref<const Json::object_t&>()) {
    const auto cuts = checkCuts(object.numbersIn(json, "bands", {-1e300, 1e300}));
    if (cuts) recipe.bandings.push_back({column, *cuts});
    else object.fail("bands", at(shortened(column, longestColumnName), cuts.error()).error().message);
  }
}

const char* keyOf(bool isRequired) { return isRequired ? "required" : "forbidden"; }

void readArcs(JsonObject& object, Recipe& recipe, bool areRequired) {
  const Json* all = object.list(keyOf(areRequired), mostArcRules);
  for (std::size_t index = 0; all && index < all->size(); ++index) {
    const Json& arc = (*all)[index];
    if (arc.is_array() && arc.size() == 2 && arc[0].is_string() && arc[1].is_string())
      recipe.arcs.push_back({printable(arc[0].get<std::string>()), printable(arc[1].get<std::string>()), areRequired});
    else object.fail(keyOf(areRequired), say(Str::arcExpected));
  }
}

void forEachRecipeNumber(auto& recipe, const auto& visit) {
  visit("smoothing", Bounds{0, mostSmoothing}, recipe.smoothing, Recipe{}.smoothing);
  visit("seed", Bounds{0, largestLearningSeed, true}, recipe.seed, Recipe{}.seed);
  visit("starts", Bounds{1, 1000, true}, recipe.starts, Recipe{}.starts);
}

Json listOf(const std::vector<std::string>& names) { return names; }

} // namespace

Recipe readRecipe(JsonObject& object) {
  Recipe recipe;
  if (object.find("findings")) recipe.findings = object.proseList("findings", mostColumns);
  readBandings(object, recipe);
  for (const bool areRequired : {true, false}) readArcs(object, recipe, areRequired);
  forEachRecipeNumber(recipe, [&](const char* key, Bounds bounds, double& value, double usual) {
    value = object.numberWithin(key, bounds).value_or(usual);
  });
  return recipe;
}

Protocol readProtocol(JsonObject& object) {
  Protocol protocol;
  if (object.find("candidates")) protocol.candidates = 0;
  for (const std::string& word : object.proseList("candidates", structureCount)) {
    if (const auto index = indexOf(word, structureWords)) protocol.candidates |= 1U << *index;
    else object.fail("candidates", index.error());
  }
  protocol.scheme = static_cast<Scheme>(object.choice("method", schemeWords).value_or(0));
  protocol.folds = object.numberWithin("folds", {2, 20, true}).value_or(protocol.folds);
  protocol.heldOut = object.numberWithin("heldOut", {0.1, 0.7}).value_or(protocol.heldOut);
  // A risk of exactly 0 or 1 could meet a patient who contradicts it.
  object.numberWithin("smoothing", {1e-6, mostSmoothing});
  return protocol;
}

Derivation readDerivation(JsonObject& object) {
  Derivation derivation{object.choice("on", switchWords) != 0U, readRecipe(object), readProtocol(object)};
  if (const auto risk = object.numberIfAny(Field::lowRisk))
    derivation.lowRisk = {{*risk}, object.choice("prespecified", switchWords) == 1U};
  derivation.showsApparent = object.choice("apparent", switchWords) == 1U;
  object.finish();
  return derivation;
}

Json derivationJson(const Derivation& derivation) {
  const auto& [isOn, recipe, protocol, lowRisk, showsApparent] = derivation;
  Json json = Json::object();
  if (!isOn) json["on"] = false;
  if (recipe.findings) json["findings"] = *recipe.findings;
  for (const auto& [column, cuts] : recipe.bandings)
    for (const double cut : cuts) json["bands"][column].push_back(numberJson(cut));
  for (const auto& [from, to, isRequired] : recipe.arcs) json[keyOf(isRequired)].push_back(listOf({from, to}));
  forEachRecipeNumber(recipe, [&](const char* key, Bounds, double value, double usual) {
    if (value != usual) json[key] = numberJson(value);
  });
  if (protocol != Protocol{}) {
    std::vector<std::string> candidates;
    for (std::size_t index = 0; index < structureCount; ++index)
      if (protocol.tries(static_cast<Structure>(index))) candidates.emplace_back(structureWords[index]);
    json["candidates"] = candidates;
    json["method"] = schemeWords[std::to_underlying(protocol.scheme)];
    json["folds"] = numberJson(protocol.folds);
    json["heldOut"] = protocol.heldOut;
  }
  for (const double risk : lowRisk.values) put(json, Field::lowRisk, risk);
  if (lowRisk.prespecified) json["prespecified"] = true;
  if (showsApparent) json["apparent"] = true;
  return json;
}

} // namespace bayeside
