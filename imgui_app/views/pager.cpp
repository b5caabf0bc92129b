#include "imgui_app/views/pager.hpp"

#include "core/probability/wording.hpp"

#include <algorithm>
#include <string>

#include "core/document/slots.hpp"
#include "imgui_app/ui/buttons.hpp"
#include "imgui_app/ui/widgets.hpp"

namespace bayeside {

Stretch pager(Ui& ui, const State& state, const std::string& id, List list, std::size_t size, Rect& room) {
  const bool ofDiseases = list == List::diseases;
  const std::size_t count = sizeOf(state.document, list) + (ofDiseases && !state.document.differential.coexist ? 1 : 0);
  return pager(
      ui, state, id,
      ofDiseases ? Paging{&Browsing::firstDisease, count, Str::diseasesShown, Str::earlierDiseases, Str::laterDiseases}
                 : Paging{&Browsing::firstFinding, count, Str::findingsShown, Str::earlierFindings, Str::laterFindings},
      size, room);
}

Stretch pager(Ui& ui, const State& state, const std::string& id, const Paging& paging, std::size_t size, Rect& room) {
  const auto member = paging.first;
  const std::size_t count = paging.count;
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
  button(ui, row.cutLeft(touchSize), turn("-earlier", paging.earlier, Symbol::left, first - size, first == 0));
  text(ui, id, compose(paging.shown, {countText(first + 1), countText(end), countText(count)}), row.inset(0, 13),
       {{14}, Ink::text, Align::centre});
  button(ui, later, turn("-later", paging.later, Symbol::right, end, end == count));
  room.cutTop(4);
  return {first, end};
}

} // namespace bayeside
