#pragma once

#include <concepts>
#include <string>
#include <utility>

#include "core/probability/probability.hpp"

// Numbers as a student reads them. This is the only place where they are rounded.
namespace bayeside {

// A whole number with separators: 1,070.
std::string countText(double count);
std::string countText(std::integral auto count) { return countText(static_cast<double>(count)); }

// At least `digits` significant digits, and none that a shorter exact value does not need: 8, 0.222, 1,250, 1.5e-9.
std::string numberText(double value, int digits);

// Two significant digits, a third where that makes it exact, and more only to tell it from 100%: 7.5%, 12.5%, 99.89%.
// Shows 0% and 100% only for certainty.
std::string percentText(Probability probability);

// As percentText, but a probability and its complement add up as shown: 7.5% and 92.5%.
std::string branchPercentText(Probability probability);

std::string ratioText(LikelihoodRatio ratio);

// With 1 on the smaller side: "1 : 99", "11 : 1".
std::string oddsText(Probability probability);
std::pair<std::string, std::string> oddsSides(Probability probability);

// "80 in 100", "1 in 1,500", "about 65 in 100".
std::string frequencyText(Probability probability);

// For fields: all digits of a value that was typed, four of one that was derived. They read back as shown.
std::string fieldNumber(double value);
std::string fieldPercent(Probability probability);

// A cut-off or a point on its axis, with every digit.
std::string scoreText(double value);

// The shortest text that reads back as the same double.
std::string exactText(double value);

} // namespace bayeside
