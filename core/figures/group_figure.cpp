#include "core/figures/group_figure.hpp"

#include "core/figures/paragraph.hpp"
#include "core/figures/rail.hpp"
#include "core/probability/estimates.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

struct Member {
  Probability estimate;
  // Nothing if the estimate is a certainty that the results contradict.
  std::optional<Probability> posterior;
};

std::string rangeText(Probability low, Probability high) {
  return percentText(low) == percentText(high) ? percentText(low)
                                               : say(Str::fromTo, {percentText(low), percentText(high)});
}

Table decisionsOf(const std::vector<Member>& members, const Thresholds& zones, bool hasTest) {
  Table table{{say(Str::decisionColumn), say(Str::population), say(Str::lowestEstimate), say(Str::highestEstimate)}};
  for (const Decision decision : allDecisions) {
    std::vector<Probability> estimates;
    for (const auto& [estimate, posterior] : members)
      if (posterior && zones.at(posterior->value()) == decision) estimates.push_back(estimate);
    if (!estimates.empty())
      table.push_back({decisionName(decision, hasTest), countText(estimates.size()), percentText(estimates.front()),
                       percentText(estimates.back())});
  }
  return table;
}

} // namespace

Figure drawGroup(const std::vector<double>& sortedEstimates, const Workup& workup, double width) {
  const auto& zones = workup.evaluation().thresholds;
  Rails rails(width, "");
  std::vector<Member> members;
  std::vector<Probability> posteriors;
  for (const double estimate : sortedEstimates) {
    const Member& member =
        members.emplace_back(Member{Probability(estimate), workup.posteriorFrom(Probability(estimate))});
    rails.fit(member.estimate);
    if (member.posterior) rails.fit(posteriors.emplace_back(*member.posterior));
  }
  const Probability median(medianOf(sortedEstimates));
  Figure figure{.size = {width, 0},
                .description = say(Str::groupSpread, {countText(members.size()),
                                                      rangeText(members.front().estimate, members.back().estimate),
                                                      percentText(median)})};
  const bool hasResults = !workup.counted().empty() && !posteriors.empty();
  if (hasResults) figure.description += say(Str::groupAfter, {rangeText(posteriors.front(), posteriors.back())});
  if (posteriors.size() < members.size())
    figure.description += say(Str::groupContradicted, {countText(members.size() - posteriors.size())});
  if (zones && !posteriors.empty()) figure.table = decisionsOf(members, *zones, workup.nextTest().has_value());
  if (!figure.table.empty())
    figure.description +=
        figure.table.size() == 2 ? say(Str::groupAgrees, {figure.table[1][0].text}) : say(Str::groupDisagrees);

  Drawing& drawing = figure.drawing;
  Rect room{0, 0, width, 0};
  room.cutTop(drawParagraph(drawing, {figure.description}, room, {{14}}) + 8);
  if (zones) room.cutTop(rails.drawZoneNames(drawing, room.y, *zones));
  const auto drawDots = [&](Str label, const std::vector<Probability>& values, std::optional<Probability> middle,
                            bool isLast) {
    const Rect scale =
        rails.drawTexts(drawing, room.cutTop(rails.rowHeight()).y, say(label), middle ? percentText(*middle) : "");
    rails.drawScale(drawing, scale, isLast ? zones : std::nullopt);
    Drawing dots;
    for (const Probability value : values) dots.add(circle({rails.xOf(value), scale.centre().y}, 5, Ink::text));
    drawing.append(std::move(dots), {}, 0.55);
  };
  std::vector<Probability> estimates;
  estimates.reserve(members.size());
  for (const Member& member : members) estimates.push_back(member.estimate);
  drawDots(Str::estimatesWithMedian, estimates, median, !hasResults);
  if (hasResults) drawDots(Str::afterTheResults, posteriors, workup.posteriorFrom(median), true);
  room.cutTop(rails.drawTicks(drawing, room.y) + 4);
  if (!figure.table.empty()) room.cutTop(drawTable(drawing, figure.table, room));
  figure.size.height = room.y;
  return figure;
}

} // namespace bayeside
