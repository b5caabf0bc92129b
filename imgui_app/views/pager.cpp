#include "imgui_app/views/pager.hpp"

#include <algorithm>
#include <string>

#include "core/document/slots.hpp"
#include "imgui_app/ui/buttons.hpp"
#include "imgui_app/ui/widgets.hpp"

namespace bayeside {

Stretch pager(Ui& ui, const State& state, const std::string& id, List list, std::size_t size, Rect& room) {
  const bool ofDiseases = list == List::diseases;
  const auto member = ofDiseases ? &Browsing::firstDisease : &Browsing::firstFinding;
  const std::size_t count = sizeOf(state.document, list) + (ofDiseases && !state.document.differential.coexist ? 1 : 0);
  if (count <= size) return {0, count};
  const std::size_t first = std::min(state.browsing.*member, count - 1) / size * size;
  const std::size_t end = std::min(count, first + size);
  const auto turn = [&](const char* way, Str label, Symbol symbol, std::size_t to, bool disabled) {
    return Button{.id = id + way,
                  .label = say(label),
                  .action = browsing(state, [&](Browsing& next) { next.*member = to; }),
                  .symbol = symbol,
                  .disabled = disabled,
                  .look = Look::outlined};
  };
  Rect row = room.cutTop(touchSize).cutLeft(std::min(room.width, 300.0));
  const Rect later = row.cutRight(touchSize);
  button(ui, row.cutLeft(touchSize),
         turn("-earlier", ofDiseases ? Str::earlierDiseases : Str::earlierFindings, Symbol::left, first - size,
              first == 0));
  text(ui, id,
       compose(ofDiseases ? Str::diseasesShown : Str::findingsShown,
               {std::to_string(first + 1), std::to_string(end), std::to_string(count)}),
       row.inset(0, 13), {{14}, Ink::text, Align::centre});
  button(ui, later,
         turn("-later", ofDiseases ? Str::laterDiseases : Str::laterFindings, Symbol::right, end, end == count));
  room.cutTop(4);
  return {first, end};
}

} // namespace bayeside
