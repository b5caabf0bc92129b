#pragma once

#include <array>
#include <memory>
#include <string>

#include <imgui.h>

#include "core/figures/drawing.hpp"
#include "imgui_app/paint/icon_tiles.hpp"

namespace bayeside {

// Which part of a drawing the canvas shows.
struct Camera {
  // Device pixels to one unit of the drawing.
  double scale = 1;
  // In device pixels.
  int top = 0;
  int width = 0;
  int height = 0;
};

// Turns a Drawing into an ImGui draw list. It owns the ImGui context, and needs no window.
class Painter {
public:
  // The TrueType files of the regular and the strong weight.
  explicit Painter(std::array<std::string, 2> fontFiles);
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;
  ~Painter();

  // One whole ImGui frame.
  ImDrawData& paint(const Drawing& drawing, const Camera& camera, const Palette& palette);

private:
  void paint(const Box& box);
  void paint(const Line& line);
  void paint(const Area& area);
  void paint(const Label& label);
  void paint(const Icons& icons);
  void paint(const Clip& clip);

  ImVec2 device(Point point) const;
  ImVec2 snapped(Point point) const;
  ImU32 colour(Ink ink) const;
  bool isVisible(double top, double bottom) const;

  std::array<std::string, 2> fontFiles_;
  std::array<ImFont*, 2> fonts_{};
  IconTiles tiles_;
  std::unique_ptr<ImDrawList> list_;
  ImDrawData frame_;
  int frames_ = 0;
  Camera camera_;
  Palette palette_;
  double opacity_ = 1;
};

} // namespace bayeside
