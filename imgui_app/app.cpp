#include "imgui_app/app.hpp"

#include <algorithm>
#include <cmath>

#include "core/state/consulting.hpp"
#include "core/state/editing.hpp"
#include "imgui_app/views/page.hpp"

namespace bayeside {
namespace {

constexpr double regroupMilliseconds = 240;
constexpr double narrowestPage = 320;

constexpr Size tablet{1280, 820};
constexpr Size lectureSlide{800, 520};
constexpr Size tallSlide{800, 700};

// A screen larger than the one designed for gets the same page in larger type, for the back of the room.
// One narrower than any phone gets it smaller, and not a page that scrolls sideways.
double zoomFor(Size window, Size designed) {
  if (window.width < narrowestPage) return std::max(window.width, 1.0) / narrowestPage;
  const double fitting = std::min(window.width / designed.width, window.height / designed.height);
  return std::max(1.0, std::floor(fitting * 8) / 8);
}

double eased(std::optional<double> start, double milliseconds) {
  const double elapsed = start ? std::clamp((milliseconds - *start) / regroupMilliseconds, 0.0, 1.0) : 1;
  return elapsed * elapsed * (3 - (2 * elapsed));
}

Palette paletteFor(const Environment& environment, ThemeChoice theme) {
  const bool dark = theme == ThemeChoice::system ? environment.dark : theme == ThemeChoice::dark;
  return environment.forcedColours.value_or(dark ? Palette::dark() : Palette::light());
}

bool derives(const State& state) { return state.document.view == View::data && state.document.study.derives(); }

bool showsProgress(const Reasoner& reasoner) {
  return reasoner.isWorking() && (!reasoner.hasCurrentBeliefs() || reasoner.isTakingLong());
}

} // namespace

double App::Regrouping::progress(Split split, double milliseconds, bool animated) {
  if (split_ && split != *split_ && animated) start_ = milliseconds;
  split_ = split;
  return eased(start_, milliseconds);
}

double App::Reranking::progress(const Weighing* weighing, double milliseconds, bool animated) {
  if (!weighing) {
    *this = {};
    return 1;
  }
  Results known;
  for (const Finding& finding : weighing->differential->findings) known.push_back(finding.result);
  if (std::exchange(known_, known) != known && animated && !latest_.empty()) {
    start_ = milliseconds;
    earlier_ = latest_;
  }
  latest_ = weighing->ranking.posteriors;

  return eased(start_, milliseconds);
}

void App::openNetwork(std::string name, std::string bytes) {
  networkFile_ = std::make_unique<NetworkFile>(std::move(name), std::move(bytes));
  readNetworkFile(20);
}

void App::readNetworkFile(double milliseconds) {
  for (const Deadline deadline(milliseconds); networkFile_->reading.advance();)
    if (deadline.hasPassed()) {
      dispatch(action::SetNetworkLoading{Loading{networkFile_->name, networkFile_->reading.progress()}});
      return;
    }
  const auto file = std::move(networkFile_);
  dispatch(action::SetNetworkLoading{});
  auto network = file->reading.finish();
  const char* source = frame_.ui.find(networkFileNoticeSource) ? networkFileNoticeSource : "";
  if (network) dispatch(action::OpenNetwork{consultationOn(std::move(*network))});
  else dispatch(action::Notify{Notice{say(Str::notOpened, {file->name, network.error().message}), true, source}});
}

bool App::work() {
  constexpr double milliseconds = 4;
  if (!state_.networkLoading) networkFile_.reset();
  if (networkFile_) {
    readNetworkFile(milliseconds);
    return networkFile_ != nullptr;
  }
  // Work that has become long needs a frame, which shows its progress.
  if (state_.document.view == View::network)
    return state_.reasoner->work(milliseconds) && frame_.progressing == showsProgress(*state_.reasoner);
  constexpr std::size_t statesAtATime = 20'000;
  if (derives(state_))
    return state_.deriver->work(milliseconds) && frame_.progressing == state_.deriver->isTakingLong();
  if (state_.document.view == View::data) return state_.patients() && state_.patients()->work();
  planner_.advance(statesAtATime);
  return planner_.isWorking();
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
  if (environment.framed) window.height = window.height < 700 ? lectureSlide.height : tablet.height;
  const double zoom = zoomFor(
      window, state_.screen == Screen::present ? (document.view == View::test ? lectureSlide : tallSlide) : tablet);
  Exhibit exhibit = exhibitOf(state_);
  const std::string problem = exhibit.problem;
  if (!problem.empty()) exhibit = lastSoundExhibit(state_).value_or(exhibit);
  const bool plans =
      exhibit.workup && state_.embed.shows(FigureKind::strategy) && !whyEmpty(FigureKind::strategy, exhibit);
  if (plans) {
    planner_.follow(exhibit.workup->scenario());
    exhibit.workup->planner = &planner_;
  }
  // Half a number often does not fit the others, and is not worth a complaint.
  const bool complains = !problem.empty() && !isBeingTyped(state_);
  const bool animated = !environment.reducedMotion;
  const Ui earlier = std::move(frame_.ui);
  const Scene scene{
      .state = state_,
      .exhibit = exhibit,
      .subject = exhibit.subject,
      .problem = complains ? problem : "",
      .isStale = complains || fieldToFix(state_).has_value() || (exhibit.appraisal && exhibit.appraisal->isOutdated),
      .window = {std::max(narrowestPage, window.width / zoom), window.height / zoom},
      .pixelRatio = environment.pixelRatio * zoom,
      .treeRegrouped = tree_.progress(document.display.tree, milliseconds, animated),
      .iconsRegrouped = icons_.progress(document.display.icons, milliseconds, animated),
      .reranked = ranking_.progress(exhibit.weighing ? &*exhibit.weighing : nullptr, milliseconds, animated),
      .earlierChances = ranking_.earlier(),
      .urgentHeight = environment.urgentHeight / zoom,
      .earlier = earlier,
  };
  const bool isDeriving = derives(state_) && state_.deriver->isWorking();
  frame_ = {.ui = {},
            .size = scene.window,
            .zoom = zoom,
            .animating = scene.treeRegrouped < 1 || scene.iconsRegrouped < 1 || scene.reranked < 1,
            .working =
                isDeriving || (plans && planner_.isWorking()) || (exhibit.reasoning && state_.reasoner->isWorking()),
            .progressing = (exhibit.appraisal && exhibit.appraisal->progress) || state_.networkLoading ||
                           (isDeriving && state_.deriver->isTakingLong()) ||
                           (exhibit.reasoning && showsProgress(*state_.reasoner)),
            .palette = paletteFor(environment, state_.embed.theme())};
  frame_.size.height = layOutPage(frame_.ui, scene);
  return frame_;
}

} // namespace bayeside
