#include "imgui_app/views/view_parts.hpp"

#include "imgui_app/views/answer_card.hpp"
#include "imgui_app/views/figure_card.hpp"
#include "imgui_app/views/working_card.hpp"

namespace bayeside {

void answerAndWorking(Ui& ui, const Scene& scene, Rect& room) {
  const double gap = gapFor(scene.window.width);
  room.cutTop(answerCard(ui, scene, room) + gap);
  if (!scene.state.document.display.working) return;
  if (const auto methods = workingOf(scene.exhibit); !methods.empty())
    room.cutTop(workingCard(ui, methods, room) + gap);
}

void card(Ui& ui, const Scene& scene, FigureKind kind, Rect& room, double height) {
  if (!scene.state.embed.shows(kind)) return;
  const auto waiting =
      room.y > scene.urgentHeight ? ui.carryOver(scene.earlier, figureCardId(kind), room) : std::nullopt;
  room.cutTop((waiting ? *waiting : figureCard(ui, scene, kind, {room.x, room.y, room.width, height})) +
              gapFor(scene.window.width));
}

} // namespace bayeside
