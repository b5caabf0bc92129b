#include "imgui_app/views/share_screen.hpp"

#include <algorithm>

#include "imgui_app/ui/widgets.hpp"
#include "imgui_app/views/figure_view.hpp"
#include "imgui_app/views/screen_parts.hpp"

namespace bayeside {
namespace {

constexpr double largestQrCode = 340;
constexpr double previewHeight = 620;

// Text that can also be selected by hand, since a sandboxed frame may refuse the clipboard.
void copyable(Ui& ui, const State& state, const std::string& id, Str name, Str copyLabel, double height, Rect& room) {
  ui.add({.id = id, .role = Role::copyable, .rect = room.cutTop(height), .name = say(name), .font = {16}});
  room.cutTop(4);
  Button copy = commandButton("copy-" + id, copyLabel, Command::copy, id);
  copy.look = Look::filled;
  buttonRow(ui, state, {copy}, room);
}

void linkCard(Ui& ui, const State& state, Rect& room) {
  advice(ui, "link-advice", state.host.isLocalFile ? Str::localLinkAdvice : Str::linkAdvice, room);
  copyable(ui, state, "link", Str::link, Str::copyLink, 84, room);
  room.cutTop(4);
  const double side = std::min(room.width, largestQrCode);
  ui.add({.id = "qr-code",
          .role = Role::qrCode,
          .rect = Rect::around(room.cutTop(side).centre(), {side, side}),
          .name = say(Str::qrCode),
          .detail = say(Str::qrTooLong)});
  room.cutTop(4);
}

Action withChange(Embed embed, const auto& change) {
  change(embed);
  return action::SetSharing{std::move(embed)};
}

// The places of the words to offer: of the figures, only those of the view.
std::vector<std::size_t> offeredWords(EmbedOption option, View view) {
  std::vector<std::size_t> places;
  if (option == EmbedOption::figures)
    for (const FigureKind kind : figuresOf(view)) places.push_back(std::to_underlying(kind));
  else
    for (std::size_t place = 0; place < specOf(option).words.size(); ++place) places.push_back(place);
  if (option == EmbedOption::lock && view != View::workup && view != View::data)
    std::erase(places, std::to_underlying(Lock::thresholds));
  if (option == EmbedOption::lock && view == View::network) std::erase(places, std::to_underlying(Lock::population));
  return places;
}

void embedOption(Ui& ui, const Embed& embed, View view, EmbedOption option, Rect& room) {
  const EmbedSpec& spec = specOf(option);
  const std::string id = "embed-" + std::string(spec.key);
  const bool several = spec.kind == EmbedSpec::Kind::several;
  Rect row = room.cutTop(several ? 28 : touchSize);
  glossedLabel(ui, id + "-label", spec.label, spec.gloss, several ? row : row.cutLeft(76), {{15}});
  if (spec.kind == EmbedSpec::Kind::text) {
    nameInput(ui, row.moved({0, 4}),
              {.id = id,
               .name = say(spec.label),
               .value = embed.title,
               .gloss = say(spec.gloss),
               .detail = say(Str::embedTitleExample)},
              [](std::string title, const State& state) {
                return withChange(state.sharing, [&](Embed& next) { next.title = std::move(title); });
              });
    room.cutTop(4);
    return;
  }
  const std::vector<std::size_t> places = offeredWords(option, view);
  Choice choice{id,
                spec.label,
                {},
                several ? 0 : embed[option],
                [option, several, places](std::size_t index, const State& state) {
                  return withChange(state.sharing, [&](Embed& next) {
                    next[option] = several ? next[option] ^ (1U << places[index]) : static_cast<unsigned>(index);
                  });
                }};
  for (const std::size_t place : places) {
    if (several && embed.has(option, place)) choice.chosen |= std::size_t{1} << choice.options.size();
    constexpr std::array inNetwork{Str::lockRoots, Str::lockTables, Str::findings};
    const bool isRenamed = option == EmbedOption::lock && view == View::network && place < inNetwork.size();
    choice.options.emplace_back(isRenamed ? inNetwork[place] : spec.wordLabels[place]);
  }

  if (several) checkboxes(ui, room, choice);
  else segments(ui, row.cutLeft(std::min(row.width, 240.0)), choice);
}

void embedCard(Ui& ui, const State& state, Rect& room) {
  advice(ui, "embed-advice", Str::embedAdvice, room);
  // A set's questions are about tests, whichever view was open before.
  const bool isSet = state.exercise && state.exercise->lesson == nullptr;
  for (const EmbedOption option : allEmbedOptions)
    // And it shows no input, and no answer, until the student has given theirs.
    if (!isSet || (option != EmbedOption::lock && option != EmbedOption::answer))
      embedOption(ui, state.sharing, isSet ? View::test : state.document.view, option, room);
  room.cutTop(12);
  copyable(ui, state, "embed-code", Str::embedCode, Str::copyEmbedCode, 126, room);
}

void downloadsCard(Ui& ui, const Scene& scene, Rect& room) {
  constexpr double buttonsWidth = 176;
  for (const FigureKind kind : figuresOf(scene.exhibit.view)) {
    if (!scene.state.embed.shows(kind) || (scene.exhibit.view != View::test && whyEmpty(kind, scene.exhibit))) continue;
    Rect buttons = room;
    const Rect label = buttons.cutLeft(room.width - buttonsWidth);
    const Str name = specOf(EmbedOption::figures).wordLabels[std::to_underlying(kind)];
    text(ui, std::string(figureName(kind)) + "-label", compose(name), label.moved({0, 12}), {{15}});
    buttonRow(ui, scene.state, downloadButtons(scene, kind), buttons);
    room.cutTop(buttons.y - room.y);
  }
  buttonRow(ui, scene.state, {commandButton("print", Str::print, Command::print)}, room);
}

} // namespace

double shareScreen(Ui& ui, const Scene& scene, const Rect& room) {
  const auto downloads = [&](Rect& column) {
    titledCard(ui, scene, "downloads", Str::downloads, column, [&](Rect& inner) { downloadsCard(ui, scene, inner); });
  };
  Rect rest = room;
  screenTitle(ui, Str::share, "share", rest);
  if (scene.exhibit.reasoning && !fitsInLink(scene.exhibit.reasoning->network())) {
    twoColumns(
        scene, rest,
        [&](Rect& column) {
          titledCard(ui, scene, "link", Str::link, column, [&](Rect& inner) {
            advice(ui, "link-advice", Str::tooLargeForLink, inner);
            buttonRow(ui, scene.state, {commandButton("save-file", Str::saveFile, Command::saveFile)}, inner);
          });
        },
        downloads);
    return rest.y - gapFor(scene.window.width) - room.y;
  }
  twoColumns(
      scene, rest,
      [&](Rect& column) {
        titledCard(ui, scene, "link", Str::link, column, [&](Rect& inner) { linkCard(ui, scene.state, inner); });
        if (!scene.state.exercise || scene.state.exercise->verdict) downloads(column);
      },
      [&](Rect& column) {
        titledCard(ui, scene, "embed", Str::embedding, column, [&](Rect& inner) { embedCard(ui, scene.state, inner); });
        titledCard(ui, scene, "preview", Str::preview, column, [&](Rect& inner) {
          ui.add({.id = "preview",
                  .role = Role::preview,
                  .rect = inner.cutTop(previewHeight).inset(-cardPadding + 4, 0),
                  .name = say(Str::preview)});
        });
      });
  return rest.y - gapFor(scene.window.width) - room.y;
}

} // namespace bayeside
