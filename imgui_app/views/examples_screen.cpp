#include "imgui_app/views/examples_screen.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "imgui_app/views/field_rows.hpp"
#include "imgui_app/views/screen_parts.hpp"

namespace bayeside {

double examplesScreen(Ui& ui, const Scene& scene, const Rect& room) {
  const Desk& desk = scene.state.desk;
  const double gap = gapFor(scene.window.width);
  Rect rest = room;
  nameInput(
      ui, rest.cutTop(touchSize).cutLeft(std::min(rest.width, 420.0)),
      {.id = "search", .name = say(Str::searchExamples), .value = desk.search, .detail = say(Str::searchExamples)},
      [](std::string search, const State& state) {
        action::SetDesk set{state.desk};
        set.desk.search = std::move(search);
        return set;
      });
  rest.cutTop(gap);
  std::vector<std::vector<const Example*>> groups;
  for (const Example& example : allExamples()) {
    if (!matches(example, desk.search)) continue;
    if (groups.empty() || groups.back().front()->idea != example.idea) groups.emplace_back();
    groups.back().push_back(&example);
  }
  if (groups.empty())
    rest.cutTop(text(ui, "no-examples", compose(Str::noExampleMatches), rest.inset(6, 0), labelStyle, Role::status) +
                gap);
  const auto cards = [&](std::size_t first, std::size_t end, Rect& column) {
    for (const auto& group : std::span(groups).subspan(first, end - first))
      titledCard(ui, scene, "idea-" + group.front()->id, group.front()->idea, column, [&](Rect& inner) {
        for (const Example* example : group)
          listRow(ui,
                  {.id = "example-" + example->id,
                   .label = example->title,
                   .action = action::OpenExample{example},
                   .focusNext = "story",
                   .command = Command::beginNewWork},
                  example->vignette, inner);
      });
  };
  const std::size_t half = (groups.size() + 1) / 2;
  twoColumns(
      scene, rest, [&](Rect& column) { cards(0, half, column); },
      [&](Rect& column) { cards(half, groups.size(), column); });
  return rest.y - gap - room.y;
}

void exampleCard(Ui& ui, const Scene& scene, const Example& example, Rect& room) {
  titledCard(ui, scene, "story", example.title, room, [&](Rect& inner) {
    inner.cutTop(text(ui, "story", {example.vignette}, inner.moved({0, -4}), labelStyle, Role::passage) + 2);
    if (!scene.exhibit.isConcealed())
      inner.cutTop(text(ui, "story-notice", compose(Str::summaryValue, {strong(say(Str::noticeLead)), example.notice}),
                        inner, labelStyle) +
                   6);
    remark(ui, "story-source",
           compose(example.illustrative ? Str::illustrativeSource : Str::sourceLine, {example.source}), inner);
    const Document& document = scene.state.document;
    if (document.scenario == example.document.scenario && document.differential == example.document.differential &&
        document.study == example.document.study)
      return;
    remark(ui, "story-changed", compose(Str::exampleChanged), inner);
    if (!scene.state.embed.locksAnything())
      buttonRow(ui, scene.state,
                {{.id = "restore",
                  .label = say(Str::restoreExample),
                  .action = action::OpenExample{&example},
                  .focusNext = "story",
                  .look = Look::outlined}},
                inner);
  });
}

} // namespace bayeside
