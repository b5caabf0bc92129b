#include "core/figures/trace.hpp"

#include "core/probability/wording.hpp"

namespace bayeside {

Ink Trace::ink() const {
  constexpr std::array inks{Ink::tp, Ink::muted, Ink::text};
  return inks[std::to_underlying(role)];
}

// Told apart without colour: solid, dashed and dotted.
Line Trace::line(std::vector<Point> points) const {
  if (role == Role::observed) return {std::move(points), ink(), 2.5};
  return role == Role::other ? Line{std::move(points), Ink::line, 1.5, 5} : Line{std::move(points), ink(), 2, 2};
}

Callout Trace::posteriorCallout(double y) const {
  const std::string result = subject->isSingleRatio() ? "" : resultWord(branch->groups);
  return {subject->chanceText(branch->posterior), role == Role::pinned ? say(Str::pinned) : result, ink(), groups(), y};
}

std::string Trace::description() const {
  const std::string text = say(Str::lineDescription, {percentText(subject->prior()), ratioName(*branch),
                                                      ratioText(ratio), subject->chanceText(branch->posterior)});
  return role == Role::pinned ? say(Str::pinnedLineDescription, {text}) : text;
}

std::vector<Trace> tracesOf(const Case& subject, const Case* pinned) {
  std::vector<Trace> traces;
  const auto add = [&](const Case& owner, const Branch& branch, Trace::Role role) {
    if (branch.ratio) traces.push_back({&owner, &branch, *branch.ratio, role});
  };
  if (pinned) add(*pinned, pinned->observed(), Trace::Role::pinned);
  if (!subject.isSingleRatio()) add(subject, subject.branches().back(), Trace::Role::other);
  add(subject, subject.observed(), Trace::Role::observed);
  return traces;
}

} // namespace bayeside
