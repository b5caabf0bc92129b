#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "core/probability/ladder.hpp"
#include "core/probability/wording.hpp"
#include "tests/support/examples.hpp"

using namespace bayeside;

TEST_CASE("A percentage has two significant digits, and more only to be exact or to differ from 100%") {
  const auto [value, expected] = GENERATE(table<double, std::string>({
      {80.0 / 1070, "7.5%"},
      {90.0 / 1080, "8.3%"},
      {10.0 / 8920, "0.11%"},
      {8910.0 / 8920, "99.89%"},
      {11.0 / 12, "92%"},
      {11.0 / 122, "9.0%"},
      {0.01, "1%"},
      {0.125, "12.5%"},
      {0.975, "97.5%"},
      {0.099999, "10%"},
      {0.9999, "99.99%"},
      {0.99004, "99.0%"},
      {0.00001, "0.001%"},
      {1e-7, "0.00001%"},
      {1e-9, "<0.00001%"},
      {1 - 1e-9, ">99.99999%"},
      {0, "0%"},
      {1, "100%"},
  }));
  CHECK(percentText(Probability(value)) == expected);
}

TEST_CASE("Only certainty is shown as 0% or 100%") {
  testing::Examples examples(3);
  for (int run = 0; run < 5000; ++run) {
    const Probability probability = examples.probability();
    for (const auto wording : {percentText, branchPercentText, fieldPercent}) {
      const std::string text = wording(probability);
      CAPTURE(text);
      const bool looksCertain = text.starts_with("100") || text.find_first_of("123456789") == std::string::npos;
      REQUIRE(looksCertain == probability.isCertain());
    }
  }
}

TEST_CASE("Two branches add up as they are shown") {
  const Probability ppv(80.0 / 1070);
  CHECK(branchPercentText(ppv) == "7.5%");
  CHECK(branchPercentText(ppv.complement()) == "92.5%");
}

TEST_CASE("Ratios, odds, frequencies and counts are worded for a student") {
  CHECK(ratioText({8}) == "8");
  CHECK(ratioText({2.0 / 9}) == "0.22");
  CHECK(ratioText({1.04}) == "1.04");
  CHECK(ratioText({12'345.6}) == "12,346");
  CHECK(ratioText({1.5e-9}) == "1.5e-9");
  CHECK(oddsText(Probability(0.01)) == "1 : 99");
  CHECK(oddsText(Probability(11.0 / 12)) == "11 : 1");
  CHECK(frequencyText(Probability(0.009)) == "9 in 1,000");
  CHECK(frequencyText(Probability(0.9999)) == "9,999 in 10,000");
  CHECK(frequencyText(Probability(1.0 / 1500)) == "1 in 1,500");
  CHECK(frequencyText(Probability(0.6452795)) == "about 65 in 100");
  CHECK(frequencyText(Probability(1.234e-12)) == "about 1 in 8.1e11");
  CHECK(countText(100'000'000) == "100,000,000");
}

TEST_CASE("A slider reaches 1 in 100,000 and 99.99%, through round values") {
  const Ladder ladder = Ladder::ofProbabilities();
  CHECK(ladder.valueAt(0) == 0.00001);
  CHECK(ladder.valueAt(1) == 0.9999);
  CHECK(ladder.valueAt(ladder.placeOf(0.57)) == 0.57);
  CHECK(ladder.step(0.8, 1) == 0.81);
  CHECK(ladder.step(0.805, -1) == 0.8);
  CHECK(ladder.step(1e-9, -1) == 1e-9);
  CHECK(ladder.step(1, 1) == 1);
  CHECK(Ladder::ofRatiosAboveOne().lowest() > 1);
  CHECK(Ladder::ofRatiosBelowOne().highest() < 1);
}
