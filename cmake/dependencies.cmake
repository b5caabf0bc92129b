include(FetchContent)

# Downloads sources into <name>_SOURCE_DIR, without running the project's own CMake files.
macro(bayeside_fetch name url)
  FetchContent_Declare(${name} URL ${url} SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
endmacro()

# Sets <name>_INCLUDE_DIR to the folder that holds `file` in an installed copy of a library, or else in a downloaded one.
# find_package is no use here: under Emscripten it refuses packages made for another word size.
function(bayeside_sources name file url folder)
  find_path(${name}_INCLUDE_DIR ${file}
    HINTS ENV BAYESIDE_HEADERS ENV BAYESIDE_LIBCSV ENV BAYESIDE_PUGIXML ENV BAYESIDE_7ZIP
      ${PROJECT_SOURCE_DIR}/.cache/headers/include ${PROJECT_SOURCE_DIR}/.cache/libcsv ${PROJECT_SOURCE_DIR}/.cache/pugixml
    PATH_SUFFIXES src
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  if(NOT CMAKE_CROSSCOMPILING)
    find_path(${name}_INCLUDE_DIR ${file} PATH_SUFFIXES utf8cpp)
  endif()
  if(NOT ${name}_INCLUDE_DIR)
    bayeside_fetch(${name} ${url})
    set(${name}_INCLUDE_DIR ${${name}_SOURCE_DIR}/${folder} PARENT_SCOPE)
  endif()
endfunction()

bayeside_sources(fmt fmt/format.h https://github.com/fmtlib/fmt/archive/refs/tags/12.0.0.tar.gz include)
bayeside_sources(fast_float fast_float/fast_float.h
  https://github.com/fastfloat/fast_float/archive/refs/tags/v8.1.0.tar.gz include)
bayeside_sources(json nlohmann/json.hpp https://github.com/nlohmann/json/archive/refs/tags/v3.12.0.tar.gz single_include)
bayeside_sources(utfcpp utf8/unchecked.h https://github.com/nemtrif/utfcpp/archive/refs/tags/v4.0.6.tar.gz source)
bayeside_sources(boost boost/math/special_functions/beta.hpp
  https://archives.boost.io/release/1.89.0/source/boost_1_89_0.tar.bz2 .)
bayeside_sources(libcsv libcsv.c
  https://downloads.sourceforge.net/project/libcsv/libcsv/libcsv-3.0.3/libcsv-3.0.3.tar.gz .)
bayeside_sources(pugixml pugixml.cpp https://github.com/zeux/pugixml/archive/refs/tags/v1.14.tar.gz src)
