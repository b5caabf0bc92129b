FetchContent_Declare(Catch2 URL https://github.com/catchorg/Catch2/archive/refs/tags/v3.8.1.tar.gz SYSTEM FIND_PACKAGE_ARGS 3)
FetchContent_MakeAvailable(Catch2)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/fuzz/[^/]*$")
add_executable(bayeside_tests ${sources})
target_link_libraries(bayeside_tests PRIVATE bayeside_app Catch2::Catch2WithMain)
target_include_directories(bayeside_tests SYSTEM PRIVATE ${json_INCLUDE_DIR})
target_compile_definitions(bayeside_tests PRIVATE JSON_NO_IO PROJECT_DIR="${PROJECT_SOURCE_DIR}")
bayeside_warnings(bayeside_tests)
add_test(NAME native COMMAND bayeside_tests)

# The readers are compiled again, since libFuzzer steers by coverage that the other tests would only pay for.
set(patterns network/files/* probability/numeral probability/reading document/link* document/*_json document/json_object
  document/pasted_* study/cell_values study/header_row study/table_*)
list(TRANSFORM patterns REPLACE ".+" "${PROJECT_SOURCE_DIR}/core/\\0.cpp")
file(GLOB readers CONFIGURE_DEPENDS ${patterns})
add_executable(bayeside_fuzz EXCLUDE_FROM_ALL fuzz/readers.cpp ${readers})
target_link_libraries(bayeside_fuzz PRIVATE bayeside_core)
target_include_directories(bayeside_fuzz SYSTEM PRIVATE $<TARGET_PROPERTY:bayeside_core,INCLUDE_DIRECTORIES>)
target_compile_definitions(bayeside_fuzz PRIVATE $<TARGET_PROPERTY:bayeside_core,COMPILE_DEFINITIONS>)
target_compile_options(bayeside_fuzz PRIVATE -fsanitize=fuzzer)
target_link_options(bayeside_fuzz PRIVATE -fsanitize=fuzzer)
