#pragma once

#include "core/explain/reasoning.hpp"
#include "core/figures/figure.hpp"

namespace bayeside {

// On the page it is a window on the network, and in a file all of it.
Figure drawGraph(const Reasoning& reasoning, bool isConcealed, const FigureOptions& options);

// How far each finding moved the diagnosis, and what treating them as independent would give.
Figure drawInfluence(const Network& network, const Insight& insight, const FigureOptions& options);
// The nodes that would tell most.
Figure drawLeads(const Network& network, const Insight& insight, const FigureOptions& options);

} // namespace bayeside
