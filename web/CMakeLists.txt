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
  # A browser compiles a function when it is first called. Inlining those with one caller would have it compile every
  # view for the first. The threshold cancels LLVM's bonus for them; the inner loops were inlined before the link.
  -Wl,-mllvm,-inline-threshold=-15000 -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100)

bayeside_sources(lzma LzmaDec.c https://github.com/ip7z/7zip/archive/refs/tags/25.01.tar.gz C)
add_executable(unpacker bindings/unpacker.cpp ${lzma_INCLUDE_DIR}/LzmaDec.c)
set_target_properties(unpacker PROPERTIES SUFFIX .wasm)
target_include_directories(unpacker SYSTEM PRIVATE ${lzma_INCLUDE_DIR} ${boost_INCLUDE_DIR})
target_compile_options(unpacker PRIVATE -Os)
target_compile_definitions(unpacker PRIVATE Z7_LZMA_SIZE_OPT)
# PURE_WASI leaves it without imports.
target_link_options(unpacker PRIVATE --no-entry -sMALLOC=emmalloc -sINITIAL_HEAP=0 -sALLOW_MEMORY_GROWTH -sPURE_WASI -Wno-version-check)
