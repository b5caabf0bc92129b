#pragma once

#include <cmath>

#include "core/diagnosis/planner.hpp"
#include "core/network/files/formats.hpp"
#include "imgui_app/ui/ui.hpp"

namespace bayeside {

// What the browser knows about the screen and its user.
struct Environment {
  // The visible area in CSS pixels.
  Size window{1180, 820};
  double pixelRatio = 1;
  bool reducedMotion = false;
  bool dark = false;
  // In a frame of another page, which may follow this one's height.
  bool framed = false;
  // Figures below this, in CSS pixels from the top of the page, can wait for a later frame.
  double urgentHeight = HUGE_VAL;
  // The colours that the user has forced on every page.
  std::optional<Palette> forcedColours = std::nullopt;
};

struct Frame {
  Ui ui;
  // The page's size in its own units, and the CSS pixels to one of them: more than 1 on a projector.
  Size size;
  double zoom = 1;
  bool animating = false;
  // A strategy, a rule or the explanation of a network is not found yet: call App::work() until it is.
  bool working = false;
  // The same for work whose progress the page shows: on a large file of patients, or on a network.
  bool progressing = false;
  Palette palette{};
};

// The whole interface, without a window: events in, frames out.
class App {
public:
  const State& state() const { return state_; }
  const Frame& frame() const { return frame_; }

  void dispatch(const Action& action);
  // For an event on a node of the last frame, with distances in CSS pixels.
  void handle(std::string_view nodeId, Event event);

  const Frame& layOut(const Environment& environment, double milliseconds);

  // Begins to read a network file. Its progress is shown until work() has finished it, or the user cancels.
  void openNetwork(std::string name, std::string bytes);
  // Does a few milliseconds of whatever long work there is, and tells whether to go on without a frame.
  bool work();

private:
  // Follows a choice of order, and tells how far the groups have come since it changed.
  class Regrouping {
  public:
    double progress(Split split, double milliseconds, bool animated);

  private:
    std::optional<Split> split_;
    std::optional<double> start_;
  };

  // Moves the differential's bars when a finding is set. They follow a typed figure at once.
  class Reranking {
  public:
    double progress(const Weighing* weighing, double milliseconds, bool animated);
    const Chances& earlier() const { return earlier_; }

  private:
    Chances earlier_;
    Chances latest_;
    Results known_;

    std::optional<double> start_;
  };

  struct NetworkFile {
    std::string name;
    std::string bytes;
    Job<Expected<Network>> reading = readingNetwork(bytes, Encoding::declared);
  };

  void readNetworkFile(double milliseconds);

  State state_;
  std::unique_ptr<NetworkFile> networkFile_;
  Planner planner_;
  Reranking ranking_;
  Frame frame_;
  Regrouping tree_;
  Regrouping icons_;
  // A drag keeps the handler that it began with, so its scale cannot shift under the pointer.
  std::string draggedId_;
  Handler dragHandler_;
};

} // namespace bayeside
