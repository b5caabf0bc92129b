#pragma once

#include <functional>

#include "imgui_app/views/field_rows.hpp"

namespace bayeside {

// The inputs of the Data view. Each function takes its rows from the top of `room`.

void countsEditor(Ui& ui, const Scene& scene, Rect& room);
void fileRows(Ui& ui, const Scene& scene, const Appraisal& appraisal, Rect& room);
void secondFindingRows(Ui& ui, const Scene& scene, const Appraisal& appraisal, Rect& room);
void cutoffRows(Ui& ui, const Scene& scene, const Appraisal& appraisal, const Tally& tally, Rect& room);
// The preview of an open file.
void columnsCard(Ui& ui, const Scene& scene, const Cohort& cohort, Rect& room);

Action withStudy(const State& state, const std::function<void(Study&)>& change);
Choice studyChoice(std::string id, Wording name, std::vector<Wording> options, std::size_t chosen, const State& state,
                   std::function<void(Study&, std::size_t)> choose, Lock lock = Lock::test);
// One box to tick, which a link locks with the thresholds.
Choice studySwitch(std::string id, Str label, bool isOn, const State& state, bool& (*member)(Study&));

} // namespace bayeside
