cmake_minimum_required(VERSION 3.28)
project(Bayeside VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

option(BAYESIDE_TESTS "Build the native tests and benchmark" OFF)

include(cmake/dependencies.cmake)

function(bayeside_warnings target)
  if(PROJECT_IS_TOP_LEVEL AND NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow)
  endif()
endfunction()

add_subdirectory(core)
if(EMSCRIPTEN OR BAYESIDE_TESTS)
  add_subdirectory(imgui_app)
endif()
if(EMSCRIPTEN)
  add_subdirectory(web)
endif()
if(BAYESIDE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
