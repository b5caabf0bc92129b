#include "imgui_app/views/figure_view.hpp"

#include <algorithm>

#include "core/state/editing.hpp"
#include "imgui_app/ui/field_widgets.hpp"
#include "imgui_app/ui/widgets.hpp"
#include "imgui_app/views/network_parts.hpp"

namespace bayeside {
namespace {

void part(Ui& ui, const Scene& scene, FigureKind kind, const Part& area, Point origin) {
  const State& state = scene.state;
  const bool isOneGroup = std::ranges::contains(fourGroups, area.groups);
  if (area.groups == state.lit() && (!area.shape || area.shape->width > 0))
    ui.drawing.add(Box{area.shape.value_or(area.rect).moved(origin).inset(-3.5), area.shape ? 4.0 : 10.0, Ink::none,
                       hueOf(area.groups, Ink::link), 2.5});
  // The tree has a stop for each group. The same again in the table and the icons would only slow a keyboard.
  const bool besideTree = kind != FigureKind::tree && state.embed.shows(FigureKind::tree) && !state.enlarged &&
                          state.screen == Screen::view;
  ui.add({.id = area.id,
          .role = Role::part,
          .rect = area.rect.moved(origin),
          .name = scene.subject.namedPeopleText(area.groups),
          .gloss = isOneGroup ? say(specOf(countFieldOf(area.groups)).gloss) : "",
          .on = area.groups == state.selected,
          .skippedByTab = besideTree},
         lighting(area.groups));
}

// Only while the figures are still those of the question.
std::optional<Probability> estimateIn(const State& state) {
  if (!state.exercise) return std::nullopt;
  const auto& question = state.exercise->question;
  const auto& verdict = state.exercise->verdict;
  if (!question || !verdict || verdict->values.size() != 1 || question->document.scenario != state.document.scenario)
    return std::nullopt;
  return Probability(verdict->values.front());
}

std::string cellsText(const Table& table) {
  std::string cells;
  for (const auto& row : table)
    for (const TableCell& cell : row) cells.append(cell.text).push_back(&cell == &row.back() ? '\n' : '\t');
  cells.pop_back();
  return cells;
}

} // namespace

double figureView(Ui& ui, const Scene& scene, FigureKind kind, const Rect& room, int treeLevels) {
  const State& state = scene.state;
  Embed embed = state.embed;
  // A slide has no room for a node's fields.
  if (kind == FigureKind::graph && state.screen == Screen::present)
    embed[EmbedOption::lock] |= 1U << std::to_underlying(Lock::test);
  Figure figure = drawFigure(kind, scene.exhibit,
                             {.room = {room.width, room.height},
                              .display = state.document.display,
                              .regrouped = kind == FigureKind::tree
                                               ? scene.treeRegrouped
                                               : (kind == FigureKind::ranking ? scene.reranked : scene.iconsRegrouped),
                              .treeLevels = treeLevels,
                              .zoomed = state.zoomed,
                              .pixelRatio = scene.pixelRatio,
                              .embed = embed,
                              .heldReach = state.heldReach,
                              .toggled = state.browsing.toggled,
                              .complete = state.enlarged.has_value(),
                              .isLive = true,
                              .earlier = scene.earlierChances,
                              .estimate = estimateIn(state),
                              .graph = state.browsing.graph});
  const std::string id(figureName(kind));
  const Point origin{room.x, room.y};
  const Rect unseen{room.x, room.y, 1, 1};
  const bool stale = scene.isStale || (kind > FigureKind::graph && !state.reasoner->hasCurrentInsight());
  ui.open({.id = id, .role = Role::figure, .name = say(titleOf(kind))}, lighting(Groups::none));
  ui.add(
      {.id = id + "-description",
       .role = Role::description,
       .rect = unseen,
       .name = stale ? say(Str::spokenAnswer, {say(Str::notCurrentShort), figure.description}) : figure.description});
  if (!figure.table.empty())
    ui.add({.id = id + "-table",
            .role = Role::table,
            .rect = unseen,
            .name = say(titleOf(kind)),
            .value = cellsText(figure.table)});
  figure.drawing.light(state.lit());
  ui.drawing.append(std::move(figure.drawing), origin, stale ? staleOpacity : 1);
  for (const Part& area : figure.parts) part(ui, scene, kind, area, origin);
  if (kind == FigureKind::graph) graphSurface(ui, scene, figure, origin);
  else clueButtons(ui, scene, figure, origin);
  for (const Fold& fold : figure.folds)
    disclosure(ui, {.id = fold.id, .rect = fold.rect.moved(origin), .name = fold.name, .on = fold.open},
               [id = fold.id](Browsing& next) { next.toggle(id); });
  for (const Handle& handle : figure.handles) dragHandle(ui, state, handle, origin, figure.reach);
  for (const Grip& grip : figure.grips) dragGrip(ui, state, grip, origin);
  for (std::size_t index = 0; GlossedTerm& term : figure.terms) {
    term.label.origin = {term.label.origin.x + origin.x, term.label.origin.y + origin.y};
    underline(ui, term.label);
    ui.add({.id = id + "-term-" + std::to_string(index++),
            .rect = term.label.bounds().inset(-1, -4),
            .name = term.label.text,
            .gloss = say(term.gloss),
            .font = term.label.font});
  }
  ui.close({room.x, room.y, figure.size.width, figure.size.height});
  return figure.size.height;
}

std::vector<Button> downloadButtons(const Scene& scene, FigureKind kind) {
  const std::string figure(figureName(kind));
  const auto format = [&](Str label, Str gloss, Command command) {
    Button spec = commandButton(figure + "-" + say(label), label, command, figure);
    spec.name = say(Str::download, {say(titleOf(kind)), say(label)});
    spec.gloss = say(gloss);
    return spec;
  };
  std::vector buttons{format(Str::svgFormat, Str::svgGloss, Command::downloadSvg),
                      format(Str::pngFormat, Str::pngGloss, Command::downloadPng)};
  if (hasTable(kind, scene.exhibit)) buttons.push_back(format(Str::csvFormat, Str::csvGloss, Command::downloadCsv));
  return buttons;
}

} // namespace bayeside
