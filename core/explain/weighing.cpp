#include "core/explain/weighing.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/base/order.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

RichText sentenceOf(const Weighing& weighing, const std::vector<std::size_t>& order) {
  const Differential& differential = *weighing.differential;
  std::vector<std::string> treated;
  for (const std::size_t disease : order)
    if (weighing.isOverThreshold(disease)) treated.push_back(diseaseName(differential, disease));
  if (!treated.empty())
    return compose(treated.size() == 1 ? Str::treatOne : Str::treatSeveral,
                   {strong(say(Str::decideTreat)), listText(treated)});
  if (std::ranges::any_of(differential.diseases, [](const Disease& disease) { return disease.threshold.has_value(); }))
    return compose(Str::treatNone);
  if (order.size() < 2) return {};
  return compose(Str::runnerUp,
                 {diseaseName(differential, order[1]), strong(percentText(weighing.ranking.posteriors[order[1]]))});
}

} // namespace

bool Weighing::isOverThreshold(std::size_t disease) const {
  const Cell threshold = disease < differential->diseases.size() ? differential->diseases[disease].threshold : Cell();
  return threshold && reaches(ranking.posteriors[disease].value(), *threshold);
}

std::string Weighing::findingName(std::size_t finding) const {
  const bool isPresent = differential->findings[finding].result == Result::positive;
  return say(Str::errorAt,
             {bayeside::findingName(*differential, finding), say(isPresent ? Str::isPresent : Str::isAbsent)});
}

Answer answerOf(const Weighing& weighing) {
  const Differential& differential = *weighing.differential;
  const Ranking& ranking = weighing.ranking;
  const std::vector<std::size_t> order = inOrder(ranking.posteriors);
  Answer answer{.number = percentText(ranking.posteriors[order.front()]),
                .caption = say(ranking.moves.empty() ? Str::likeliestBefore : Str::likeliestAfter,
                               {diseaseName(differential, order.front())}),
                .sentence = sentenceOf(weighing, order),
                .cautions = {},
                .terms = {}};
  constexpr std::size_t mostBlanksNamed = 3;
  for (const Blank blank : std::span(ranking.blanks).first(std::min(mostBlanksNamed, ranking.blanks.size())))
    answer.cautions.push_back(say(differential.coexist ? Str::notCountedThere : Str::notCounted,
                                  {errorFor(differential, blank).withoutPlace()}));
  if (ranking.blanks.size() > mostBlanksNamed)
    answer.cautions.push_back(say(Str::moreBlanks, {countText(ranking.blanks.size())}));
  if (differential.illustrative) answer.notes.push_back(compose(Str::illustrativeNote));
  return answer;
}

std::vector<std::size_t> mostMoved(const Chances& before, const Chances& after, std::size_t most) {
  std::vector<double> distances;
  distances.reserve(before.size());
  for (std::size_t disease = 0; disease < before.size(); ++disease)
    distances.push_back(nearlyEqual(before[disease].value(), after[disease].value())
                            ? 0
                            : std::abs(after[disease].value() - before[disease].value()));
  std::vector<std::size_t> order = largestFirst(distances);
  std::erase_if(order, [&](std::size_t disease) { return distances[disease] == 0; });
  order.resize(std::min(order.size(), most));
  return order;
}

} // namespace bayeside
