#pragma once

#include <array>

#include "core/document/document.hpp"
#include "core/explain/case.hpp"

namespace bayeside {

struct Method {
  Str title;
  std::vector<RichText> steps;
};

// This case by counts, by Bayes' formula and by odds.
std::vector<Method> workingOf(const Case& subject);

// The answer as its numerator over its denominator, from unrounded people: "80 ÷ (80 + 990) = 7.5%".
// Empty when there is no table or no answer.
RichText answerFraction(const Case& subject, TreeNumbers numbers = TreeNumbers::counts);

} // namespace bayeside
