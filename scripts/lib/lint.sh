# shellcheck shell=bash
# Needs both build folders, for their compile commands.

lint_cpp() {
  find core imgui_app web tests bench \( -name '*.cpp' -o -name '*.hpp' -o -name '*.h' \) -exec \
    clang-format --dry-run --Werror {} +
  quietly run-clang-tidy -quiet -p build/sanitize \
    -source-filter "$PWD/(build/.*/bayeside_(core|app|tests).dir|tests|bench)/.*"
  # What only Emscripten compiles. clang-tidy is not told by em++ where its system headers are.
  local sysroot
  sysroot=$(em-config CACHE)/sysroot
  quietly run-clang-tidy -quiet -p build/web -source-filter "$PWD/(web/.*|build/.*/unity_paint_.*)" \
    -extra-arg=--target=wasm32-unknown-emscripten "-extra-arg=--sysroot=$sysroot" -extra-arg=--no-default-config \
    "-extra-arg=-isystem$sysroot/include/c++/v1" "-extra-arg=-isystem$sysroot/include/compat"
}

lint() {
  step "Linting the scripts, workflows and web code"
  shellcheck --external-sources scripts/{bench,build,serve,test} scripts/lib/*.sh .ci/run
  actionlint .github/workflows/*.yml
  prettier --log-level warn --check .
  tsc
  eslint --max-warnings 0
  step "Linting the C++ (several minutes)"
  lint_cpp
}
