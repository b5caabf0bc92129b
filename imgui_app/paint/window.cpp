#include "imgui_app/paint/window.hpp"

#include <algorithm>
#include <cstdarg>
#include <string_view>

#include <GLES3/gl3.h>
#include <GLFW/glfw3.h>
#include <imgui_impl_opengl3.h>

// ImGui's back end saves and restores the GL state around each frame. A browser answers some of those queries only
// after waiting for its graphics process, which took longer than the frame. Nothing else uses this context, so they get
// the defaults.
extern "C" void bayesideGetInteger(GLenum name, GLint* values) {
  switch (name) {
  case GL_VIEWPORT:
  case GL_SCISSOR_BOX: std::fill_n(values, 4, 0); break;
  case GL_BLEND_SRC_RGB:
  case GL_BLEND_SRC_ALPHA: *values = GL_ONE; break;
  case GL_BLEND_DST_RGB:
  case GL_BLEND_DST_ALPHA: *values = GL_ZERO; break;
  case GL_BLEND_EQUATION_RGB:
  case GL_BLEND_EQUATION_ALPHA: *values = GL_FUNC_ADD; break;
  default: glGetIntegerv(name, values);
  }
}

// Stands for ImGui's sscanf, which is 8 kB of the page. With no settings file and no widgets, its one use is to read
// back the shader version that it is given below.
// NOLINTNEXTLINE(*-variadic-functions, cert-dcl50-cpp)
extern "C" int bayesideScanVersion(const char* /*text*/, const char* format, ...) {
  if (std::string_view(format) != "#version %d") return 0;
  std::va_list arguments;
  va_start(arguments, format);
  *va_arg(arguments, int*) = 300;
  va_end(arguments);
  return 1;
}

namespace bayeside {

std::unique_ptr<Window> Window::open(std::array<std::string, 2> fontFiles, const Camera& camera) {
  if (glfwInit() == 0) return nullptr;
  for (const int unused : {GLFW_DEPTH_BITS, GLFW_STENCIL_BITS, GLFW_ALPHA_BITS}) glfwWindowHint(unused, 0);
  // NOLINTNEXTLINE(misc-const-correctness): GLFW changes it.
  GLFWwindow* window = glfwCreateWindow(camera.width, camera.height, "", nullptr, nullptr);
  return window ? std::make_unique<Window>(window, std::move(fontFiles)) : nullptr;
}

Window::Window(GLFWwindow* window, std::array<std::string, 2> fontFiles)
    : window_(window), painter_(std::move(fontFiles)) {
  glfwMakeContextCurrent(window_);
  ImGui_ImplOpenGL3_Init("#version 300 es");
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  glfwDestroyWindow(window_);
}

void Window::show(const Drawing& drawing, const Camera& camera, const Palette& palette) {
  int width = 0;
  int height = 0;
  glfwGetWindowSize(window_, &width, &height);
  if (width != camera.width || height != camera.height) glfwSetWindowSize(window_, camera.width, camera.height);

  ImGui_ImplOpenGL3_NewFrame();
  ImDrawData& frame = painter_.paint(drawing, camera, palette);
  const std::uint32_t page = palette[Ink::page];
  const auto channel = [&](unsigned shift) { return static_cast<float>((page >> shift) & 0xFFU) / 255; };
  glClearColor(channel(16), channel(8), channel(0), 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(&frame);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it needs an open window.
void Window::rebuild() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplOpenGL3_Init("#version 300 es");
}

} // namespace bayeside
