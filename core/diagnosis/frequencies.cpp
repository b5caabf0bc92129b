#include "core/diagnosis/frequencies.hpp"

namespace bayeside {
namespace {

Outcomes split(double population, Probability prior, const Accuracy& accuracy) {
  const auto size = [&](Groups group) {
    const Probability status = overlap(group, Groups::sick) ? prior : prior.complement();
    return nonVanishingProduct(population * status.value(), accuracy.rateOf(group).value());
  };
  return {.tp = size(Groups::tp), .fp = size(Groups::fp), .fn = size(Groups::fn), .tn = size(Groups::tn)};
}

// Rounds from the top down and takes complements, so every margin adds up.
Outcomes wholePeople(double population, Probability prior, const Accuracy& accuracy) {
  const double sick = roundHalfUp(population * prior.value());
  const double well = population - sick;
  const double tp = roundHalfUp(sick * accuracy.rateOf(Groups::tp).value());
  const double fp = roundHalfUp(well * accuracy.rateOf(Groups::fp).value());
  return {.tp = tp, .fp = fp, .fn = sick - tp, .tn = well - fp};
}

} // namespace

Frequencies::Frequencies(double population, Probability prior, const Accuracy& accuracy)
    : population_(population), prior_(prior), accuracy_(accuracy), shares_(split(1, prior, accuracy)),
      expected_(split(population, prior, accuracy)), people_(wholePeople(population, prior, accuracy)) {}

std::optional<Probability> Frequencies::chance(Groups part, Groups whole) const {
  // A test has its sensitivity even where nobody is sick.
  const bool withinOneStatus = whole == Groups::sick || whole == Groups::well;
  if (withinOneStatus && part != whole) return accuracy_.rateOf(part);
  return Probability::share(shares_.of(part), shares_.of(without(whole, part)));
}

bool Frequencies::isRounded(Groups groups) const { return !nearlyEqual(people_.of(groups), expected_.of(groups)); }

bool Frequencies::isEmptiedByRounding(Groups groups) const { return people_.of(groups) == 0 && shares_.of(groups) > 0; }

} // namespace bayeside
