// The page's side of the boundary. web/host/core.ts declares the same for TypeScript.

#include <tuple>

#include <emscripten/bind.h>

#include "core/base/unicode.hpp"
#include "core/document/choices.hpp"
#include "core/document/document_json.hpp"
#include "core/exports/exports.hpp"
#include "core/exports/quiz_files.hpp"
#include "core/figures/svg.hpp"
#include "core/state/address.hpp"
#include "core/state/appraising.hpp"
#include "imgui_app/paint/window.hpp"
#include "web/bindings/mirror.hpp"
#include "web/bindings/outcome.hpp"
#include "web/bindings/patient_intake.hpp"

namespace bayeside {
namespace {

using emscripten::val;

// For a file: as a string it would be decoded, only to be encoded again.
val bytesOf(const std::string& text) {
  return val::global("Uint8Array").new_(emscripten::typed_memory_view(text.size(), text.data()));
}

class Page {
public:
  void openLink(const val& parameters, bool atLoad) {
    app_.dispatch(action::OpenLink{emscripten::vecFromJSArray<Parameter>(parameters), atLoad});
    reported_ = mark();
  }

  val open(const std::string& json, bool atLoad) {
    return outcome(readDocumentJson(json).transform([&](Document document) {
      app_.dispatch(action::Open{std::move(document), atLoad});
      return val::null();
    }));
  }

  // Whether the document has changed since its link was opened or this was last asked.
  bool takeChange() {
    if (mark() == reported_) return false;
    reported_ = mark();
    return true;
  }

  val link(bool forSharing) const { return val::array(writeAddress(state(), forSharing)); }
  std::string json() const { return writeDocumentJson(state().document); }
  // What is stored after every change leaves out a network that would take too long to write.
  std::string recentJson() const {
    Document document = state().document;
    if (!fitsInRecentWork(*document.consultation.network)) document.consultation = openingConsultation();
    return writeDocumentJson(document);
  }
  val scenarioFile() const { return reopenable(json()); }
  val networkFile(const std::string& format) const {
    const auto index = indexOf(format, networkFormatWords).value_or(0);
    return reopenable(writeNetwork(*state().document.consultation.network, static_cast<NetworkFormat>(index)));
  }
  std::string summary() const { return summaryOf(state()); }
  std::string handout() const { return exportHandout(state()); }
  bool isOwnWork() const { return state().embed == Embed{} && !state().exercise; }
  bool hasLocks() const { return state().embed.locksAnything(); }

  val svg(const std::string& figure, const std::string& style) const {
    return outcome(
        figureKindNamed(figure).transform([&](FigureKind kind) { return val(exportSvg(state(), kind, style)); }));
  }

  val csv(const std::string& figure) const {
    return outcome(figureKindNamed(figure).transform([&](FigureKind kind) { return val(exportCsv(state(), kind)); }));
  }

  std::string predictions() const { return exportPredictions(state()); }

  val moodle() const {
    return outcome(setOn(state().desk).transform([](const PracticeSet& set) { return bytesOf(moodleXml(set)); }));
  }

  val qti() const {
    return outcome(setOn(state().desk).transform([](const PracticeSet& set) {
      val files = val::object();
      files.set("imsmanifest.xml", bytesOf(qtiManifest()));
      files.set(std::string(qtiFileName), bytesOf(qtiXml(set)));
      return files;
    }));
  }

  std::string progress() const { return state().progress == Progress{} ? "" : progressJson(state().progress); }

  bool setProgress(const std::string& json) {
    const auto read = json.empty() ? Progress{} : readProgressJson(json);
    if (read) app_.dispatch(action::SetProgress{*read});
    return read.has_value();
  }

  val score() const {
    const auto& exercise = state().exercise;
    if (!exercise || exercise->lesson) return val::null();
    val result = val::object();
    result.set("right", exercise->right);
    result.set("answered", exercise->answered());
    result.set("count", exercise->size());
    return result;
  }

  void suggestSeed(const std::string& seed) {
    action::SetDesk set{state().desk};
    set.desk.seed = seed;
    app_.dispatch(set);
  }

  void handle(const std::string& id, Event event) { app_.handle(id, std::move(event)); }
  bool work() { return app_.work(); }
  void openTable(std::string cells) { app_.dispatch(action::Paste{std::move(cells)}); }

  // A file that is too large comes without its bytes.
  void openNetwork(const std::string& name, double size, std::string bytes) {
    const std::string shown = shortened(name, longestQuote);
    if (const auto fits = checkNetworkFileSize(size)) app_.openNetwork(shown, std::move(bytes));
    else notify({say(Str::notOpened, {shown, fits.error().message}), true});
  }

  PatientIntake* intake() { return &intake_; }
  std::string view() const { return std::string(viewWords[std::to_underlying(state().document.view)]); }
  bool takesPastedPatients() const { return app_.frame().ui.find(fileNoticeSource) != nullptr; }

  void undo() { app_.dispatch(action::Undo{}); }
  void redo() { app_.dispatch(action::Redo{}); }
  void escape() { app_.dispatch(action::Escape{}); }
  void advance(int slides) { app_.dispatch(action::Advance{slides}); }
  void notify(Notice notice) { app_.dispatch(action::Notify{std::move(notice)}); }

  void setHost(bool isLocalFile, bool needsHomeScreen, const val& stored) {
    app_.dispatch(action::SetHost{{isLocalFile, needsHomeScreen, emscripten::vecFromJSArray<StoredWork>(stored)}});
  }

  // Canvas, CanvasText and LinkText, or nothing.
  void forceColours(const val& colours) {
    const auto list = emscripten::vecFromJSArray<std::uint32_t>(colours);
    forcedColours_ = list.size() == 3 ? std::optional(Palette::forced(list[0], list[1], list[2])) : std::nullopt;
  }

