#pragma once

#include "core/explain/answer.hpp"
#include "core/explain/appraisal.hpp"

namespace bayeside {

// `subject` has the study's test.
Answer answerOf(const Appraisal& appraisal, const Case& subject);

// For a file of simulated patients.
Str simulationNote(const Study& study);

// Three decimals, and more only to tell it from 1.
std::string areaText(double area);
std::string pText(double p);

// "0.52 to 0.91".
std::string limitsText(const Limits& limits, std::string (*wording)(double));

} // namespace bayeside
