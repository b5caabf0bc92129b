#pragma once

#include "core/explain/case.hpp"
#include "core/figures/callouts.hpp"

namespace bayeside {

// How one result is drawn, in the nomogram and the curve alike.
struct Trace {
  const Case* subject;
  const Branch* branch;
  LikelihoodRatio ratio;
  enum class Role : std::uint8_t { observed, other, pinned } role;

  Ink ink() const;
  Groups groups() const { return role == Role::pinned ? Groups::none : branch->groups; }
  Line line(std::vector<Point> points) const;
  Callout posteriorCallout(double y) const;
  std::string description() const;
};

// In drawing order, with the observed result on top. A result without a ratio has no trace.
std::vector<Trace> tracesOf(const Case& subject, const Case* pinned);

} // namespace bayeside
