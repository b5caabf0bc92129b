#include "imgui_app/views/working_card.hpp"

#include <algorithm>

#include "core/explain/working.hpp"
#include "imgui_app/ui/widgets.hpp"

namespace bayeside {

double workingCard(Ui& ui, const std::vector<Method>& methods, const Rect& room) {
  constexpr double narrowestInColumns = 760;
  constexpr double columnGap = 24;
  ui.openCard("working", Str::working);
  const Rect inner = room.inset(cardPadding + 2, 8);
  const bool inColumns = inner.width >= narrowestInColumns;
  Rect column{inner.x, inner.y,
              inColumns ? ((inner.width + columnGap) / static_cast<double>(methods.size())) - columnGap : inner.width,
              0};
  double bottom = inner.y;
  int count = 0;
  for (const Method& method : methods) {
    heading(ui, "method-" + std::to_string(count), method.title, column.cutTop(32), {{15, Weight::strong}});
    int stepCount = 0;
    for (const RichText& step : method.steps) {
      const std::string id = "step-" + std::to_string(count) + "-" + std::to_string(stepCount++);
      column.cutTop(text(ui, id, step, column, {{14}}) + 7);
    }
    ++count;
    bottom = std::max(bottom, column.y);
    if (inColumns) column = {column.right() + columnGap, inner.y, column.width, 0};
  }
  const double height = bottom + 6 - room.y;
  ui.closeCard({room.x, room.y, room.width, height});
  return height;
}

} // namespace bayeside
