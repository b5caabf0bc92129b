#pragma once

#include "core/study/cohort.hpp"
#include "core/study/study.hpp"

// First guesses at what a file's columns mean. The page shows each, for the user to correct.
namespace bayeside {

bool canBeReference(const Profile& profile);
bool canBeFinding(const Profile& profile);

// Sick for "yes" or "malignant", well for "no" or "benign", and otherwise nothing.
std::optional<Status> meaningOf(const Level& level);

// A column that is named like a reference, but has one value.
std::optional<std::size_t> constantReference(const Cohort& cohort);
void pickReference(Picks& picks, const Cohort& cohort, std::size_t column);
Status statusOf(const Picks& picks, const Level& level);
void setStatus(Picks& picks, const Level& level, Status status);

// Replaces the picks that name what the cohort does not have.
void fit(Picks& picks, const Cohort& cohort);
// The same, and picks a finding if none is.
void suggest(Picks& picks, const Cohort& cohort);

} // namespace bayeside
