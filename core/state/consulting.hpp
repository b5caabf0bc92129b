#pragma once

#include "core/state/action.hpp"

// What the Network view's actions do.
namespace bayeside {

// The ids of the buttons under which their notices stand.
inline constexpr const char* graphNoticeSource = "add-node";
inline constexpr const char* nodeNoticeSource = "add-state";
inline constexpr const char* chancesNoticeSource = "paste-chances";
inline constexpr const char* networkFileNoticeSource = "open-network";
inline constexpr const char* convertNoticeSource = "as-network";

bool isLocked(const Embed& embed, action::Consult::Kind kind);
void consult(State& state, const action::Consult& request);
void openNetwork(State& state, Consultation consultation);
void pasteChances(State& state, std::string_view text, Slot corner);
// Undo can take away the nodes that were pointed out.
void fitToNetwork(State& state);

} // namespace bayeside
