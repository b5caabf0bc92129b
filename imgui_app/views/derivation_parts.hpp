#pragma once

#include "imgui_app/views/study_rows.hpp"

// Learning a network from patients. Each function takes its rows from the top of `room`.
namespace bayeside {

using Deriving = action::Derive::Kind;

// Outlined, and disabled where the link locks it.
Button deriveButton(const State& state, std::string id, Str label, action::Derive request, std::string focusNext);

// The contents of the Data view's cards: what the user chooses,
void findingsRows(Ui& ui, const Scene& scene, const Appraisal& appraisal, Rect& room);
void validationRows(Ui& ui, const Scene& scene, const Appraisal& appraisal, Rect& room);
void arcRuleRows(Ui& ui, const State& state, Rect& room);
// and what comes of it.
void lowRiskRows(Ui& ui, const Scene& scene, const Appraisal& appraisal, Rect& room);
void learntRows(Ui& ui, const Scene& scene, const Appraisal& appraisal, Rect& room);
void predictionRows(Ui& ui, const Scene& scene, const Appraisal& appraisal, Rect& room);
void derivationProgress(Ui& ui, const Scene& scene, Rect& room);

// In the Network view: the ways from its network to patients.
void networkPatientsRows(Ui& ui, const State& state, Rect& room);

} // namespace bayeside
