#include <cmath>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "core/probability/reading.hpp"
#include "core/probability/wording.hpp"
#include "tests/support/examples.hpp"

using namespace bayeside;

TEST_CASE("A percent field reads what people type, to the nearest double") {
  const auto [typed, expected] = GENERATE(table<std::string, double>({
      {"90", 0.9},
      {"0,3", 0.003},
      {"0.3%", 0.003},
      {" 12.5 % ", 0.125},
      {".5", 0.005},
      {"5.", 0.05},
      {"100", 1},
      {"0", 0},
      {"-0", 0},
      {"1e-3", 0.00001},
      {"1,5E-1", 0.0015},
      {"0.07", 0.0007},
      {"99.999", 0.99999},
      {"12,345", 0.12345},
      {"%90", 0.9},
      {"90 percent", 0.9},
      {"90 Per cent", 0.9},
      {"９０％", 0.9},
      {"٩٠٪", 0.9},
      {"12·5", 0.125},
      {"3‰", 0.003},
      {"90\t\r\n", 0.9},
      {"1 in 1000", 0.001},
      {"1 in 1,000", 0.001},
      {"1 in 1.000", 0.001},
      {"1 in 1'000", 0.001},
      {"1 in 1’000", 0.001},
      {"1 in 1 000", 0.001},
      {"1 in 1\u00A0000", 0.001},
      {"1 in 1\u202F000", 0.001},
      {"1 in 10,000", 0.0001},
      {"1 in 1,00,000", 0.00001},
      {"1 in 1.000.000", 0.000001},
      {"1 IN 4", 0.25},
      {"1in4", 0.25},
      {"1 in 2.5", 0.4},
      {"1 in 2,5", 0.4},
      {"1 in a million", 0.000001},
      {"one in 2 million", 0.0000005},
      {"1 in every 8", 0.125},
      {"5 per thousand", 0.005},
      {"3 per 100k", 0.00003},
      {"3 per 100 000", 0.00003},
      {"2,5 per 1.000", 0.0025},
      {"1,500 in 10,000", 0.15},
      {"1.125 per 1,000", 0.001125},
      {"0,125 in 10", 0.0125},
      {"2 out of 8", 0.25},
      {"2 of 8", 0.25},
      {"1/1000", 0.001},
      {"0/20", 0},
      {"20/20", 1},
      {"1:9", 0.1},
      {"1 : 999", 0.001},
      {"3 to 1", 0.75},
      {"1:0", 1},
  }));
  CAPTURE(typed);
  CHECK(readProbability(typed).value().value() == expected);
}

TEST_CASE("A percent field refuses what is not a probability") {
  const auto typed = GENERATE(as<std::string>{}, "", "  ", "abc", "101", "-5", "5 in 0", "0 in 0", "3 in 2", "nan",
                              "inf", "1e999", "1e-999", "1..2", "1,2,3", "1 2", "1 in", "in 5", "1 in 1,000,00", "0:0",
                              "-1:3", "1:2:3", "5%%", "1 in 5%", "0x10", "10-20", "<5", "1e", ".", "k",
                              "99.99999999999999999999", "1e30:1", "10³", "\xff\xfe");
  CAPTURE(typed);
  CHECK(readProbability(typed).error().code == ErrorCode::invalidInput);
}

TEST_CASE("A number of more than 100 characters is refused") {
  CHECK(readProbability("0." + std::string(98, '1')).has_value());
  CHECK(readProbability("0." + std::string(99, '1')).error().code == ErrorCode::tooLarge);
  CHECK(readProbability(std::string(1'000'000, '1')).error().message.contains("100 characters"));
}

TEST_CASE("In a link a bare number is a proportion, and 90 is told how to be one") {
  CHECK(readProbability("0.9", BareNumber::proportion).value().value() == 0.9);
  CHECK(readProbability("1%", BareNumber::proportion).value().value() == 0.01);
  CHECK(readProbability("90", BareNumber::proportion).error().message.contains("For 90%, write 0.9."));
}

TEST_CASE("A ratio field reads decimals, fractions and infinity, and does not guess at 1,125") {
  CHECK(readRatio("0,25").value() == 0.25);
  CHECK(readRatio("1/4").value() == 0.25);
  CHECK(readRatio("1.125").value() == 1.125);
  CHECK(readRatio("10,000").value() == 10'000);
  CHECK(std::isinf(readRatio("∞").value()));
  CHECK(readRatio("1,125").error().message.contains("Write 1.125 or 1125."));
  CHECK_FALSE(readRatio("1/0").has_value());
  CHECK_FALSE(readRatio("8%").has_value());
}

TEST_CASE("A count is read with any thousands separator") {
  const auto typed = GENERATE(as<std::string>{}, "1500000", "1,500,000", "1.500.000", "1 500 000", "15,00,000",
                              "1.5 million", "1,5 million", "1.5e6", "1500k");
  CAPTURE(typed);
  CHECK(readCount(typed).value() == 1'500'000);
}

TEST_CASE("What a field shows reads back as the same value, to the digits shown") {
  testing::Examples examples(1);
  for (int run = 0; run < 3000; ++run) {
    const Probability original = examples.probability();
    const std::string shown = fieldPercent(original);
    CAPTURE(original.value(), shown);
    const Probability read = readProbability(shown).value();
    REQUIRE(std::abs(read.value() - original.value()) <= 1e-3 * original.value());
    REQUIRE(read.isCertain() == original.isCertain());
    REQUIRE(readProbability(exactText(original.value()), BareNumber::proportion).value() == original);
  }
}

TEST_CASE("Any text is either a probability or an error with a message") {
  testing::Examples examples(2);
  for (int run = 0; run < 20'000; ++run) {
    std::string typed;
    for (std::size_t piece = examples.below(7); piece > 0; --piece)
      typed += examples.oneOf(
          {"0", "1", "9", "000", ".", ",", " ", "%", ":", "/", "e", "-", " in ", "k", "∞", "\xE2", "e308", "'"});
    CAPTURE(typed);
    const auto read = readProbability(typed);
    REQUIRE((read ? read->value() >= 0 && read->value() <= 1 : !read.error().message.empty()));
    REQUIRE_FALSE(std::isnan(readRatio(typed).value_or(0)));
    REQUIRE(std::isfinite(readCount(typed).value_or(0)));
  }
}
