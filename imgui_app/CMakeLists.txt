if(DEFINED ENV{BAYESIDE_IMGUI})
  set(FETCHCONTENT_SOURCE_DIR_IMGUI $ENV{BAYESIDE_IMGUI} CACHE PATH "Dear ImGui 1.92 or later")
endif()
bayeside_fetch(imgui https://github.com/ocornut/imgui/archive/refs/tags/v1.92.2b.tar.gz)

set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(EMSCRIPTEN)
  list(APPEND imgui_sources backends/imgui_impl_opengl3.cpp)
  # See paint/window.cpp.
  set_source_files_properties(${imgui_SOURCE_DIR}/backends/imgui_impl_opengl3.cpp
    PROPERTIES COMPILE_DEFINITIONS glGetIntegerv=bayesideGetInteger)
else()
  # Natively the interface runs without a window, for the tests.
  list(FILTER sources EXCLUDE REGEX "paint/window.cpp$")
endif()

list(TRANSFORM imgui_sources PREPEND ${imgui_SOURCE_DIR}/)
add_library(imgui STATIC ${imgui_sources})
target_include_directories(imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR} ${imgui_SOURCE_DIR}/backends)
target_include_directories(imgui PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(imgui PUBLIC IMGUI_USER_CONFIG="imgui_app/paint/imgui_config.h" IMGUI_IMPL_OPENGL_ES3)

if(EMSCRIPTEN)
  # See paint/window.cpp.
  target_compile_definitions(imgui PRIVATE sscanf=bayesideScanVersion)
endif()

add_library(bayeside_app STATIC ${sources})
target_link_libraries(bayeside_app PUBLIC bayeside_core imgui)
bayeside_warnings(bayeside_app)
bayeside_compile_by_folder(bayeside_app ${sources})
