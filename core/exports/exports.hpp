#pragma once

#include "core/state/state.hpp"

// What leaves the page for slides, spreadsheets and paper. Each shows what the screen shows, so a hidden answer stays
// hidden.
namespace bayeside {

// `style` is CSS to include, such as the font.
std::string exportSvg(const State& state, FigureKind kind, std::string_view style = {});

// The figure's table, with whole people as plain numbers. Empty if it has none.
std::string exportCsv(const State& state, FigureKind kind);
// A row for each validation patient of a learnt rule.
std::string exportPredictions(const State& state);

// The body of a printed handout: the inputs, the answer, the figures and the working.
std::string exportHandout(const State& state);

// One line that tells this work from other work.
std::string summaryOf(const State& state);

} // namespace bayeside