  val layOut(Environment environment, double milliseconds) {
    environment.forcedColours = forcedColours_;
    const Frame& frame = app_.layOut(environment, milliseconds);
    val changes = mirror_.changesIn(frame, Mirror::Extent::urgent);
    changes.set("height", frame.size.height * frame.zoom);
    changes.set("animating", frame.animating);
    changes.set("partial", frame.ui.hasCarriedOver());
    changes.set("working", frame.working);
    changes.set("progressing", frame.progressing);
    changes.set("presenting", state().screen == Screen::present);
    return changes;
  }

  val catchUp() { return mirror_.changesIn(app_.frame(), Mirror::Extent::all); }

  bool openWindow(std::string regularFont, std::string strongFont, const Camera& camera) {
    window_ = Window::open({std::move(regularFont), std::move(strongFont)}, camera);
    return window_ != nullptr;
  }

  void rebuildWindow() { window_->rebuild(); }

  // The camera's scale is in CSS pixels here.
  void paint(Camera camera) {
    camera.scale *= app_.frame().zoom;
    window_->show(app_.frame().ui.drawing, camera, app_.frame().palette);
  }

  std::string paintAsSvg() const {
    return svgElements(app_.frame().ui.drawing, app_.frame().palette, app_.frame().zoom);
  }

private:
  // A file that could not be opened again would be work lost.
  static val reopenable(const std::string& text) {
    return outcome(checkNetworkFileSize(static_cast<double>(text.size())).transform([&] { return val(text); }));
  }

  // What decides the page's address.
  using Landmark = std::tuple<Document, std::vector<OwnQuestion>, const Example*, bool>;
  Landmark mark() const {
    return {state().document, state().desk.set.own, state().example, state().exercise.has_value()};
  }

  const State& state() const { return app_.state(); }

  App app_;
  PatientIntake intake_{app_};
  Mirror mirror_;
  std::unique_ptr<Window> window_;
  std::optional<Palette> forcedColours_;
  Landmark reported_ = mark();
};

std::string sayForHost(Str id, const std::string& quoted, const std::string& detail) {
  return say(id, {shortened(quoted, longestQuote), detail});
}

bool canRead(const std::string& json) { return readDocumentJson(json).has_value(); }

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
      .value("leave", EventKind::leave)
      .value("paste", EventKind::paste);
  emscripten::enum_<Str>("Str")
      .value("saved", Str::noticeSaved)
      .value("copied", Str::noticeCopied)
      .value("copyRefused", Str::noticeCopyRefused)
      .value("storageFull", Str::noticeStorageFull)
      .value("storageBlocked", Str::noticeStorageBlocked)
      .value("failed", Str::noticeFailed)
      .value("notOpened", Str::notOpened)
      .value("unknownMessage", Str::unknownMessage);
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
      .field("reducedMotion", &Environment::reducedMotion)
      .field("dark", &Environment::dark)
      .field("framed", &Environment::framed)
      .field("urgentHeight", &Environment::urgentHeight);
  emscripten::value_object<Camera>("Camera")
      .field("scale", &Camera::scale)
      .field("top", &Camera::top)
      .field("width", &Camera::width)
      .field("height", &Camera::height);
  emscripten::value_object<Notice>("Notice")
      .field("text", &Notice::text)
      .field("isError", &Notice::isError)
      .field("source", &Notice::source);
  emscripten::value_object<StoredWork>("StoredWork")
      .field("key", &StoredWork::key)
      .field("name", &StoredWork::name)
      .field("when", &StoredWork::when)
      .field("isRecent", &StoredWork::isRecent);
  emscripten::class_<Page>("Page")
      .constructor<>()
      .function("openLink", &Page::openLink)
      .function("open", &Page::open)
      .function("takeChange", &Page::takeChange)
      .function("link", &Page::link)
      .function("json", &Page::json)
      .function("recentJson", &Page::recentJson)
      .function("scenarioFile", &Page::scenarioFile)
      .function("networkFile", &Page::networkFile)
      .function("openNetwork", &Page::openNetwork)
      .function("summary", &Page::summary)
      .function("handout", &Page::handout)
      .function("isOwnWork", &Page::isOwnWork)
      .function("moodle", &Page::moodle)
      .function("qti", &Page::qti)
      .function("progress", &Page::progress)
      .function("setProgress", &Page::setProgress)
      .function("score", &Page::score)
      .function("suggestSeed", &Page::suggestSeed)
      .function("hasLocks", &Page::hasLocks)
      .function("svg", &Page::svg)
      .function("predictions", &Page::predictions)
      .function("csv", &Page::csv)
      .function("handle", &Page::handle)
      .function("work", &Page::work)
      .function("openTable", &Page::openTable)
      .function("intake", &Page::intake, emscripten::return_value_policy::reference())
      .function("view", &Page::view)
      .function("takesPastedPatients", &Page::takesPastedPatients)
      .function("undo", &Page::undo)
      .function("redo", &Page::redo)
      .function("escape", &Page::escape)
      .function("advance", &Page::advance)
      .function("notify", &Page::notify)
      .function("setHost", &Page::setHost)
      .function("forceColours", &Page::forceColours)
      .function("layOut", &Page::layOut)
      .function("catchUp", &Page::catchUp)
      .function("openWindow", &Page::openWindow)
      .function("rebuildWindow", &Page::rebuildWindow)
      .function("paint", &Page::paint)
      .function("paintAsSvg", &Page::paintAsSvg);
  emscripten::function("say", sayForHost);
  emscripten::function("canRead", canRead);
}

} // namespace bayeside
