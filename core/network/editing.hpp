#pragma once

#include <string>

#include "core/network/consultation.hpp"

namespace bayeside {

// Changes to a network's shape. Each keeps all of the tables and findings that it can, and one that fails has changed
// nothing. The nodes and states that they name must exist.

Expected<void> addNode(Consultation& consultation, Place near);
// The last node stays.
void removeNode(Consultation& consultation, std::size_t node);

// Each row is copied for every state of the new parent, so no answer changes until one is edited.
Expected<void> addArc(Network& network, std::size_t from, std::size_t to);
// The rows for the parent's states become their mean.
void removeArc(Network& network, std::size_t from, std::size_t to);

// It has no chance at first. Its children's rows for it are those for the state before it.
Expected<void> addState(Network& network, std::size_t node);
// The others share its chance in proportion. The last two stay.
void removeState(Consultation& consultation, Observation state);

// Sets the label where the node has one, since programs know it by its name.
Expected<void> renameNode(Network& network, std::size_t node, std::string title);
Expected<void> renameState(Network& network, Observation state, std::string name);

// `wanted`, with a number after it if a node has that name already.
std::string unusedName(const Network& network, const std::string& wanted);

} // namespace bayeside
