#pragma once

#include <string>
#include <vector>

#include "core/study/cohort.hpp"
#include "core/study/study.hpp"

// The columns that the page learns from.
namespace bayeside {

// As the user has ticked them, or else those about which there is no doubt.
std::vector<std::string> chosenFindings(const Study& study, const Cohort& cohort);

// The first column that is named as an identifier, if any is. Patients' names and notes are not.
const Column* identifierIn(const Cohort& cohort);

// Drops what names a column that the cohort lacks, and gives each column of numbers a banding, which may be empty.
void fit(Recipe& recipe, const Cohort& cohort);

} // namespace bayeside
