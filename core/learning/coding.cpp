#include "core/learning/coding.hpp"

#include <algorithm>
#include <numeric>

#include "core/base/unicode.hpp"
#include "core/diagnosis/scenario.hpp"
#include "core/learning/bands.hpp"
#include "core/probability/wording.hpp"
#include "core/study/suggestions.hpp"

namespace bayeside {
namespace {

Code bandOf(const std::vector<double>& cuts, double number) {
  if (std::isnan(number)) return noCode;
  Code band = 0;
  for (const double cut : cuts) band += number >= cut ? 1 : 0;
  return band;
}

// Lets 1 and 0 stand for yes and no.
Code stateMeaning(const std::vector<Level>& states, const Level& level) {
  if (states.size() != 2 || !meaningOf(states[0]) || !meaningOf(states[1]) || !meaningOf(level) ||
      meaningOf(states[0]) == meaningOf(states[1]))
    return noCode;
  return meaningOf(states[0]) == meaningOf(level) ? 0 : 1;
}

} // namespace

std::vector<Code> statesOfLevels(const Variable& variable, const Feature& feature) {
  const std::vector<double> cuts = cutsIn(variable.states);
  std::vector<Level> states;
  states.reserve(variable.states.size());
  for (const std::string& state : variable.states) states.push_back({levelKey(state, '.'), state, {}});
  std::vector<Code> codes;
  for (const Level& level : feature.levels) {
    auto state = std::ranges::find(states, level.name, &Level::name);
    if (state == states.end()) state = std::ranges::find(states, level.key, &Level::key);
    if (state != states.end()) codes.push_back(static_cast<Code>(state - states.begin()));
    else if (!cuts.empty()) codes.push_back(bandOf(cuts, feature.levelNumbers[codes.size()]));
    else codes.push_back(feature.levels.size() == 2 ? stateMeaning(states, level) : noCode);
  }
  return codes;
}

Expected<std::size_t> columnFor(const Variable& variable, const PatientTable& table) {
  const auto column = table.columnNamed(variable.name);
  return column || variable.label.empty() ? column : table.columnNamed(variable.label);
}

Job<Expected<Features>> featuresFor(const Network& network, FeatureStore& store, std::size_t skipped) {
  Features features(network.size());
  for (std::size_t node = 0; node < network.size(); ++node) {
    if (network[node].states.size() >= noCode)
      co_return failure(ErrorCode::tooLarge,
                        say(Str::tooManyStatesToLearn, {nodeName(network, node), countText(noCode - 1)}));
    if (node == skipped) continue;
    const auto column = columnFor(network[node], store.table());
    if (!column) co_return invalid(say(Str::nodeNeedsColumn, {column.error().message}));
    features[node] = co_await store.read(*column, network[node].states.size());
  }
  co_return features;
}

std::optional<std::string> strayIn(const Variable& variable, const Feature& feature, const PatientTable& table,
                                   const PatientList& patients, Str complaint) {
  const auto complain = [&](const std::string& value, std::size_t patient) {
    return say(complaint, {feature.name, shortened(value, longestNameShown), countText(table.fileRowOf(patient)),
                           shortened(listText(variable.states, 8), 200)});
  };
  if (feature.levels.empty()) {
    const Profile& profile = feature.profile;
    if (cutsIn(variable.states).empty() && (feature.word || profile.count(CellValue::Kind::number) > 0))
      return say(Str::columnHasManyValues, {feature.name, shortened(listText(variable.states, 8), 200)});
    return feature.word.transform([&](const Level& word) { return complain(word.name, word.firstPatient); });
  }
  const std::vector<Code> states = statesOfLevels(variable, feature);
  if (!std::ranges::contains(states, noCode)) return std::nullopt;
  for (const std::uint32_t patient : patients)
    if (const Code level = feature.codes[patient]; level != noCode && states[level] == noCode)
      return complain(feature.levels[level].name, patient);
  return std::nullopt;
}

Job<Expected<void>> checkMatch(const Network& network, const Features& features, const PatientTable& table,
                               const PatientList& patients) {
  for (std::size_t node = 0; node < network.size(); ++node) {
    const Feature& feature = *features[node];
    if (feature.profile.count(CellValue::Kind::missing) == table.rowCount)
      co_return invalid(say(Str::columnIsNeededButEmpty, {feature.name}));
    if (auto stray = strayIn(network[node], feature, table, patients, Str::valueIsNoState))
      co_return invalid(std::move(*stray));
    co_yield 0;
  }
  co_return {};
}

std::vector<Code> codesOf(const Variable& variable, const Feature& feature, const PatientList& patients) {
  std::vector<Code> codes(patients.size(), noCode);
  if (!feature.levels.empty()) {
    std::vector<Code> states = statesOfLevels(variable, feature);
    states.resize(noCode + 1, noCode);
    for (std::size_t index = 0; index < codes.size(); ++index) codes[index] = states[feature.codes[patients[index]]];
  } else if (const std::vector<double> cuts = cutsIn(variable.states); !cuts.empty()) {
    for (std::size_t index = 0; index < codes.size(); ++index)
      codes[index] = bandOf(cuts, feature.numbers[patients[index]]);
  }
  return codes;
}

Job<Records> recordsOf(const Network& network, const Features& features, const PatientList& patients) {
  Records records{patients.size()};
  for (std::size_t node = 0; node < network.size(); ++node) {
    // Everyone is in a node's only state.
    if (network[node].states.size() == 1) records.columns.emplace_back(patients.size(), Code{0});
    else if (features[node]) records.columns.push_back(codesOf(network[node], *features[node], patients));
    else records.columns.emplace_back(patients.size(), noCode);
    co_yield 0;
  }
  co_return records;
}

PatientList everyoneIn(const PatientTable& table) {
  PatientList patients(table.rowCount);
  std::iota(patients.begin(), patients.end(), 0); // NOLINT(modernize-use-ranges): libc++ 19 has no ranges::iota.
  return patients;
}

} // namespace bayeside
