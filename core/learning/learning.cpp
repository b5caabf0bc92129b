#include "core/learning/learning.hpp"

#include <cmath>

#include "core/learning/coding.hpp"
#include "core/learning/derivation.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

Expected<std::shared_ptr<const Feature>> diagnosisIn(FeatureStore& store, const LearningRequest& request) {
  if (request.diagnosis.empty())
    return request.structure == Structure::search ? Expected<std::shared_ptr<const Feature>>()
                                                  : invalid(say(Str::structureNeedsDiagnosis));
  const auto column = store.table().columnNamed(request.diagnosis);
  if (!column) return std::unexpected(column.error());
  auto feature = store.read(*column).finish();
  if (feature->profile.holdsCategories()) return feature;
  return invalid(say(Str::diagnosisNeedsValues, {feature->name, countText(mostLevels)}));
}

} // namespace

Expected<Learnt> learnNetwork(const PatientTable& table, const LearningRequest& request) {
  if (table.rowCount < fewestToLearnFrom)
    return invalid(say(Str::tooFewToLearn, {request.diagnosis.empty() ? table.columns.front().name : request.diagnosis,
                                            countText(table.rowCount), countText(fewestToLearnFrom)}));
  FeatureStore store(table);
  const auto diagnosis = diagnosisIn(store, request);
  if (!diagnosis) return at("diagnosis", diagnosis.error());
  return gatherMaterial(store, *diagnosis, request.recipe).finish().and_then([&](const Material& material) {
    return derive(material, request.structure, everyoneIn(table), request.recipe.starts)
        .finish()
        .transform([&](Model model) { return Learnt{std::move(model.network), material.notes}; });
  });
}

Expected<Fit> fitNetwork(const Network& network, const PatientTable& table, double smoothing) {
  FeatureStore store(table);
  const PatientList everyone = everyoneIn(table);
  return featuresFor(network, store).finish().and_then([&](const Features& features) {
    return checkMatch(network, features, table, everyone).finish().and_then([&] {
      return fitTables(network, recordsOf(network, features, everyone).finish(), smoothing).finish();
    });
  });
}

Expected<double> bicOf(const Network& network, const PatientTable& table) {
  return fitNetwork(network, table, 0).transform([&](const Fit& fit) {
    std::size_t free = 0;
    for (const auto& node : network.nodes) free += node->table->size() - node->rowCount();
    return fit.logLikelihood - (static_cast<double>(free) / 2 * std::log(static_cast<double>(table.rowCount)));
  });
}

} // namespace bayeside
