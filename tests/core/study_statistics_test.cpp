#include <algorithm>
#include <cmath>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include "core/study/distributions.hpp"
#include "core/study/fisher.hpp"
#include "core/study/measures.hpp"
#include "core/study/roc_request.hpp"
#include "core/study/table_reader.hpp"
#include "core/study/tally.hpp"
#include "tests/support/examples.hpp"

using namespace bayeside;
using namespace bayeside::testing;
using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;

namespace {

Scores randomScores(Examples& examples) {
  const std::size_t values = examples.oneOf({2U, 6U, 1000U});
  Scores scores;
  for (auto* group : {&scores.sick, &scores.well}) {
    group->resize(2 + examples.below(30));
    for (double& score : *group) score = (static_cast<double>(examples.below(values)) - 3) / 8;
    std::ranges::sort(*group);
  }
  return scores;
}

// The sample variance of each patient's share of pairs in the right order, over the number of patients.
double placementVariance(const std::vector<double>& own, const std::vector<double>& others, double sign, double area) {
  double squares = 0;
  for (const double score : own) {
    double right = 0;
    for (const double other : others) right += score == other ? 0.5 : static_cast<double>(sign * (score - other) > 0);
    squares += std::pow((right / static_cast<double>(others.size())) - area, 2);
  }
  return squares / static_cast<double>((own.size() - 1) * own.size());
}

} // namespace

TEST_CASE("Fisher's P is that of R's fisher.test") {
  for (const auto& [counts, p] : {std::pair{Outcomes{12, 8, 4, 16}, 0.0224774273718},
                                  {{3, 1, 1, 3}, 0.485714285714},
                                  {{60, 0, 40, 100}, 3.90490012864e-24},
                                  {{670, 202, 74, 640}, 1.18498409654e-169},
                                  {{10, 45, 40, 5}, 7.27508398875e-13},
                                  {{1, 1, 1, 1}, 1.0},
                                  {{0, 0, 5, 95}, 1.0},
                                  {{0, 8, 12, 80}, 0.59062330025},
                                  {{50100, 49900, 49800, 50200}, 0.181167230968},
                                  {{2, 30, 9, 1000}, 0.0423607211809}})
    CHECK_THAT(fisherP(counts), WithinRel(p, 1e-10));
}

TEST_CASE("Fisher's P is the sum over all tables that are no likelier") {
  Examples examples(60);
  const auto count = [&] { return static_cast<double>(examples.below(12)); };
  for (int run = 0; run < 2000; ++run) {
    const Outcomes seen{count(), count(), count(), count()};
    const auto weight = [&](double more) {
      return 1 / (std::tgamma(seen.tp + more + 1) * std::tgamma(seen.fp - more + 1) * std::tgamma(seen.fn - more + 1) *
                  std::tgamma(seen.tn + more + 1));
    };
    double all = 0;
    double rare = 0;
    for (int more = -static_cast<int>(std::min(seen.tp, seen.tn)); more <= std::min(seen.fp, seen.fn); ++more) {
      all += weight(more);
      rare += weight(more) <= weight(0) * (1 + 1e-9) ? weight(more) : 0;
    }
    CAPTURE(seen.tp, seen.fp, seen.fn, seen.tn);
    REQUIRE_THAT(fisherP(seen), WithinRel(rare / all, 1e-10));
  }
}

