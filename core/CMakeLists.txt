file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(bayeside_core STATIC ${sources})
add_library(Bayeside::core ALIAS bayeside_core)
target_compile_features(bayeside_core PUBLIC cxx_std_23)
target_include_directories(bayeside_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(bayeside_core SYSTEM PRIVATE
  ${fmt_INCLUDE_DIR} ${fast_float_INCLUDE_DIR} ${json_INCLUDE_DIR} ${utfcpp_INCLUDE_DIR})
# Locales and streams would cost the page more than the whole core.
target_compile_definitions(bayeside_core PRIVATE FMT_HEADER_ONLY FMT_USE_LOCALE=0 JSON_NO_IO)
bayeside_warnings(bayeside_core)
