#include "core/document/document.hpp"

#include <cmath>

#include "core/probability/wording.hpp"

namespace bayeside {

Document openingDocument() {
  const Test test{Accuracy{Probability(0.8), Probability(0.9)}, Result::positive};
  return {.scenario = {.prior = Probability(0.01), .tests = {test}}, .pinned = std::nullopt, .display = {}};
}

Differential openingDifferential() {
  const auto finding = [](Str name, std::vector<Cell> given, double other) {
    return Finding{.name = say(name), .layers = {std::move(given), {}, {}}, .other = other};
  };
  return {.diseases = {{say(Str::examplePneumonia), 0.4, 0.3}, {say(Str::exampleHeartFailure), 0.4, 0.4}},
          .findings = {finding(Str::exampleRadiograph, {0.2, 0.8}, 0.1), finding(Str::exampleFever, {0.7, 0.1}, 0.3),
                       finding(Str::exampleAnkles, {0.2, 0.5}, 0.2), finding(Str::exampleCough, {0.8, 0.6}, 0.6)},
          .illustrative = true};
}

Display defaultDisplay(const Scenario& scenario) {
  const Form form = formOf(scenario.tests.front().performance);
  return {.form = form < Form::bands ? form : Form::accuracy};
}

bool holdsDifferential(const Document& document) {
  return document.view == View::differential || document.differential != openingDifferential();
}

bool holdsStudy(const Document& document) { return document.view == View::data || document.study != Study{}; }

bool holdsNetwork(const Document& document) {
  return document.view == View::network || document.consultation != openingConsultation();
}

std::vector<View> viewsHeldIn(const Document& document) {
  std::vector<View> views;
  if (document.view <= View::workup || document.scenario.tests != openingDocument().scenario.tests)
    views = {View::test, View::workup};
  if (holdsDifferential(document)) views.push_back(View::differential);
  if (holdsStudy(document)) views.push_back(View::data);
  if (holdsNetwork(document)) views.push_back(View::network);
  return views;
}

bool needsWorkup(const Scenario& scenario) {
  return firstTestOf(scenario) != scenario || std::holds_alternative<Bands>(scenario.tests.front().performance);
}

Expected<void> checkVersion(double version) {
  if (!std::isfinite(version) || version < 1 || version != std::floor(version))
    return invalid(say(Str::versionExpected));
  if (version > formatVersion)
    return failure(ErrorCode::unsupported, say(Str::laterVersion, {fieldNumber(version), countText(formatVersion)}));
  return {};
}

} // namespace bayeside
