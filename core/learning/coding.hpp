#pragma once

#include "core/learning/feature.hpp"
#include "core/network/network.hpp"

// Matching a table's columns and values to a network's nodes and states.
namespace bayeside {

// For each level of the feature its state, or `noCode` if it has none.
std::vector<Code> statesOfLevels(const Variable& variable, const Feature& feature);

// By name or label, in any case.
Expected<std::size_t> columnFor(const Variable& variable, const PatientTable& table);
// The column of each node. That of `skipped` is null.
Job<Expected<Features>> featuresFor(const Network& network, FeatureStore& store, std::size_t skipped = nowhere);

// Names the first of these patients with a value for which the node has no state, if there is one.
std::optional<std::string> strayIn(const Variable& variable, const Feature& feature, const PatientTable& table,
                                   const PatientList& patients, Str complaint);
// That every node has values to learn from, and a state for each.
Job<Expected<void>> checkMatch(const Network& network, const Features& features, const PatientTable& table,
                               const PatientList& patients);

// A stray value is missing.
std::vector<Code> codesOf(const Variable& variable, const Feature& feature, const PatientList& patients);
// So is all of a null feature.
Job<Records> recordsOf(const Network& network, const Features& features, const PatientList& patients);

PatientList everyoneIn(const PatientTable& table);

} // namespace bayeside
