# shellcheck shell=bash
# Sourced by every script. Each set_up_* function installs what is missing into .cache and puts it on PATH.

set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cd "$root"
cache=${BAYESIDE_CACHE:-$root/.cache}
mkdir -p "$cache"
export BAYESIDE_CACHE=$cache
# When npm runs the build, these options of its own command must not reach ours.
unset npm_config_dry_run npm_config_global npm_config_prefix npm_config_omit
conda=$(command -v micromamba || command -v mamba || command -v conda || true)

step() { echo "==> $*"; }
has() { command -v "$1" >/dev/null; }
fail() {
  echo "$*" >&2
  exit 1
}

# Shows a command's output only if it fails.
quietly() {
  "$@" >"$cache/last-step.log" 2>&1 || {
    cat "$cache/last-step.log" >&2
    fail "Failed: $*"
  }
}

# conda_environment NAME PURPOSE PACKAGE...: made again whenever its list of packages changes.
conda_environment() {
  local prefix=$cache/$1 purpose=$2
  shift 2
  [[ -f $prefix/.packages && $(<"$prefix/.packages") == "$*" ]] && return
  step "Installing $purpose from conda-forge"
  rm -rf "$prefix"
  CONDA_PKGS_DIRS=$cache/packages quietly "$conda" create --yes --prefix "$prefix" \
    --override-channels --channel conda-forge "$@"
  echo "$*" >"$prefix/.packages"
}

require() {
  for program in "$@"; do
    has "$program" || fail "Install micromamba (https://mamba.readthedocs.io), or put $program on PATH."
  done
}

has_recent_emscripten() {
  has emcc && [[ $(emcc -dumpversion | cut -d. -f1) -ge 4 ]]
}

set_up_emscripten() {
  has_recent_emscripten && return
  [[ -n $conda ]] || fail "Install micromamba (https://mamba.readthedocs.io), or put Emscripten 4 or later on PATH."
  conda_environment emscripten "Emscripten (2 GB)" emscripten=4.0.9 nodejs=22 python=3.13
  # The Binaryen that conda-forge pairs with this Emscripten is too old for optimised links.
  conda_environment binaryen Binaryen binaryen=121
  export PATH=$cache/emscripten/bin:$PATH
  export EM_CONFIG=$cache/emscripten.config
  cat >"$EM_CONFIG" <<CONFIG
LLVM_ROOT = '$cache/emscripten/bin'
BINARYEN_ROOT = '$cache/binaryen'
NODE_JS = '$cache/emscripten/bin/node'
CACHE = '$cache/emscripten-system'
CONFIG
}

