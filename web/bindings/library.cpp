// The library's calls. Each returns an outcome, whose error web/library throws.

#include <emscripten/bind.h>

#include "core/document/scenario_json.hpp"
#include "core/figures/svg.hpp"
#include "web/bindings/outcome.hpp"

namespace bayeside {
namespace {

using emscripten::val;

val toJs(double number) { return val(number); }
val toJs(const std::string& text) { return val(text); }
val toJs(Probability probability) { return val(probability.value()); }
val toJs(LikelihoodRatio ratio) { return val(ratio.value); }
val toJs(const Outcomes& outcomes) { return val(outcomes); }

template <typename T> val toJs(const std::optional<T>& value) { return value ? toJs(*value) : val::null(); }

template <Groups part, Groups whole> val chance(const Step& step) {
  return step.frequencies ? toJs(step.frequencies->chance(part, whole)) : val::null();
}

template <auto member> val own(const Step& step) { return toJs(step.*member); }

template <auto getter> val tabled(const Step& step) {
  return step.frequencies ? toJs(((*step.frequencies).*getter)()) : val::null();
}

val toJs(const Evaluation& evaluation) {
  val result = val::object();
  result.set("posterior", evaluation.posterior.value());
  result.set("tests", val::array(evaluation.steps));
  return result;
}

template <typename T> val outcomeOf(const Expected<T>& result) {
  return outcome(result.transform([](const T& value) { return toJs(value); }));
}

val parseProbability(const std::string& text) {
  return outcomeOf(readProbability(text).transform(&Probability::value));
}

val evaluateJson(const std::string& json) { return outcomeOf(readScenarioJson(json).and_then(evaluate)); }

val svgOfJson(const std::string& json, const std::string& figure) {
  return outcomeOf(figureKindNamed(figure).and_then([&](FigureKind kind) {
    return readScenarioJson(json).and_then([&](const Scenario& scenario) { return svgOf(scenario, kind); });
  }));
}

// embind wants a setter even for a value that only ever leaves C++.
void ignore(Step& /*step*/, const val& /*value*/) {}

} // namespace

EMSCRIPTEN_BINDINGS(library) {
  emscripten::value_object<Outcomes>("Outcomes")
      .field("tp", &Outcomes::tp)
      .field("fp", &Outcomes::fp)
      .field("fn", &Outcomes::fn)
      .field("tn", &Outcomes::tn);
  emscripten::value_object<Step>("Step")
      .field("pre", own<&Step::pre>, ignore)
      .field("post", own<&Step::post>, ignore)
      .field("sensitivity", chance<Groups::tp, Groups::sick>, ignore)
      .field("specificity", chance<Groups::tn, Groups::well>, ignore)
      .field("lrPositive", own<&Step::lrPositive>, ignore)
      .field("lrNegative", own<&Step::lrNegative>, ignore)
      .field("pPositive", chance<Groups::positive, Groups::everyone>, ignore)
      .field("ppv", chance<Groups::tp, Groups::positive>, ignore)
      .field("npv", chance<Groups::tn, Groups::negative>, ignore)
      .field("expected", tabled<&Frequencies::expected>, ignore)
      .field("people", tabled<&Frequencies::people>, ignore);
  emscripten::function("parseProbability", parseProbability);
  emscripten::function("evaluate", evaluateJson);
  emscripten::function("svg", svgOfJson);
}

} // namespace bayeside
