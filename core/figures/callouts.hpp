#pragma once

#include <string>
#include <vector>

#include "core/figures/drawing.hpp"

// Labels that must stand near a point, and clear of everything else.
namespace bayeside {

// A value over a small word that says what it is.
struct Callout {
  std::string value;
  std::string note;
  Ink ink = Ink::text;
  Groups groups = Groups::none;
  // Where the value would like its middle to be.
  double y = 0;

  Size size() const;
  // `room` has the callout's height, and may be narrower than it.
  void draw(Drawing& drawing, Rect room, Align align) const;
};

// The parts of a figure that are taken.
class Obstacles {
public:
  void add(const Rect& rect) { rects_.push_back(rect); }
  void add(const Line& line);
  bool isFree(const Rect& rect) const;

  // For labels that can be spared, such as a scale's. Returns whether it was drawn.
  bool drawIfFree(Drawing& drawing, const Label& label);

private:
  std::vector<Rect> rects_;
  std::vector<std::pair<Point, Point>> segments_;
};

// Stacks callouts in a column, each as near its place as the others allow.
void drawCallouts(Drawing& drawing, Obstacles& taken, std::vector<Callout> callouts, const Rect& column, Align align);

} // namespace bayeside
