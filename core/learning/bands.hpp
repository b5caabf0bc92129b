#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/learning/feature.hpp"

namespace bayeside {

// Round numbers that divide these patients into a few groups of about the same size. They ignore the diagnosis.
std::vector<double> automaticCuts(const Feature& feature, const PatientList& patients);

// "< 50", "50 to < 60", "≥ 60".
std::vector<std::string> bandNames(std::span<const double> cuts);
// The way back, so that a saved network reads numbers too. Empty for any other states.
std::vector<double> cutsIn(const std::vector<std::string>& states);

// In ascending order and each once, if there is a fit number of them.
Expected<std::vector<double>> checkCuts(std::vector<double> cuts);
// "50; 60".
std::string cutsText(std::span<const double> cuts);
Expected<std::vector<double>> readCuts(std::string_view text);

} // namespace bayeside
