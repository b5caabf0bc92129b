#pragma once

#include <string_view>

#include "core/diagnosis/differential.hpp"
#include "core/diagnosis/evaluation.hpp"

namespace bayeside {

inline constexpr std::size_t largestJson = 4'000'000;
inline constexpr std::size_t deepestJson = 32;

// Reads a scenario, version 1. An error names the key at fault, such as tests[0].sensitivity.
Expected<Scenario> readScenarioJson(std::string_view text);
Expected<Differential> readDifferentialJson(std::string_view text);

} // namespace bayeside