TEST_CASE("Exact limits are those of R's qbeta, up to the largest study") {
  for (const auto& [share, limits] : {std::pair{Share{9e8, 1e9}, Limits{0.899981404491268, 0.900018593193204}},
                                      {{3, 1e12}, {6.18672122896029e-13, 8.76727306971705e-12}},
                                      {{5e11, 1e12}, {0.499999020017508, 0.500000979982492}},
                                      {{999'999, 1e6}, {0.999994428369345, 0.999999974682192}}}) {
    CHECK_THAT(exactLimits(share, 0.95).low, WithinRel(limits.low, 1e-11));
    CHECK_THAT(exactLimits(share, 0.95).high, WithinRel(limits.high, 1e-11));
  }
}

TEST_CASE("An odds ratio with an empty cell has the score limit of R's PropCIs::orscoreci") {
  // That function scales the variance by N / (N − 1), which is the same as a slightly higher confidence.
  const auto limits = [](const Outcomes& counts) {
    const double people = counts.of(Groups::everyone);
    const double confidence = (2 * normalShareBelow(reachFor(0.95) * std::sqrt(people / (people - 1)))) - 1;
    return oddsRatioOf(counts, {.confidence = confidence}).value().limits.value();
  };
  CHECK_THAT(limits({60, 0, 40, 100}).low, WithinRel(38.28746, 0.002));
  CHECK(std::isinf(limits({60, 0, 40, 100}).high));
  CHECK_THAT(limits({0, 8, 12, 80}).high, WithinRel(3.467143, 0.002));
  CHECK(limits({0, 8, 12, 80}).low == 0);
}

TEST_CASE("Every measure is inside its interval, or says why it is undefined") {
  Examples examples(61);
  for (int run = 0; run < 1500; ++run) {
    const Study study = examples.studyDocument().study;
    const Outcomes& counts = study.counts;
    const Probability prior = examples.probability();
    CAPTURE(counts.tp, counts.fp, counts.fn, counts.tn, prior.value());
    for (const Measure& measure :
         {shareOf(counts, Groups::tp, Groups::sick, study.methods), shareRight(counts, study.methods),
          ratioOf(counts, Result::positive, study.methods), ratioOf(counts, Result::negative, study.methods),
          oddsRatioOf(counts, study.methods), youdenOf(counts, study.methods),
          predictiveValueOf(counts, Result::positive, prior, study.methods),
          predictiveValueOf(counts, Result::negative, prior, study.methods)}) {
      if (!measure) REQUIRE(std::min({counts.tp, counts.fp, counts.fn, counts.tn}) == 0);
      if (!measure || !measure->limits) continue;
      CAPTURE(measure->method);
      REQUIRE(measure->limits->low <= measure->value);
      REQUIRE(measure->limits->high >= measure->value);
    }
  }
  CHECK(ratioOf({0, 0, 5, 95}, Result::positive, {}).error() == Str::nobodyPositive);
  CHECK_FALSE(ratioOf({60, 0, 40, 100}, Result::positive, {.ratios = RatioMethod::log}).value().limits);
}

TEST_CASE("The area and DeLong's interval are what comparing every pair of patients gives") {
  Examples examples(62);
  for (int run = 0; run < 500; ++run) {
    const Scores scores = randomScores(examples);
    const Direction direction = examples.oneOf({Direction::higher, Direction::lower});
    const double sign = direction == Direction::higher ? 1 : -1;
    double right = 0;
    for (const double sick : scores.sick)
      for (const double well : scores.well) right += sick == well ? 0.5 : static_cast<double>(sign * (sick - well) > 0);
    const double area = right / (scores.total().sick * scores.total().well);
    const double reach = 1.959963984540054 * std::sqrt(placementVariance(scores.sick, scores.well, sign, area) +
                                                       placementVariance(scores.well, scores.sick, -sign, area));
    const Estimate found = rocOf(scores, direction).area();
    REQUIRE_THAT(found.value, WithinAbs(area, 1e-14));
    REQUIRE_THAT(found.limits.value().low, WithinAbs(std::max(0.0, area - reach), 1e-7));
    REQUIRE_THAT(found.limits.value().high, WithinAbs(std::min(1.0, area + reach), 1e-7));
  }
}

TEST_CASE("No cut-off beats the best one, and its round and middle values both give it") {
  Examples examples(63);
  for (int run = 0; run < 500; ++run) {
    const Scores scores = randomScores(examples);
    const Direction direction = examples.oneOf({Direction::higher, Direction::lower});
    const ByStatus worth =
        examples.oneIn(2) ? ByStatus{1, 1} : ByStatus{examples.uniform(0, 1), examples.uniform(0, 1)};
    const auto gain = [&](ByStatus positives) {
      return (worth.sick * positives.sick / scores.total().sick) - (worth.well * positives.well / scores.total().well);
    };
    const CutPoint best = rocOf(scores, direction).best(worth);
    REQUIRE(scores.positives(best.roundest(), direction) == best.positives);
    REQUIRE(scores.positives(best.midpoint(), direction) == best.positives);
    for (const auto* group : {&scores.sick, &scores.well})
      for (const double cutoff : *group)
        REQUIRE(gain(scores.positives(cutoff, direction)) <= gain(best.positives) + 1e-12);
  }
  CHECK(CutPoint{0.22, 0.19}.roundest() == 0.2);
  CHECK(CutPoint{4, 3}.roundest() == 4);
}

TEST_CASE("Bell curves have the area and the optima of the binormal model") {
  const Roc roc = rocOf(Bells{{60, 10}, {40, 10}});
  CHECK_THAT(roc.area().value, WithinAbs(std::erfc(-1.0) / 2, 1e-5));
  CHECK(roc.youden().roundest() == 50);
  // Where the densities' ratio is 99: 50 + 100 ln 99 / 20.
  CHECK(roc.best({0.01, 0.99}).roundest() == 73);
  CHECK(rocOf(Bells{{40, 10}, {60, 10}}).best({0.01, 0.99}).roundest() == 27);
}

TEST_CASE("A large simulated study recovers its curves, and a small one flatters its own cut-off") {
  const Bells bells;
  CHECK_THAT(rocOf(simulate(bells, 5000, 1), Direction::higher).area().value,
             WithinAbs(rocOf(bells).area().value, 0.01));
  double flattery = 0;
  for (std::uint32_t seed = 1; seed <= 200; ++seed) {
    const CutPoint best = rocOf(simulate(bells, 15, seed), Direction::higher).youden();
    const Outcomes truth = bells.outcomes(best.midpoint());
    flattery += ((best.positives.sick - best.positives.well) / 15) - (truth.tp - truth.fp);
  }
  CHECK(flattery / 200 > 0.05);
}

TEST_CASE("Bands hold every patient once, and a score on a cut-off is on its positive side") {
  const auto scores = std::make_shared<const Scores>(Scores{{2, 3, 4, 4}, {1, 2, 2, 3, 5}});
  const auto bands = [&](Direction direction) {
    return std::get<Bands>(
               tallyOfMarker("x", std::make_shared<Marker>(scores, direction, false), {{4, 2, 4}}).test.performance)
        .bands;
  };
  CHECK(bands(Direction::higher) == std::vector<Band>{{"≥ 4", 2, 1}, {"2 to < 4", 2, 3}, {"< 2", 0, 1}});
  CHECK(bands(Direction::lower) == std::vector<Band>{{"≤ 2", 1, 3}, {"> 2 to 4", 3, 1}, {"> 4", 0, 1}});
}

TEST_CASE("Sorting a large file in slices gives what sorting it at once does") {
  Examples examples(64);
  const std::string text = examples.patients(70'000);
  const auto cohort = cohortOf(text);
  for (const auto& [name, column] : {std::pair{"score", 1U}, {"grade", 2U}}) {
    const auto gathered = cohort->gather({{0, &cohort->profile(0)}, {Status::sick, Status::well}, {column}});
    CHECK_FALSE(gathered->isFinished());
    while (cohort->work()) {
    }
    const Scores whole =
        roc(readTable(text).value(), {.truth = "outcome", .positive = {"yes"}, .score = name}).value().scores;
    CHECK(std::ranges::is_sorted(whole.well));
    CHECK((gathered->sample().scores[0].sick == whole.sick && gathered->sample().scores[0].well == whole.well));
  }
}
