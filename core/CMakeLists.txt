file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(bayeside_core STATIC ${sources} ${libcsv_INCLUDE_DIR}/libcsv.c ${pugixml_INCLUDE_DIR}/pugixml.cpp)
set_source_files_properties(${libcsv_INCLUDE_DIR}/libcsv.c PROPERTIES COMPILE_OPTIONS "$<$<NOT:$<C_COMPILER_ID:MSVC>>:-w;-O2;-fno-jump-tables>")
set_source_files_properties(${pugixml_INCLUDE_DIR}/pugixml.cpp PROPERTIES COMPILE_OPTIONS "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-w>")
add_library(Bayeside::core ALIAS bayeside_core)
target_compile_features(bayeside_core PUBLIC cxx_std_23)
target_include_directories(bayeside_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:include/bayeside>)
target_include_directories(bayeside_core SYSTEM PRIVATE
  ${fmt_INCLUDE_DIR} ${fast_float_INCLUDE_DIR} ${json_INCLUDE_DIR} ${utfcpp_INCLUDE_DIR} ${boost_INCLUDE_DIR}
  ${libcsv_INCLUDE_DIR} ${pugixml_INCLUDE_DIR})
# Locales and streams would cost the page more than the whole core.
target_compile_definitions(bayeside_core PRIVATE FMT_HEADER_ONLY FMT_USE_LOCALE=0 JSON_NO_IO)
# Its own namespace, so that a program can link another pugixml as well.
target_compile_definitions(bayeside_core PRIVATE PUGIXML_NO_XPATH PUGIXML_NO_STL PUGIXML_NO_EXCEPTIONS pugi=bayeside_pugi)
bayeside_warnings(bayeside_core)
bayeside_compile_by_folder(bayeside_core ${sources})

# Each folder of data files becomes one string, for lessons/catalogue.cpp to include.
foreach(folder examples guided)
  file(GLOB files CONFIGURE_DEPENDS lessons/${folder}/*.json)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(items "")
  foreach(file IN LISTS files)
    file(READ ${file} item)
    string(REGEX REPLACE "\n *" "" item "${item}")
    string(APPEND items ",${item}")
  endforeach()
  string(SUBSTRING "${items}" 1 -1 items)
  file(CONFIGURE OUTPUT data/${folder}.inc CONTENT "R\"json({\"items\":[@items@]})json\"\n" @ONLY)
endforeach()
target_include_directories(bayeside_core SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
if(BAYESIDE_WEB)
  # The page is built for size, except for its inner loops.
  set_source_files_properties(diagnosis/ranking.cpp diagnosis/strategy.cpp document/json_object.cpp
    study/cell_values.cpp study/gathering.cpp study/profile.cpp study/roc.cpp study/scores.cpp study/table_reader.cpp
    network/elimination.cpp network/files/scanner.cpp network/propagation.cpp network/schedule.cpp
    learning/completion.cpp PROPERTIES COMPILE_OPTIONS -O2)
  # A link for size would not vectorise these.
  set_source_files_properties(network/loop_nest.cpp PROPERTIES COMPILE_OPTIONS "-O2;-msimd128;-fno-lto;-fno-vectorize;-fno-unroll-loops")
  set_source_files_properties(learning/family_scores.cpp PROPERTIES COMPILE_OPTIONS "-O2;-msimd128;-fno-lto;-fno-unroll-loops")
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
  include(CMakePackageConfigHelpers)
  include(GNUInstallDirs)
  set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Bayeside)
  set_target_properties(bayeside_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
  install(TARGETS bayeside_core EXPORT Bayeside)
  install(EXPORT Bayeside NAMESPACE Bayeside:: FILE BayesideConfig.cmake DESTINATION ${package_folder})
  write_basic_package_version_file(BayesideConfigVersion.cmake COMPATIBILITY SameMajorVersion)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/BayesideConfigVersion.cmake DESTINATION ${package_folder})
  # The headers that need a library are for the core's own readers.
  install(DIRECTORY ./ DESTINATION include/bayeside/core
    FILES_MATCHING PATTERN *.hpp PATTERN *.inc PATTERN json_object.hpp EXCLUDE PATTERN csv_parser.hpp EXCLUDE)
endif()
