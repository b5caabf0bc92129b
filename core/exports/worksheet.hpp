#pragma once

#include <string>

#include "core/lessons/practice_set.hpp"

namespace bayeside {

inline constexpr std::size_t mostOnWorksheet = 100;

// HTML to print: each question with a figure to fill in, and then the key on a sheet of its own.
std::string worksheet(const PracticeSet& set);

} // namespace bayeside
