cmake_minimum_required(VERSION 3.25)
project(Bayeside VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(PROJECT_IS_TOP_LEVEL AND EMSCRIPTEN)
  set(BAYESIDE_WEB ON)
endif()
option(BAYESIDE_TESTS "Build the native tests and benchmark" OFF)

include(cmake/dependencies.cmake)

function(bayeside_warnings target)
  if(PROJECT_IS_TOP_LEVEL AND NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow)
  endif()
endfunction()

# Compiles each folder of a target as one unit, since reading the headers takes longer than the code in a file does.
# So private names are unique within a folder. A file with options of its own stays apart.
function(bayeside_compile_by_folder target)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

add_subdirectory(core)
if(BAYESIDE_WEB OR BAYESIDE_TESTS)
  add_subdirectory(imgui_app)
endif()
if(BAYESIDE_WEB)
  add_subdirectory(web)
endif()
if(BAYESIDE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
