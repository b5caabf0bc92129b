#include "core/figures/trace.hpp"

#include <array>
#include <utility>

#include "core/probability/wording.hpp"

namespace bayeside {

Ink Trace::ink() const {
  constexpr std::array inks{Ink::tp, Ink::muted, Ink::text, Ink::muted};
  return inks[std::to_underlying(role)];
}

// Told apart without colour: thick, dashed, dotted and thin.
Line Trace::line(std::vector<Point> points) const {
  if (role == Role::observed || role == Role::earlier)
    return {std::move(points), ink(), role == Role::observed ? 2.5 : 1.5};
  return role == Role::other ? Line{std::move(points), Ink::line, 1.5, 5} : Line{std::move(points), ink(), 2, 2};
}

std::string Trace::description() const {
  const std::string text = say(Str::lineDescription, {percentText(prior), ratioName, ratioText(ratio), posteriorText});
  return role == Role::pinned ? say(Str::pinnedLineDescription, {text}) : text;
}

std::vector<Trace> tracesOf(const Case& subject, const Case* pinned) {
  std::vector<Trace> traces;
  const auto add = [&](const Case& owner, const Branch& branch, Trace::Role role) {
    if (!branch.ratio) return;
    Trace trace{
        role, owner.prior(), *branch.ratio, ratioName(branch), branch.posterior, owner.chanceText(branch.posterior)};
    if (role == Trace::Role::pinned) {
      trace.priorNote = trace.posteriorNote = say(Str::pinned);
    } else {
      trace.posteriorNote = owner.isSingleRatio() ? "" : resultWord(branch.groups);
      trace.groups = branch.groups;
      if (!std::holds_alternative<Bands>(owner.test().performance)) trace.field = branch.field;
    }
    traces.push_back(std::move(trace));
  };
  if (pinned) add(*pinned, pinned->observed(), Trace::Role::pinned);
  if (!subject.isSingleRatio()) add(subject, subject.branches().back(), Trace::Role::other);
  add(subject, subject.observed(), Trace::Role::observed);
  return traces;
}

} // namespace bayeside
