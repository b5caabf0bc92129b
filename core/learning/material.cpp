#include "core/learning/material.hpp"

#include <algorithm>

#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

// Gives each column the name that the table has for it.
Expected<void> respell(Recipe& recipe, const PatientTable& table) {
  std::vector<std::string*> names;
  if (recipe.findings)
    for (std::string& name : *recipe.findings) names.push_back(&name);
  for (Banding& banding : recipe.bandings) names.push_back(&banding.column);
  for (ArcRule& arc : recipe.arcs) names.insert(names.end(), {&arc.from, &arc.to});
  for (std::string* name : names) {
    const auto column = table.columnNamed(*name);
    if (!column) return std::unexpected(column.error());
    *name = table.columns[*column].name;
  }
  return {};
}

// That each of its values goes with one diagnosis only, as in a copy of it or a grade of the disease.
bool givesAway(const Feature& feature, const Feature& diagnosis) {
  if (feature.levels.empty() || needsBands(feature.profile)) return false;
  std::vector<Code> diagnoses(feature.levels.size(), noCode);
  std::size_t patients = 0;
  for (std::size_t patient = 0; patient < feature.codes.size(); ++patient) {
    const Code level = feature.codes[patient];
    const Code truth = diagnosis.codes[patient];
    if (level == noCode || truth == noCode) continue;
    if (const Code before = std::exchange(diagnoses[level], truth); before != noCode && before != truth) return false;
    ++patients;
  }
  std::erase(diagnoses, noCode);
  return patients >= 4 * feature.levels.size() &&
         std::ranges::count(diagnoses, diagnoses.front()) < std::ssize(diagnoses);
}

Expected<void> admit(Material& material, std::shared_ptr<const Feature> feature, const PatientTable& table) {
  const Recipe& recipe = material.recipe;
  const auto banding = std::ranges::find(recipe.bandings, feature->name, &Banding::column);
  if (banding != recipe.bandings.end() && !banding->cuts.empty() && !feature->profile.holdsNumbers())
    return invalid(say(Str::bandsNeedNumbers, {feature->name}));
  auto doubt = doubtAbout(feature->name, feature->profile);
  if (doubt && doubt->reason == Str::columnHasWords) {
    doubt.reset();
    if (const auto& word = feature->word) {
      const std::string row = countText(table.fileRowOf(word->firstPatient));
      if (!recipe.findings) return invalid(say(Str::wordNeedsConsent, {feature->name, word->name, row}));
      material.notes.push_back(say(Str::wordIsMissing, {feature->name, word->name, row}));
    }
  }
  if (doubt && (doubt->isFinal || !recipe.findings)) material.notes.push_back(say(doubt->reason, {feature->name}));
  else if (material.hasDiagnosis && givesAway(*feature, *material.features.front()))
    material.notes.push_back(say(Str::columnGivesAway, {feature->name, material.features.front()->name}));
  else material.features.push_back(std::move(feature));
  if (material.features.size() <= mostLearntColumns) return {};
  return failure(ErrorCode::tooLarge, say(Str::tooManyToLearn, {countText(mostLearntColumns)}));
}

Expected<void> checkMaterial(const Material& material) {
  if (material.features.size() < (material.hasDiagnosis ? 2U : 1U))
    return invalid(say(Str::noFindingsToLearn, {material.notes.empty() ? "" : material.notes.front()}));
  const auto& arcs = material.recipe.arcs;
  for (const ArcRule& arc : arcs) {
    if (!arc.isRequired) continue;
    for (const std::string& end : {arc.from, arc.to})
      if (placeOf(material.features, end) == nowhere) return invalid(say(Str::arcNeedsColumn, {arc.from, arc.to, end}));
    if (std::ranges::contains(arcs, ArcRule{arc.from, arc.to, false}))
      return invalid(say(Str::arcRequiredAndForbidden, {arc.from, arc.to}));
  }
  return requiredArcs(material.features, material.recipe).transform([](const Network&) {});
}

} // namespace

std::size_t placeOf(const Features& features, const std::string& column) {
  const auto found = std::ranges::find(features, column, &Feature::name);
  return found == features.end() ? nowhere : static_cast<std::size_t>(found - features.begin());
}

Expected<Network> requiredArcs(const Features& features, const Recipe& recipe) {
  Network network;
  for (const auto& feature : features) network.nodes.emplace_back(Variable{feature->name});
  for (const ArcRule& arc : recipe.arcs) {
    const std::size_t from = placeOf(features, arc.from);
    const std::size_t to = placeOf(features, arc.to);
    if (!arc.isRequired || from == nowhere || to == nowhere || std::ranges::contains(network[to].parents, from))
      continue;
    if (const auto back = pathBetween(network, to, from); !back.empty())
      return invalid(say(Str::requiredCycle, {cycleText(network, back)}));
    network.edit(to).parents.push_back(from);
  }
  return network;
}

Job<Expected<Material>> gatherMaterial(FeatureStore& store, std::shared_ptr<const Feature> diagnosis, Recipe recipe) {
  const PatientTable& table = store.table();
  if (auto known = respell(recipe, table); !known) co_return std::unexpected(std::move(known.error()));
  Material material{.hasDiagnosis = diagnosis != nullptr, .recipe = std::move(recipe)};
  if (diagnosis) material.features.push_back(diagnosis);
  const auto& findings = material.recipe.findings;
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    const std::string& name = table.columns[column].name;
    if ((diagnosis && name == diagnosis->name) || (findings && !std::ranges::contains(*findings, name))) continue;
    auto feature = co_await store.read(column);
    if (auto fits = admit(material, std::move(feature), table); !fits)
      co_return std::unexpected(std::move(fits.error()));
  }
  co_return checkMaterial(material).transform([&] { return std::move(material); });
}

} // namespace bayeside
