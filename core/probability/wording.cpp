#include "core/probability/wording.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "core/base/strings.hpp"

namespace bayeside {
namespace {

constexpr double smallestPercentShown = 0.00001;
constexpr int mostTypedDigits = 10;
constexpr int derivedDigits = 4;

std::string signOf(double value) { return value < 0 ? "−" : ""; }

double scaled(double value, int decimals) {
  // Every number in a frame comes this way several times, and pow is slow.
  static constexpr std::array powers{1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12};
  const auto index = static_cast<std::size_t>(decimals);
  return value * (index < powers.size() ? powers[index] : std::pow(10.0, decimals));
}

bool isExactAt(double value, int decimals) {
  const double shifted = scaled(value, decimals);
  // Tighter than the usual tolerance, which ten digits would meet by chance.
  return std::abs(shifted - std::round(shifted)) <= 1e-14 * shifted;
}

int decimalsFor(double value, int digits) {
  const int decimals = digits - 1 - static_cast<int>(std::floor(std::log10(value)));
  const bool roundsUpToNextPower = roundHalfUp(scaled(value, decimals)) >= scaled(1, digits);
  return std::max(0, roundsUpToNextPower ? decimals - 1 : decimals);
}

int withoutNeedlessZeros(double value, int decimals) {
  while (decimals > 0 && isExactAt(value, decimals - 1)) --decimals;
  return decimals;
}

std::string fixed(double value, int decimals) {
  std::string digits = fmt::format("{:0{}}", std::llround(roundHalfUp(scaled(value, decimals))), decimals + 1);
  if (decimals > 0) digits.insert(digits.size() - static_cast<std::size_t>(decimals), ".");
  return digits;
}

std::string grouped(std::string number) {
  for (auto end = std::min(number.find('.'), number.size()); end > 3; end -= 3) number.insert(end - 3, ",");
  return number;
}

std::string scientific(double value, int digits) {
  const std::string text = fmt::format("{:.{}e}", value, digits - 1);
  const auto e = text.find('e');
  const auto lastDigit = text.find_last_not_of("0.", e - 1);
  const auto exponent = text.find_first_not_of("+-0", e + 1);
  return text.substr(0, lastDigit + 1) + (text[e + 1] == '-' ? "e-" : "e") + text.substr(exponent);
}

// From `countsFromTop` percent down to 100%, the digits that matter are those of the complement.
std::string percent(Probability probability, double countsFromTop) {
  const double value = probability.value() * 100;
  const double rest = probability.complement().value() * 100;
  if (probability.isCertain()) return say(Str::percent, {fixed(value, 0)});
  const auto tooSmall = [](double part) { return part < smallestPercentShown * (1 - tolerance); };
  if (tooSmall(value)) return say(Str::percent, {"<0.00001"});
  if (tooSmall(rest)) return say(Str::percent, {">99.99999"});
  const double leading = rest < countsFromTop ? rest : value;
  const int decimals = decimalsFor(leading, 2);
  const bool exact = isExactAt(leading, decimals + 1);
  return say(Str::percent, {fixed(value, exact ? withoutNeedlessZeros(leading, decimals + 1) : decimals)});
}

int fieldDecimals(double value, int typedDigits) {
  const int typed = decimalsFor(value, typedDigits);
  return isExactAt(value, typed) ? withoutNeedlessZeros(value, typed) : decimalsFor(value, derivedDigits);
}

} // namespace

std::string countText(double count) { return grouped(fixed(count, 0)); }

std::string numberText(double value, int digits) {
  const std::string sign = signOf(value);
  value = std::abs(value);
  if (value == 0) return "0";
  if (std::isinf(value)) return sign + "∞";
  if (value < 1e-6 * (1 - tolerance) || value >= 1e9) return sign + scientific(value, digits);
  return sign + grouped(fixed(value, withoutNeedlessZeros(value, decimalsFor(value, digits))));
}

std::string percentText(Probability probability) { return percent(probability, 1); }

std::string branchPercentText(Probability probability) { return percent(probability, 50); }

std::string ratioText(LikelihoodRatio ratio) { return numberText(ratio.value, ratio.value > 0.95 ? 3 : 2); }

std::pair<std::string, std::string> oddsSides(Probability probability) {
  const double inFavour = probability.value();
  const double against = probability.complement().value();
  if (probability.isCertain()) return {countText(inFavour), countText(against)};
  const double ratio = std::max(inFavour, against) / std::min(inFavour, against);
  const std::string larger = std::isinf(ratio) ? ">1e308" : numberText(ratio, 3);
  if (inFavour < against) return {"1", larger};
  return {larger, "1"};
}

std::string oddsText(Probability probability) {
  const auto [inFavour, against] = oddsSides(probability);
  return say(Str::odds, {inFavour, against});
}

std::string frequencyText(Probability probability) {
  const double value = probability.value();
  const double rarer = std::min(value, probability.complement().value());
  const auto outOf = [&](Str phrase, double whole) {
    return say(phrase, {countText(value * whole), countText(whole)});
  };
  constexpr int mostZeros = 9;
  for (int zeros = 2; zeros <= mostZeros && scaled(rarer, zeros) < 1000; ++zeros)
    if (isExactAt(rarer, zeros)) return outOf(Str::frequency, scaled(1, zeros));
  if (value < 0.5 && value > scaled(1, -mostZeros) && isExactAt(1 / value, 0))
    return say(Str::frequency, {"1", numberText(1 / value, 3)});
  // As many digits as the percentage has.
  const double enough = probability.complement().value() < 0.01 ? 10 / rarer : 10 / value;
  if (enough <= scaled(1, mostZeros))
    return outOf(Str::roughFrequency, std::max(100.0, std::pow(10.0, std::ceil(std::log10(enough)))));
  const std::string whole = numberText(std::min(1 / rarer, 1e308), 2);
  return value < 0.5 ? say(Str::roughFrequency, {"1", whole}) : say(Str::allButOne, {whole});
}

std::string fieldNumber(double value) {
  const std::string sign = signOf(value);
  value = std::abs(value);
  if (value == 0 || std::isinf(value)) return numberText(value, 1);
  if (value < 1e-6 || value >= 1e9) return sign + scientific(value, derivedDigits);
  return sign + fixed(value, fieldDecimals(value, mostTypedDigits));
}

std::string fieldPercent(Probability probability) {
  const double value = probability.value() * 100;
  const double rest = probability.complement().value() * 100;
  constexpr int mostDecimals = 13;
  if (rest >= 1 || rest == 0) return say(Str::percent, {fieldNumber(value)});
  if (rest < scaled(1, -mostDecimals)) return percentText(probability);
  return say(Str::percent, {fixed(value, std::min(fieldDecimals(rest, mostTypedDigits / 2), mostDecimals))});
}

std::string scoreText(double value) { return signOf(value) + exactText(std::abs(value)); }

std::string exactText(double value) { return std::isinf(value) ? "Infinity" : fmt::format("{}", value); }

} // namespace bayeside
