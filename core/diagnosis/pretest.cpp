#include "core/diagnosis/pretest.hpp"

#include "core/probability/estimates.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

// Percent with obstructive coronary disease: a row for each age, and men then women for each symptom.
// clang-format off
// 2013 ESC guidelines on stable coronary artery disease, doi:10.1093/eurheartj/eht296.
constexpr std::array<std::array<std::uint8_t, 6>, 6> esc2013{{
    {59, 28, 29, 10, 18,  5},
    {69, 37, 38, 14, 25,  8},
    {77, 47, 49, 20, 34, 12},
    {84, 58, 59, 28, 44, 17},
    {89, 68, 69, 37, 54, 24},
    {93, 76, 78, 47, 65, 32}}};
// 2019 ESC guidelines on chronic coronary syndromes, doi:10.1093/eurheartj/ehz425.
constexpr std::array<std::array<std::uint8_t, 8>, 5> esc2019{{
    { 3,  5,  4,  3,  1,  1,  0,  3},
    {22, 10, 10,  6,  3,  2, 12,  3},
    {32, 13, 17,  6, 11,  3, 20,  9},
    {44, 16, 26, 11, 22,  6, 27, 14},
    {52, 27, 34, 19, 24, 10, 32, 12}}};
// clang-format on

Expected<Pretest> adjusted(const Workbench& workbench) {
  auto pretest = referenceClassOf(workbench);
  if (!pretest || workbench.adjustments.empty()) return pretest;
  Odds odds(pretest->prior);
  for (const Adjustment& adjustment : workbench.adjustments) {
    const auto moved = odds.times(adjustment.ratio);
    if (!moved) return invalid(say(Str::adjustmentsContradict));
    odds = *moved;
  }
  // A judgement has no counts behind it.
  return Pretest{odds.probability(), std::nullopt, pretest->isRoundedZero};
}

} // namespace

Expected<Pretest> referenceClassOf(const Workbench& workbench) {
  if (workbench.source == ReferenceClass::counts) {
    const auto [sick, total] = workbench.counts;
    if (sick > total) return invalid(say(Str::moreSickThanAll, {countText(sick), countText(total)}));
    return Pretest{Probability(sick / total), workbench.counts};
  }
  const auto [age, sex, symptom] = workbench.patient;
  const std::size_t row = std::to_underlying(age);
  const std::size_t column = (std::size_t{2} * std::to_underlying(symptom)) + std::to_underlying(sex);
  const bool is2013 = workbench.source == ReferenceClass::esc2013;
  if (is2013 && column >= esc2013[row].size()) return invalid(say(Str::noDyspnoeaIn2013));
  const double percent = is2013 ? esc2013[row][column] : esc2019[std::min(row, esc2019.size() - 1)][column];
  return Pretest{Probability(percent == 0 ? 0.005 : percent / 100), std::nullopt, percent == 0};
}

Expected<Pretest> pretestOf(const Workbench& workbench) {
  switch (workbench.reading) {
  case Reading::indifference: return Pretest{Probability(1 / workbench.alternatives)};
  case Reading::frequency: return referenceClassOf(workbench);
  case Reading::adjusted: return adjusted(workbench);
  case Reading::personal:
    if (const auto share = Probability::share(workbench.stake, workbench.against))
      return Pretest{Probability(share->value())};
    return invalid(say(Str::oddsOfNothing));
  case Reading::group: break;
  }
  if (workbench.agreed) return Pretest{Probability(*workbench.agreed)};
  return readEstimates(workbench.estimates).transform([](const std::vector<double>& estimates) {
    return Pretest{Probability(medianOf(estimates))};
  });
}

} // namespace bayeside
