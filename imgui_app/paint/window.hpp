#pragma once

#include <memory>

#include "imgui_app/paint/painter.hpp"

struct GLFWwindow;

namespace bayeside {

// The GLFW window with its WebGL 2 context. It only shows frames: all input comes from the DOM.
class Window {
public:
  // Nothing where WebGL 2 is not available.
  static std::unique_ptr<Window> open(std::array<std::string, 2> fontFiles, const Camera& camera);

  Window(GLFWwindow* window, std::array<std::string, 2> fontFiles);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  void show(const Drawing& drawing, const Camera& camera, const Palette& palette);

  // A restored context has lost every texture, buffer and shader.
  void rebuild();

private:
  GLFWwindow* window_;
  Painter painter_;
};

} // namespace bayeside
