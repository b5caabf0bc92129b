#include "core/document/document.hpp"

#include <cmath>

#include "core/probability/wording.hpp"

namespace bayeside {

Document openingDocument() {
  const Test test{Accuracy{Probability(0.8), Probability(0.9)}, Result::positive};
  return {.scenario = {.prior = Probability(0.01), .tests = {test}}, .pinned = std::nullopt, .display = {}};
}

std::optional<double> storedValue(const Document& document, Field field) {
  if (field == Field::prior) return document.scenario.prior.value();
  if (field == Field::population) return document.scenario.population;
  return valueOf(document.test(), field);
}

Expected<void> checkOneTest(const Scenario& scenario) {
  if (scenario.tests.size() == 1) return {};
  return at("tests",
            {scenario.tests.empty() ? ErrorCode::invalidInput : ErrorCode::unsupported, say(Str::oneTestNeeded)});
}

Expected<void> checkVersion(double version) {
  if (!std::isfinite(version) || version < 1 || version != std::floor(version))
    return invalid(say(Str::versionExpected));
  if (version > formatVersion)
    return failure(ErrorCode::unsupported, say(Str::laterVersion, {fieldNumber(version), countText(formatVersion)}));
  return {};
}

} // namespace bayeside
