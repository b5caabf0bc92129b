function(bayeside_module name)
  add_executable(${name} bindings/strtod.cpp ${ARGN})
  target_include_directories(${name} SYSTEM PRIVATE ${fast_float_INCLUDE_DIR})
  bayeside_warnings(${name})
  target_link_libraries(${name} PRIVATE embind)
  target_link_options(${name} PRIVATE
    --no-entry -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0 -sSTACK_SIZE=512kb -sINITIAL_HEAP=4mb -sALLOW_MEMORY_GROWTH
    -sINCOMING_MODULE_JS_API=wasmBinary,canvas -Wl,--wrap=strtod
    # scripts/lib/setup.sh pairs Emscripten with the newest Binaryen that conda-forge has.
    -Wno-version-check
    # A call is three bytes here, so less inlining than LLVM thinks makes less code. The preset compiles with it too.
    -Wl,-mllvm,-inline-call-penalty=0
    # Course sites forbid eval.
    -sDYNAMIC_EXECUTION=0)
endfunction()

bayeside_module(library bindings/learning.cpp bindings/library.cpp bindings/network.cpp bindings/study.cpp)
target_link_libraries(library PRIVATE bayeside_core)
# The library is called in loops, so it has its own build of these, for speed. They take the place of the core's.
set(quick inference.cpp network.cpp files/assembly.cpp files/bif_reader.cpp)
list(TRANSFORM quick PREPEND ${PROJECT_SOURCE_DIR}/core/network/)
set_source_files_properties(${quick} TARGET_DIRECTORY bayeside_core PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(library PRIVATE ${quick})
set_source_files_properties(${quick} bindings/network.cpp PROPERTIES COMPILE_OPTIONS -O2)

bayeside_module(page bindings/page.cpp bindings/mirror.cpp bindings/patient_intake.cpp)
target_link_libraries(page PRIVATE bayeside_app)
target_link_options(page PRIVATE -sUSE_GLFW=3 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_ENABLE_GET_PROC_ADDRESS=0
  # The inner loops were inlined when they were compiled, and doing it again only adds size.
  -Wl,-mllvm,-inline-threshold=0)
