#pragma once

#include "core/learning/material.hpp"
#include "core/network/network.hpp"

namespace bayeside {

// A network, with the column of each node.
struct Model {
  Network network;
  Features features;
};

// Bands, states, arcs and tables, from these patients alone. A finding that does not vary among them gets no node.
Job<Expected<Model>> derive(const Material& material, Structure structure, const PatientList& patients, double starts);

} // namespace bayeside
