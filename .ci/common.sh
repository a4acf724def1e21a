# shellcheck shell=bash
# What the stages share.

# configure MESON-OPTION...: sets up a build of everything, with warnings as errors.
configure() {
  local log
  scripts/require gcc g++ libc6-dev binutils meson ninja-build pkg-config libcmocka-dev
  [ ! -f "$BUILD_DIR/meson-private/coredata.dat" ] || set -- --reconfigure "$@"
  log=$(meson setup -Dtests=enabled -Dwerror=true "$@" "$BUILD_DIR" 2>&1) || { echo "$log" && false; }
}

build() {
  configure "$@"
  ninja -C "$BUILD_DIR"
}

# The packaging tests do not depend on the options of a build, so tests/run alone runs them.
build_and_test() {
  build "$@"
  meson test -C "$BUILD_DIR" --print-errorlogs --no-suite packaging
}

# project_files PATTERN...: those that git tracks or would offer to, each ended by a NUL.
project_files() {
  scripts/require git
  git ls-files -z --cached --others --exclude-standard -- "$@"
}

# tidy OPTION...: clang-tidy on the files that standard input names, each ended by a NUL.
tidy() {
  # These are other names for bugprone-reserved-identifier, and would run that slow check again.
  local aliases=-cert-dcl37-c,-cert-dcl51-cpp
  # One file a process: given several, clang-tidy 14 no longer recognises va_start.
  xargs -0 -I {} -P "$(nproc)" clang-tidy --quiet --checks=$aliases {} "$@" 2>&1 |
    sed '/^[0-9]* warnings\? generated\.$/d'
}

# make_venv PIP-ARGUMENT...: installs those in a Python of the stage's own, and puts it on the PATH.
make_venv() {
  local python=python3 can_build='import ensurepip, os, sys, sysconfig
assert sys.version_info >= (3, 11) and os.path.exists(sysconfig.get_path("include") + "/Python.h")'
  if ! $python -c "$can_build" 2>/dev/null; then
    scripts/require python3-dev python3-venv
    python=/usr/bin/python3
  fi
  export PIP_DISABLE_PIP_VERSION_CHECK=1 MYPY_CACHE_DIR=$BUILD_DIR/mypy RUFF_NO_CACHE=true
  # Most of the modules that pip would compile to bytecode are never imported.
  export PIP_COMPILE=false
  $python -m venv "$BUILD_DIR/venv"
  PATH=$BUILD_DIR/venv/bin:$PATH
  pip install --quiet "$@"
}
