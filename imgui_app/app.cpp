#include "imgui_app/app.hpp"

#include <algorithm>
#include <cmath>

#include "imgui_app/views/page.hpp"

namespace bayeside {
namespace {

constexpr double regroupMilliseconds = 240;
constexpr double narrowestPage = 320;

constexpr Size tablet{1280, 820};
constexpr Size slide{800, 520};

// A screen larger than the one designed for gets the same page in larger type, for the back of the room.
// One narrower than any phone gets it smaller, and not a page that scrolls sideways.
double zoomFor(Size window, Size designed) {
  if (window.width < narrowestPage) return std::max(window.width, 1.0) / narrowestPage;
  const double fitting = std::min(window.width / designed.width, window.height / designed.height);
  return std::max(1.0, std::floor(fitting * 8) / 8);
}

Palette paletteFor(const Environment& environment, ThemeChoice theme) {
  const bool dark = theme == ThemeChoice::system ? environment.dark : theme == ThemeChoice::dark;
  return environment.forcedColours.value_or(dark ? Palette::dark() : Palette::light());
}

} // namespace

double App::Regrouping::progress(Split split, double milliseconds, bool animated) {
  if (split_ && split != *split_ && animated) start_ = milliseconds;
  split_ = split;
  const double elapsed = start_ ? std::clamp((milliseconds - *start_) / regroupMilliseconds, 0.0, 1.0) : 1;
  return elapsed * elapsed * (3 - (2 * elapsed));
}

void App::dispatch(const Action& action) { apply(state_, action); }

void App::handle(std::string_view nodeId, Event event) {
  if (event.kind == EventKind::drag && draggedId_ != nodeId) {
    draggedId_ = nodeId;
    dragHandler_ = frame_.ui.handlerOf(nodeId);
  }
  const Handler handler = draggedId_ == nodeId ? dragHandler_ : frame_.ui.handlerOf(nodeId);
  if (event.kind == EventKind::commit && draggedId_ == nodeId) draggedId_.clear();
  if (!handler) return;
  for (Point* point : {&event.grabbed, &event.moved}) *point = {point->x / frame_.zoom, point->y / frame_.zoom};
  if (const auto action = handler(event, state_)) dispatch(*action);
}

const Frame& App::layOut(const Environment& environment, double milliseconds) {
  const Document& document = state_.document;
  Size window = environment.window;
  // A page that filled a frame which followed its height would grow for ever, so it has just two to choose from.
  if (environment.framed) window.height = window.height < 700 ? slide.height : tablet.height;
  const double zoom = zoomFor(window, state_.screen == Screen::present ? slide : tablet);
  const Cases cases = casesOf(state_);
  const bool animated = !environment.reducedMotion;
  const Scene scene{
      .state = state_,
      .subject = cases.subject,
      .pinned = cases.pinnedOrNull(),
      .window = {std::max(narrowestPage, window.width / zoom), window.height / zoom},
      .pixelRatio = environment.pixelRatio * zoom,
      .treeRegrouped = tree_.progress(document.display.tree, milliseconds, animated),
      .iconsRegrouped = icons_.progress(document.display.icons, milliseconds, animated),
  };
  frame_ = {.ui = {},
            .size = scene.window,
            .zoom = zoom,
            .animating = scene.treeRegrouped < 1 || scene.iconsRegrouped < 1,
            .palette = paletteFor(environment, state_.embed.theme())};
  frame_.size.height = layOutPage(frame_.ui, scene);
  return frame_;
}

} // namespace bayeside
