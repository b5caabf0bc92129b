// The library's calls. Each returns an outcome, whose error web/library throws.

#include <emscripten/bind.h>

#include "core/diagnosis/evaluation.hpp"
#include "core/diagnosis/ranking.hpp"
#include "core/diagnosis/strategy.hpp"
#include "core/document/choices.hpp"
#include "core/document/scenario_json.hpp"
#include "core/figures/svg.hpp"
#include "core/lessons/lessons_json.hpp"
#include "web/bindings/outcome.hpp"

namespace bayeside {
namespace {

using emscripten::val;

val toJs(double number) { return val(number); }
val toJs(const std::string& text) { return val(text); }
val toJs(Probability probability) { return val(probability.value()); }
val toJs(LikelihoodRatio ratio) { return val(ratio.value); }
val toJs(const Outcomes& outcomes) { return val(outcomes); }

val toJs(const Thresholds& thresholds) { return val(thresholds); }
val toJs(Decision decision) { return val(std::string(decisionWords[std::to_underlying(decision)])); }

val toJs(const Interval& interval) {
  val result = val::object();
  result.set("low", interval.low.value());
  result.set("high", interval.high.value());
  return result;
}

// Uncut, unlike a name in a sentence.
std::string nameOf(const Scenario& scenario, std::size_t test) {
  return scenario.tests[test].name.empty() ? testName(scenario, test) : scenario.tests[test].name;
}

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
  result.set("thresholds", toJs(evaluation.thresholds));
  result.set("decision", toJs(evaluation.decision()));
  result.set("interval", toJs(evaluation.interval));
  return result;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as there are tests.
val treeFrom(const Battery& battery, const Plan& plan, const Position& position) {
  const Scenario& scenario = battery.scenario();
  const Probability probability = position.odds.probability();
  const auto test = plan(position);
  val node = val::object();
  node.set("probability", probability.value());
  node.set("share", position.share.total());
  node.set("test", test ? val(nameOf(scenario, *test)) : val::null());
  node.set("decision", test ? toJs(Decision::test) : toJs(finalDecision(scenario, probability)));
  const val results = val::array();
  for (std::size_t index = 0; test && index < resultCount(scenario.tests[*test].performance); ++index) {
    const auto result = static_cast<Result>(index);
    const auto after = battery.after(position, *test, result);
    if (!after) continue;
    val child = treeFrom(battery, plan, *after);
    child.set("result", resultName(scenario.tests[*test], result));
    results.call<void>("push", child);
  }
  node.set("results", results);
  return node;
}

val toJs(const PlanOutcome& outcome) {
  val result = val::object();
  result.set("expectedCost", outcome.expectedCost);
  result.set("expectedTests", outcome.expectedTests);
  result.set("pMissed", outcome.errors.missed);
  result.set("pNeedless", outcome.errors.needless);
  result.set("pUnresolved", outcome.unresolved.total());
  return result;
}

val toJs(const std::unique_ptr<Strategy>& strategy) {
  val result = toJs(strategy->outcome());
  const val tree = treeFrom(strategy->battery(), strategy->plan(), strategy->start());
  result.set("first", tree["test"]);
  result.set("tree", tree);
  result.set("ownOrder", toJs(strategy->ownOrderOutcome()));
  return result;
}

// As lists, which web/library puts together.
val toJs(const Differential& differential, const Ranking& ranking) {
  val names = val::array();
  val posteriors = val::array();
  for (std::size_t index = 0; index < ranking.posteriors.size(); ++index) {
    names.set(index, fullDiseaseName(differential, index));

    posteriors.set(index, ranking.posteriors[index].value());
  }
  val next = val::array();
  for (std::size_t index = 0; index < ranking.next.size(); ++index) {
    const auto& [finding, information] = ranking.next[index];

    val entry = val::object();
    entry.set("name", fullFindingName(differential, finding));
    entry.set("information", toJs(information));
    next.set(index, entry);
  }
  val result = val::object();
  result.set("names", names);
  result.set("posteriors", posteriors);
  result.set("next", next);
  return result;
}

template <typename T> val outcomeOf(const Expected<T>& result) {
  return outcome(result.transform([](const T& value) { return toJs(value); }));
}

val parseProbability(const std::string& text) {
  return outcomeOf(readProbability(text).transform(&Probability::value));
}

val evaluateJson(const std::string& json) { return outcomeOf(readScenarioJson(json).and_then(evaluate)); }

val strategyOfJson(const std::string& json) { return outcomeOf(readScenarioJson(json).and_then(Strategy::find)); }

val differentialOfJson(const std::string& json) {
  return outcome(readDifferentialJson(json).and_then([](const Differential& differential) {
    return rankInFull(differential).transform([&](const Ranking& ranking) { return toJs(differential, ranking); });
  }));
}

val questionOfJson(const std::string& request) { return outcomeOf(questionJson(request)); }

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
  emscripten::value_object<Thresholds>("Thresholds")
      .field("test", &Thresholds::test)
      .field("treat", &Thresholds::treat);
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
  emscripten::function("strategy", strategyOfJson);
  emscripten::function("differential", differentialOfJson);
  emscripten::function("examples", examplesJson);
  emscripten::function("question", questionOfJson);
  emscripten::function("svg", svgOfJson);
}

} // namespace bayeside
