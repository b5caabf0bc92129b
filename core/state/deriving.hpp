#pragma once

#include "core/state/action.hpp"

namespace bayeside {

// What the actions of learning a network do.

inline constexpr const char* simulationNoticeSource = "simulate-network";

bool isLocked(const State& state, action::Derive::Kind kind);
void derive(State& state, const action::Derive& request);
// Tells the deriver what the study asks for now.
void followDerivation(State& state);

} // namespace bayeside
