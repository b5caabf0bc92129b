// The page's side of the boundary. web/host/core.ts declares the same for TypeScript.

#include <emscripten/bind.h>

#include "core/figures/svg.hpp"
#include "imgui_app/paint/window.hpp"
#include "web/bindings/mirror.hpp"

namespace bayeside {
namespace {

using emscripten::val;

Theme themeFor(bool dark) { return dark ? Theme::dark : Theme::light; }

class Page {
public:
  void openLink(const val& parameters, bool atLoad) {
    app_.dispatch(action::OpenLink{emscripten::vecFromJSArray<Parameter>(parameters), atLoad});
    linked_ = app_.state().document;
  }

  // The link's parameters if the document has changed since it was last opened or asked for; else null.
  val takeLink() {
    if (app_.state().document == linked_) return val::null();
    linked_ = app_.state().document;
    return val::array(writeLink(linked_));
  }

  void handle(const std::string& id, Event event) { app_.handle(id, std::move(event)); }
  void undo() { app_.dispatch(action::Undo{}); }
  void redo() { app_.dispatch(action::Redo{}); }
  void escape() { app_.dispatch(action::Escape{}); }

  val layOut(const Environment& environment, double milliseconds) {
    const Frame& frame = app_.layOut(environment, milliseconds);
    val changes = mirror_.changesIn(frame);
    changes.set("height", frame.size.height * frame.zoom);
    changes.set("animating", frame.animating);
    return changes;
  }

  bool openWindow(std::string regularFont, std::string strongFont, const Camera& camera) {
    window_ = Window::open({std::move(regularFont), std::move(strongFont)}, camera);
    return window_ != nullptr;
  }

  void rebuildWindow() { window_->rebuild(); }

  // The camera's scale is in CSS pixels here.
  void paint(Camera camera, bool dark) {
    camera.scale *= app_.frame().zoom;
    window_->show(app_.frame().ui.drawing, camera, themeFor(dark));
  }

  std::string paintAsSvg(bool dark) const {
    return svgElements(app_.frame().ui.drawing, themeFor(dark), app_.frame().zoom);
  }

private:
  App app_;
  Mirror mirror_;
  std::unique_ptr<Window> window_;
  Document linked_ = openingDocument();
};

val palette(bool dark) {
  val colours = val::object();
  for (std::size_t index = 1; index < inkCount; ++index) {
    const auto ink = static_cast<Ink>(index);
    colours.set(std::string(nameOf(ink)), cssColour(ink, themeFor(dark)));
  }
  return colours;
}

} // namespace

EMSCRIPTEN_BINDINGS(page) {
  emscripten::enum_<EventKind>("EventKind")
      .value("press", EventKind::press)
      .value("input", EventKind::input)
      .value("settle", EventKind::settle)
      .value("commit", EventKind::commit)
      .value("step", EventKind::step)
      .value("drag", EventKind::drag)
      .value("enter", EventKind::enter)
      .value("leave", EventKind::leave);
  emscripten::value_array<Point>("Point").element(&Point::x).element(&Point::y);
  emscripten::value_array<Size>("Size").element(&Size::width).element(&Size::height);
  emscripten::value_array<Parameter>("Parameter").element(&Parameter::key).element(&Parameter::value);
  emscripten::value_object<Event>("Event")
      .field("kind", &Event::kind)
      .field("text", &Event::text)
      .field("number", &Event::number)
      .field("grabbed", &Event::grabbed)
      .field("moved", &Event::moved);
  emscripten::value_object<Environment>("Environment")
      .field("window", &Environment::window)
      .field("pixelRatio", &Environment::pixelRatio)
      .field("reducedMotion", &Environment::reducedMotion);
  emscripten::value_object<Camera>("Camera")
      .field("scale", &Camera::scale)
      .field("top", &Camera::top)
      .field("width", &Camera::width)
      .field("height", &Camera::height);
  emscripten::class_<Page>("Page")
      .constructor<>()
      .function("openLink", &Page::openLink)
      .function("takeLink", &Page::takeLink)
      .function("handle", &Page::handle)
      .function("undo", &Page::undo)
      .function("redo", &Page::redo)
      .function("escape", &Page::escape)
      .function("layOut", &Page::layOut)
      .function("openWindow", &Page::openWindow)
      .function("rebuildWindow", &Page::rebuildWindow)
      .function("paint", &Page::paint)
      .function("paintAsSvg", &Page::paintAsSvg);
  emscripten::function("palette", palette);
}

} // namespace bayeside
