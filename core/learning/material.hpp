#pragma once

#include <string>
#include <vector>

#include "core/learning/feature.hpp"
#include "core/network/network.hpp"
#include "core/study/recipe.hpp"

namespace bayeside {

inline constexpr std::size_t fewestToLearnFrom = 10;

// The columns to learn from.
struct Material {
  // The diagnosis comes first, if there is one.
  Features features{};
  bool hasDiagnosis = false;
  // A sentence for each column that is left out, or is not read as it stands.
  std::vector<std::string> notes{};
  // With each column named as the table spells it.
  Recipe recipe{};
};

// `diagnosis` may be null.
Job<Expected<Material>> gatherMaterial(FeatureStore& store, std::shared_ptr<const Feature> diagnosis, Recipe recipe);

// The network of the features, without states or tables, and with the arcs that the recipe requires. It names any
// cycle.
Expected<Network> requiredArcs(const Features& features, const Recipe& recipe);
// `nowhere` if none has that name.
std::size_t placeOf(const Features& features, const std::string& column);

} // namespace bayeside