# download_from_debian PACKAGE SUITE: for networks that reach a Debian mirror but not GitHub. The system's own package
# lists are left alone.
download_from_debian() (
  local work=$cache/debian
  mkdir -p "$work/lists/partial" "$work/cache/archives/partial"
  cd "$work"
  local mirror private=(-o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work/cache")
  apt-get "${private[@]}" update
  # shellcheck disable=SC2016 # apt expands this variable itself.
  mirror=$(apt-get "${private[@]}" indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $2 main" >sources.list
  private+=(-o "Dir::Etc::sourcelist=$work/sources.list" -o Dir::Etc::sourceparts=-)
  apt-get "${private[@]}" update &&
    apt-get "${private[@]}" source --download-only "$1/$2" &&
    mkdir -p "$1" &&
    tar -xf "$1"_*.orig.tar.* -C "$1" --strip-components=1 &&
    mv "$1" "$cache/$1" &&
    rm -rf "$work"
)

# set_up_source PACKAGE VARIABLE SUITE: CMake fetches the upstream release unless the variable names a copy.
set_up_source() {
  [[ -z ${!2:-} ]] || return 0
  if [[ ! -d $cache/$1 && ! -d $cache/$1-upstream ]]; then
    if git ls-remote https://github.com/ocornut/imgui HEAD >/dev/null 2>&1; then
      mkdir "$cache/$1-upstream"
    else
      has apt-get || fail "The source of $1 comes from its makers or a Debian mirror, and neither can be reached."
      step "Fetching the source of $1 from Debian"
      quietly download_from_debian "$1" "$3"
    fi
  fi
  [[ ! -d $cache/$1 ]] || export "$2=$cache/$1"
}

set_up_npm_packages() {
  cmp -s package-lock.json node_modules/.installed-lock.json && return
  step "Installing npm packages"
  quietly npm ci --ignore-scripts --include=dev --cache "$cache/npm"
  cp package-lock.json node_modules/.installed-lock.json
}

# Unpacked and not installed, because the package's install script sends telemetry.
set_up_font() {
  export BAYESIDE_FONTS=$cache/font/package/fonts/complete/woff2
  [[ -d $BAYESIDE_FONTS ]] && return
  step "Fetching the font"
  mkdir -p "$cache/font"
  quietly npm pack @ibm/plex-sans@2.0.0 --pack-destination "$cache/font" --cache "$cache/npm"
  tar -xzf "$cache"/font/*.tgz -C "$cache/font"
}

set_up_build() {
  set_up_emscripten
  if [[ -n $conda ]]; then
    conda_environment build "CMake, Ninja, XZ and Node.js" cmake=4 ninja xz nodejs=22
    # Kept apart, so that no other native header is on the WebAssembly include path.
    conda_environment headers "the C++ libraries" nlohmann_json=3.12 fmt=12 fast_float=8 utfcpp=4 libboost-headers=1.91
    export PATH=$cache/build/bin:$PATH BAYESIDE_HEADERS=$cache/headers/include
  fi
  require cmake ninja xz node npm
  set_up_source imgui BAYESIDE_IMGUI forky
  set_up_source libcsv BAYESIDE_LIBCSV forky
  set_up_source pugixml BAYESIDE_PUGIXML trixie
  set_up_source 7zip BAYESIDE_7ZIP trixie
  set_up_npm_packages
  set_up_font
  export PATH=$root/node_modules/.bin:$PATH
}

set_up_native_tools() {
  if [[ -n $conda ]]; then
    conda_environment native "the native compiler, Catch2 and the linters" \
      clangxx=21 clang-tools=21 compiler-rt=21 catch2=3 actionlint shellcheck
    export PATH=$cache/native/bin:$PATH CC=$cache/native/bin/clang CXX=$cache/native/bin/clang++ CMAKE_PREFIX_PATH=$cache/native
  fi
  require clang-format clang-tidy run-clang-tidy actionlint shellcheck
}

set_up_r() {
  if [[ -n $conda ]]; then
    conda_environment r "R with pROC, data.table and bnlearn, to compare with" r-proc r-data.table r-bnlearn
    export RSCRIPT=$cache/r/bin/Rscript
  else
    require Rscript
  fi
}

# Without it, what compares with pyAgrum is reported as skipped.
set_up_pyagrum() {
  [[ -n $conda ]] || return 0
  conda_environment agrum "pyAgrum, to compare with" pyagrum numpy pandas
  export PYAGRUM_PYTHON=$cache/agrum/bin/python
}

find_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium google-chrome chromium-browser \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    command -v "$name" && return
  done
}

can_install_from_debian() { [[ $EUID == 0 ]] && has apt-get; }

# install_from_debian PURPOSE PACKAGE...
install_from_debian() {
  step "Installing $1"
  shift
  quietly apt-get update
  DEBIAN_FRONTEND=noninteractive quietly apt-get install --yes --no-install-recommends "$@"
}

set_up_chromium() {
  if ! find_chromium >/dev/null; then
    can_install_from_debian || fail "Install Chromium or Chrome, or set CHROMIUM to its path."
    install_from_debian Chromium chromium
  fi
  CHROMIUM=$(find_chromium)
  export CHROMIUM
}

# The tests of an engine that is missing and cannot be installed are reported as skipped.
set_up_other_browsers() {
  if can_install_from_debian && ! { has firefox-esr && has WebKitWebDriver && has xvfb-run; }; then
    install_from_debian "Firefox and WebKit" firefox-esr webkit2gtk-driver xvfb xauth libgl1-mesa-dri libegl1 libgles2
  fi
  has xvfb-run || return 0
  FIREFOX=$(command -v firefox-esr || command -v firefox || true)
  if [[ -n $FIREFOX && -n $conda ]]; then
    conda_environment gecko geckodriver geckodriver
    export FIREFOX GECKODRIVER=$cache/gecko/bin/geckodriver
  fi
  WEBKITDRIVER=$(command -v WebKitWebDriver || true)
  export WEBKITDRIVER
}

with_display() {
  if has xvfb-run; then xvfb-run --auto-servernum --server-args="-screen 0 1440x1080x24" "$@"; else "$@"; fi
}

# build_preset NAME: configures and builds one of CMakePresets.json.
build_preset() {
  [[ -f build/$1/build.ninja ]] || quietly cmake --preset "$1"
  quietly cmake --build --preset "$1"
}

build_dist() {
  step "Compiling to WebAssembly (a few minutes the first time)"
  EMSCRIPTEN_ROOT=$(em-config EMSCRIPTEN_ROOT) build_preset web
  step "Bundling dist/"
  node web/build/fonts.ts
  node web/build/bundle.ts
  tsc --project web/library
  echo "export * from './types/library/bayeside.js';" >dist/lib/bayeside.d.mts
}
