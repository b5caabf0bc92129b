#include "core/learning/derivation.hpp"

#include <algorithm>
#include <cmath>

#include "core/learning/bands.hpp"
#include "core/learning/coding.hpp"
#include "core/learning/fitting.hpp"
#include "core/learning/structure.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

// Of structural EM: each draws the missing values from the network so far, and then finds arcs on them.
constexpr int roundsWithGaps = 4;

// Numbers from the lowest up and then words, so that the order of the rows does not matter.
bool comesBefore(const Level& a, const Level& b) {
  if (a.value.kind != b.value.kind) return a.value.kind < b.value.kind;
  return a.value.kind == CellValue::Kind::number ? a.value.number < b.value.number : a.key < b.key;
}

std::vector<std::string> statesOf(const Feature& feature, const Recipe& recipe, const PatientList& patients) {
  const auto banding = std::ranges::find(recipe.bandings, feature.name, &Banding::column);
  if (banding != recipe.bandings.end() && !banding->cuts.empty()) return bandNames(banding->cuts);
  if (needsBands(feature.profile)) return bandNames(automaticCuts(feature, patients));
  std::vector<char> isSeen(noCode + 1);
  for (const std::uint32_t patient : patients) isSeen[feature.codes[patient]] = 1;
  std::vector<std::string> states(feature.levels.size());
  for (std::size_t code = 0; const Level& level : feature.levels)
    if (isSeen[code++] != 0)
      states[static_cast<std::size_t>(std::ranges::count_if(
          feature.levels, [&](const Level& other) { return comesBefore(other, level); }))] = level.name;
  std::erase(states, "");
  return states;
}

// Nodes with their states and required arcs.
Job<Expected<Model>> outlineOf(const Material& material, const PatientList& patients) {
  Features features;
  std::vector<std::vector<std::string>> states;
  for (const auto& feature : material.features) {
    std::vector<std::string> names;
    if (material.hasDiagnosis && features.empty())
      for (const Level& level : feature->levels) names.push_back(level.name);
    else names = statesOf(*feature, material.recipe, patients);
    co_yield 0;
    if (names.size() < 2) continue;
    features.push_back(feature);
    states.push_back(std::move(names));
  }
  if (features.empty()) co_return invalid(say(Str::noFindingsToLearn, {""}));
  co_return requiredArcs(features, material.recipe).transform([&](Network network) {
    for (std::size_t node = 0; node < network.size(); ++node) network.edit(node).states = std::move(states[node]);
    return Model{std::move(network), std::move(features)};
  });
}

Expected<ArcLimits> limitsOf(const Model& model, const Recipe& recipe) {
  const Network& network = model.network;
  ArcLimits limits{Arcs(network.size()), Arcs(network.size()), parentsFirst(network)};
  for (std::size_t node = 0; node < network.size(); ++node) {
    auto entries = static_cast<double>(network[node].states.size());
    for (const std::size_t parent : network[node].parents) {
      limits.required[node] = toggled(limits.required[node], parent);
      entries *= static_cast<double>(network[parent].states.size());
    }
    if (entries > mostLearntEntries)
      return failure(ErrorCode::tooLarge,
                     say(Str::requiredTooMany, {network[node].name, countText(mostLearntEntries)}));
  }
  for (const ArcRule& arc : recipe.arcs) {
    const std::size_t from = placeOf(model.features, arc.from);
    const std::size_t to = placeOf(model.features, arc.to);
    if (!arc.isRequired && from != nowhere && to != nowhere) limits.forbidden[to].push_back(static_cast<char>(from));
  }
  return limits;
}

void setArcs(Network& network, const Arcs& arcs) {
  for (std::size_t node = 0; node < network.size(); ++node) {
    auto& parents = network.edit(node).parents;
    parents.clear();
    for (const char parent : arcs[node]) parents.push_back(nodeAt(parent));
  }
}

// The tables and the missing values in turn, each from the other.
Job<bool> redrawGaps(const Network& outline, const Records& records, Records& filled, Lottery& lottery) {
  std::vector<Code> row;
  std::vector<Code> drawn;
  for (const Records* counted : {&records, static_cast<const Records*>(&filled)}) {
    const Network network = co_await countTables(outline, *counted, 1);
    Completion completion(network);
    for (std::size_t patient = 0; patient < records.count; ++patient) {
      if (patient % patientsInSlice == 0) co_yield 0;
      records.copyRow(patient, row);
      if (!std::ranges::contains(row, noCode)) continue;
      filled.copyRow(patient, drawn);
      std::ranges::replace(drawn, noCode, Code{0});
      completion.redraw(row, drawn, lottery);
      for (std::size_t node = 0; node < row.size(); ++node) filled.columns[node][patient] = drawn[node];
    }
  }
  co_return true;
}

Job<bool> findArcs(Network& network, const Records& records, Structure structure, ArcLimits limits, double seed,
                   double starts) {
  std::vector<std::size_t> stateCounts;
  stateCounts.reserve(network.size());
  for (const auto& node : network.nodes) stateCounts.push_back(node->states.size());
  const double penalty = structure == Structure::search ? std::log(static_cast<double>(records.count)) / 2 : 0;
  Lottery lottery(seed);
  Records filled = records;
  const bool hasGaps = !records.isComplete();
  for (int roundsLeft = hasGaps ? roundsWithGaps : 1; roundsLeft-- > 0;) {
    if (hasGaps) co_await redrawGaps(network, records, filled, lottery);
    FamilyScores scores(filled, stateCounts, penalty);
    const auto tries = static_cast<std::size_t>(roundsLeft > 0 ? 1 : starts);
    if (structure == Structure::tree) setArcs(network, co_await treeArcs(scores));
    else setArcs(network, co_await searchArcs(scores, limits, tries, lottery));
  }
  co_return true;
}

} // namespace

Job<Expected<Model>> derive(const Material& material, Structure structure, const PatientList& patients, double starts) {
  auto model = co_await outlineOf(material, patients);
  if (!model) co_return model;
  Network& network = model->network;
  auto limits = structure == Structure::search ? limitsOf(*model, material.recipe) : ArcLimits{};
  if (!limits) co_return std::unexpected(std::move(limits.error()));
  if (structure != Structure::search) setArcs(network, naiveArcs(network.size()));
  double flags = 0;
  for (const auto& node : network.nodes) flags += static_cast<double>(node->states.size() + 1);
  if (auto fits = checkMemory(flags * static_cast<double>(patients.size())); !fits)
    co_return std::unexpected(std::move(fits.error()));
  const Records records = co_await recordsOf(network, model->features, patients);
  if (structure != Structure::naive && network.size() > 1)
    co_await findArcs(network, records, structure, std::move(*limits), material.recipe.seed, starts);
  auto fit = co_await fitTables(network, records, material.recipe.smoothing);
  co_return fit.transform([&](Fit& found) { return Model{std::move(found.network), std::move(model->features)}; });
}

} // namespace bayeside
