#include <algorithm>

#include "core/probability/wording.hpp"
#include "core/state/deriving.hpp"
#include "imgui_app/views/derivation_parts.hpp"
#include "imgui_app/views/network_parts.hpp"
#include "imgui_app/views/screen_parts.hpp"

namespace bayeside {

void networkPatientsRows(Ui& ui, const State& state, Rect& room) {
  Button learn = deriveButton(state, "learn-chances", Str::learnChances, {Deriving::learnChances}, "tab-data");
  learn.gloss = say(Str::learnChancesGloss);
  buttonRow(ui, state, {learn}, room);
  room.cutTop(6);
  remark(ui, "simulate-advice", compose(Str::simulateAdvice), room);
  constexpr std::size_t smallestPower = 2;
  room.width = std::min(room.width, 340.0);
  selectRow(ui,
            {"simulated-size",
             Str::simulateCount,
             {countText(100), countText(1000), countText(10'000)},
             state.browsing.simulatedSize - smallestPower,
             [](std::size_t index, const State& current) {
               return browsing(current, [&](Browsing& next) { next.simulatedSize = index + smallestPower; });
             }},
            Str::simulateCount, Str::simulateCountGloss, room);
  checkboxes(ui, room,
             {"simulated-gaps",
              Str::simulateGaps,
              {Str::simulateGaps},
              state.browsing.simulatesGaps ? 1U : 0U,
              [](std::size_t, const State& current) {
                return browsing(current, [](Browsing& next) { next.simulatesGaps = !next.simulatesGaps; });
              }});
  buttonRow(ui, state,
            {deriveButton(state, simulationNoticeSource, Str::simulateNetwork, {Deriving::simulate}, "tab-data")},
            room);
}

} // namespace bayeside
