#include "core/probability/reading.hpp"

#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/probability/numeral.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

using TextPair = std::pair<std::string_view, std::string_view>;

Expected<std::string> prepare(std::string_view typed, Str whenEmpty) {
  if (typed.size() <= longestNumber * longestCharacter) {
    std::string text = normalised(typed);
    if (text.empty()) return invalid(say(whenEmpty));
    if (text.size() <= longestNumber) return text;
  }
  return failure(ErrorCode::tooLarge, say(Str::numberTooLong, {countText(longestNumber)}));
}

std::unexpected<Error> unreadable(std::string_view typed, Str advice) {
  constexpr std::size_t quoted = 24;
  return invalid(say(Str::unreadable, {trimmed(shortened(typed, quoted)), say(advice)}));
}

std::optional<TextPair> splitAt(std::string_view text, std::initializer_list<std::string_view> joiners) {
  for (const std::string_view joiner : joiners)
    if (const auto found = text.find(joiner); found != std::string_view::npos)
      return TextPair{trimmed(text.substr(0, found)), trimmed(text.substr(found + joiner.size()))};
  return std::nullopt;
}

// Each number may show how the other is meant: in "1.125 per 100,000" the point cannot group thousands.
std::optional<std::pair<double, double>> readPair(const TextPair& texts) {
  const auto& [first, second] = texts;
  const auto firstMark = ambiguousMark(first);
  const auto secondMark = ambiguousMark(second);
  const bool marksDiffer = firstMark && secondMark && firstMark != secondMark;
  const bool firstIsDecimal = marksDiffer || firstMark == evidentDecimalMark(second);
  const auto a = readNumeral(first, firstIsDecimal ? LoneMark::decimal : LoneMark::thousands);
  const auto b = readNumeral(second, LoneMark::thousands);
  if (!a || !b) return std::nullopt;
  return std::pair{*a, *b};
}

// Rounding must not turn "nearly always" into "always".
Expected<Probability> uncertain(double proportion) {
  if (proportion == 0 || proportion == 1) return invalid(say(Str::tooCloseToCertain));
  return Probability(proportion);
}

Expected<Probability> fromFrequency(double part, double whole) {
  if (part < 0 || whole < 0) return invalid(say(Str::probabilityBelowZero));
  if (whole == 0) return invalid(say(Str::outOfZero));
  if (part > whole) return invalid(say(Str::partOverWhole, {fieldNumber(part), fieldNumber(whole)}));
  return part == 0 || part == whole ? Probability(part / whole) : uncertain(part / whole);
}

Expected<Probability> fromOdds(double inFavour, double against) {
  if (inFavour < 0 || against < 0) return invalid(say(Str::probabilityBelowZero));
  const auto share = Probability::share(inFavour, against);
  if (!share) return invalid(say(Str::oddsOfNothing));
  return share->isCertain() ? *share : uncertain(share->value());
}

bool takePercentSign(std::string_view& text) {
  if (text.starts_with('%')) { // As written in Turkish.
    text.remove_prefix(1);
    return true;
  }
  for (const std::string_view sign : {"%", "percent", "per cent"}) {
    if (!text.ends_with(sign)) continue;
    text.remove_suffix(sign.size());
    return true;
  }
  return false;
}

Expected<double> readQuotient(std::string_view typed, Str advice) {
  const auto text = prepare(typed, advice);
  if (!text) return std::unexpected(text.error());
  if (*text == "inf" || *text == "infinity" || *text == "infinite") return std::numeric_limits<double>::infinity();
  if (const auto fraction = splitAt(*text, {"/"})) {
    const auto pair = readPair(*fraction);
    if (!pair || pair->second == 0) return unreadable(typed, advice);
    return pair->first / pair->second;
  }
  // Ratios of 1.125 and of 1125 both occur, so "1,125" cannot be guessed. Nobody pads a decimal to "1,000".
  const bool commaBeforeThree = ambiguousMark(*text) == ',';
  const auto decimal = readNumeral(*text, LoneMark::decimal);
  const auto thousands = readNumeral(*text, LoneMark::thousands);
  if (!decimal || !thousands) return unreadable(typed, advice);
  if (!commaBeforeThree) return *decimal;
  if (text->ends_with("000")) return *thousands;
  return invalid(say(Str::ambiguousNumber, {*text, fieldNumber(*decimal), fieldNumber(*thousands)}));
}

} // namespace

Expected<Probability> checkProportion(double proportion) {
  if (proportion < 0) return invalid(say(Str::probabilityBelowZero));
  if (proportion > 1 && proportion <= 100)
    return invalid(say(Str::proportionExpected, {fieldNumber(proportion), fieldNumber(proportion / 100)}));
  if (std::isnan(proportion) || proportion > 1) return invalid(say(Str::proportionOutOfRange));
  return Probability(proportion);
}

Expected<Probability> readProbability(std::string_view typed, BareNumber bare) {
  const auto prepared = prepare(typed, Str::probabilityAdvice);
  if (!prepared) return std::unexpected(prepared.error());
  std::string_view text = *prepared;

  const bool hasSign = takePercentSign(text);
  const auto frequency = splitAt(text, {"out of", "of", "in every", "in", "per", "/"});
  const auto odds = splitAt(text, {":", "to"});
  if (!hasSign && (frequency || odds)) {
    const auto pair = readPair(frequency ? *frequency : *odds);
    if (!pair) return unreadable(typed, Str::probabilityAdvice);
    return frequency ? fromFrequency(pair->first, pair->second) : fromOdds(pair->first, pair->second);
  }

  const bool isPercent = hasSign || bare == BareNumber::percent;
  const auto proportion = readNumeral(text, LoneMark::decimal, isPercent ? -2 : 0);
  if (!proportion) return unreadable(typed, Str::probabilityAdvice);
  if (isPercent && *proportion > 1) return invalid(say(Str::probabilityOverAll));
  if (*proportion == 1 && text.contains("999")) return uncertain(1);
  return checkProportion(*proportion);
}

std::optional<double> bareNumberIn(std::string_view typed) {
  const auto text = prepare(typed, Str::probabilityAdvice);
  return text ? readNumeral(*text, LoneMark::decimal) : std::nullopt;
}

Expected<double> readRatio(std::string_view typed) { return readQuotient(typed, Str::ratioAdvice); }

Expected<double> readAmount(std::string_view typed) {
  if (trimmed(typed).ends_with('%')) return readProbability(typed).transform(&Probability::value);
  return readQuotient(typed, Str::amountAdvice);
}

Expected<double> readCount(std::string_view typed) {
  const auto text = prepare(typed, Str::countAdvice);
  if (!text) return std::unexpected(text.error());
  const bool scaledByWord = text->back() >= 'a';
  const auto count = readNumeral(*text, scaledByWord ? LoneMark::decimal : LoneMark::thousands);
  if (!count) return unreadable(typed, Str::countAdvice);
  return *count;
}

} // namespace bayeside
