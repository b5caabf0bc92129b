#include "core/learning/selection.hpp"

#include <algorithm>

#include "core/learning/feature.hpp"

namespace bayeside {

std::vector<std::string> chosenFindings(const Study& study, const Cohort& cohort) {
  const auto& ticked = study.derivation.recipe.findings;
  std::vector<std::string> names;
  for (std::size_t column = 0; column < cohort.table().columns.size(); ++column) {
    const std::string& name = cohort.table().columns[column].name;
    const auto doubt = doubtAbout(name, cohort.profile(column));
    if (name != study.picks.reference && !(doubt && doubt->isFinal) &&
        (ticked ? std::ranges::contains(*ticked, name) : !doubt))
      names.push_back(name);
  }
  return names;
}

const Column* identifierIn(const Cohort& cohort) {
  const auto& columns = cohort.table().columns;
  for (std::size_t column = 0; column < columns.size(); ++column)
    if (isNamedAsSerial(columns[column].name) && doubtAbout(columns[column].name, cohort.profile(column)))
      return &columns[column];
  return nullptr;
}

void fit(Recipe& recipe, const Cohort& cohort) {
  const auto lacks = [&](const std::string& name) { return !cohort.find(name); };
  if (recipe.findings && std::ranges::any_of(*recipe.findings, lacks)) recipe.findings.reset();
  std::erase_if(recipe.arcs, [&](const ArcRule& arc) { return lacks(arc.from) || lacks(arc.to); });
  std::vector<Banding> bandings;
  for (std::size_t column = 0; column < cohort.table().columns.size(); ++column) {
    const std::string& name = cohort.table().columns[column].name;
    const auto known = std::ranges::find(recipe.bandings, name, &Banding::column);
    const bool isCut = known != recipe.bandings.end() && !known->cuts.empty();
    if (isCut ? cohort.profile(column).holdsNumbers() : needsBands(cohort.profile(column)))
      bandings.push_back(isCut ? *known : Banding{name, {}});
  }
  recipe.bandings = std::move(bandings);
}

} // namespace bayeside
