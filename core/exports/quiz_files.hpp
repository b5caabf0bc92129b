#pragma once

#include <string>
#include <string_view>

#include "core/lessons/practice_set.hpp"

namespace bayeside {

// A set for a course site. A probability is asked for as a percentage, and a table for one of its cells.

std::string moodleXml(const PracticeSet& set);

// QTI 1.2, as Canvas reads it: the two files of a zip.
inline constexpr std::string_view qtiFileName = "questions.xml";
std::string qtiManifest();
std::string qtiXml(const PracticeSet& set);

} // namespace bayeside
