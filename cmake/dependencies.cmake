include(FetchContent)

# Downloads a tag's sources into <name>_SOURCE_DIR, without running the project's own CMake files.
macro(bayeside_fetch name repository tag)
  FetchContent_Declare(${name} URL https://github.com/${repository}/archive/refs/tags/${tag}.tar.gz SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
endmacro()

# Sets <name>_INCLUDE_DIR to an installed copy of a header-only library, or else to a downloaded one.
# find_package is no use here: under Emscripten it refuses packages made for another word size.
function(bayeside_headers name header repository tag folder)
  find_path(${name}_INCLUDE_DIR ${header} HINTS ENV BAYESIDE_HEADERS ${PROJECT_SOURCE_DIR}/.cache/headers/include
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  if(NOT CMAKE_CROSSCOMPILING)
    find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES utf8cpp)
  endif()
  if(NOT ${name}_INCLUDE_DIR)
    bayeside_fetch(${name} ${repository} ${tag})
    set(${name}_INCLUDE_DIR ${${name}_SOURCE_DIR}/${folder} PARENT_SCOPE)
  endif()
endfunction()

bayeside_headers(fmt fmt/format.h fmtlib/fmt 12.0.0 include)
bayeside_headers(fast_float fast_float/fast_float.h fastfloat/fast_float v8.1.0 include)
bayeside_headers(json nlohmann/json.hpp nlohmann/json v3.12.0 single_include)
bayeside_headers(utfcpp utf8/unchecked.h nemtrif/utfcpp v4.0.6 source)
