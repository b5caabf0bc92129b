#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/explain/case.hpp"
#include "core/figures/callouts.hpp"

namespace bayeside {

// How one result is drawn, in the nomogram and the curve alike.
struct Trace {
  enum class Role : std::uint8_t { observed, other, pinned, earlier } role = Role::observed;
  Probability prior;
  LikelihoodRatio ratio;
  std::string ratioName;
  // Nothing if the result cannot occur, or is concealed.
  std::optional<Probability> posterior;
  std::string posteriorText;
  // The small words under the two probabilities.
  std::string priorNote{};
  std::string posteriorNote{};
  Groups groups = Groups::none;
  // The input that a drag of its ratio sets.
  std::optional<Field> field = std::nullopt;

  Ink ink() const;
  Line line(std::vector<Point> points) const;
  Callout posteriorCallout(double y) const { return {posteriorText, posteriorNote, ink(), groups, y}; }
  std::string description() const;
};

// In drawing order, with the observed result on top. A result without a ratio has no trace.
std::vector<Trace> tracesOf(const Case& subject, const Case* pinned);

} // namespace bayeside
