#include "core/figures/nomogram_chart.hpp"

#include <algorithm>
#include <span>

#include "core/explain/working.hpp"
#include "core/probability/wording.hpp"
#include <cmath>

namespace bayeside {
namespace {

constexpr std::size_t mostLines = 5;

void addBand(Chart& chart, const std::optional<Interval>& before, const std::optional<Interval>& after) {
  if (!after || chart.traces.empty()) return;
  chart.before = before.value_or(Interval{chart.traces.back().prior, chart.traces.back().prior});
  chart.after = after;
  chart.key.push_back(compose(Str::bandKey, {percentText(after->low), percentText(after->high)}));
  chart.description += plainText(chart.key.back()) + " ";
}

// With no result yet, the lines show what the first test could do.
void addProspects(Chart& chart, const Workup& workup, std::size_t test) {
  const Test& next = workup.scenario().tests[test];
  for (std::size_t index = 0; index < std::min(mostLines, resultCount(next.performance)); ++index) {
    const auto result = static_cast<Result>(index);
    const auto ratio = workup.battery().ratio(test, result, workup.known());
    const auto posterior = ratio ? update(chart.prior, *ratio) : std::nullopt;
    if (!ratio || !posterior) continue;
    chart.traces.push_back({Trace::Role::other, chart.prior, *ratio, say(Str::likelihoodRatioShort), posterior,
                            chanceText(workup.scenario(), *posterior), "", resultName(next, result)});
    chart.description += chart.traces.back().description();
  }
  chart.key.push_back(compose(Str::prospectKey, {testName(workup.scenario(), test)}));
}

} // namespace

Chart chartOf(const Case& subject, const Case* pinned) {
  Chart chart{.prior = subject.prior(), .traces = tracesOf(subject, pinned), .concealed = subject.isConcealed()};
  for (const Trace& trace : chart.traces) chart.description.insert(0, trace.description());
  const Branch& observed = subject.observed();
  if (observed.ratio && observed.posterior)
    chart.key.push_back(compose(Str::oddsLine, {oddsText(subject.prior()), ratioText(*observed.ratio),
                                                strong(subject.chanceText(observed.posterior, oddsText))}));
  chart.key.push_back(answerFraction(subject));
  addBand(chart, priorInterval(subject.scenario()), subject.interval());
  return chart;
}

Chart chartOf(const Workup& workup) {
  const Evaluation& evaluation = workup.evaluation();
  const std::vector<std::size_t> counted = workup.counted();
  const std::size_t first = counted.size() - std::min(counted.size(), mostLines);
  Chart chart{.prior = first == 0 ? workup.scenario().prior : evaluation.steps[counted[first]].pre,
              .priorIsInput = first == 0,
              .zones = evaluation.thresholds};
  if (first > 0)
    chart.key.push_back(compose(Str::lastLinesKey, {std::to_string(mostLines), std::to_string(counted.size())}));
  for (const std::size_t test : std::span(counted).subspan(first)) {
    const Step& step = evaluation.steps[test];
    const std::string number = std::to_string(test + 1);
    chart.traces.push_back({test == counted.back() ? Trace::Role::observed : Trace::Role::earlier, step.pre,
                            step.ratio.value_or(LikelihoodRatio{}), say(Str::numberedRatio, {number}), step.post,
                            chanceText(workup.scenario(), step.post),
                            test == counted[first] ? "" : say(Str::beforeNumber, {number}),
                            say(Str::afterNumber, {number})});
    chart.key.push_back(
        compose(Str::summaryValue, {strong(say(Str::numberedKey, {number})), workup.findingName(test)}));
    chart.description += say(Str::spokenAnswer, {workup.findingName(test), chart.traces.back().description()});
  }
  if (!counted.empty()) {
    Results earlier = workup.known();
    earlier[counted.back()].reset();
    addBand(chart, posteriorInterval(workup.battery(), earlier), evaluation.interval);
  } else if (const auto next = workup.nextTest()) {
    addProspects(chart, workup, *next);
  }
  if (const auto& zones = chart.zones) {
    chart.key.push_back(
        compose(Str::zonesKey, {percentText(Probability(zones->test)), percentText(Probability(zones->treat))}));
    chart.description += plainText(chart.key.back());
  }
  return chart;
}

Chart withEstimate(Chart chart, std::optional<Probability> estimate) {
  if (!estimate || estimate->isCertain() || chart.prior.isCertain()) return chart;
  const LikelihoodRatio implied{std::pow(10.0, estimate->log10Odds() - chart.prior.log10Odds())};
  chart.traces.insert(chart.traces.begin(), {Trace::Role::pinned, chart.prior, implied, say(Str::yours), estimate,
                                             percentText(*estimate), "", say(Str::yours)});
  return chart;
}

} // namespace bayeside
