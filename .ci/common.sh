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

# Sets $USUAL_BUILD to the build of the `tests` stage, which it makes if that stage has not run.
use_usual_build() {
  export USUAL_BUILD=${BUILD_DIR%/*}/tests
  scripts/require gcc g++ libc6-dev binutils meson ninja-build pkg-config libcmocka-dev
  (
    flock 9
    [ -f "$USUAL_BUILD/build.ninja" ] || CC=gcc scripts/build "$USUAL_BUILD" -Dtests=enabled
    ninja -C "$USUAL_BUILD" all training/self-play
  ) 9>"$USUAL_BUILD.lock"
}

# project_files PATTERN...: those that git tracks or would offer to, each ended by a NUL.
project_files() {
  scripts/require git
  git ls-files -z --cached --others --exclude-standard -- "$@"
}

# tidy OPTION...: clang-tidy on the files that standard input names, each ended by a NUL.
tidy() {
  scripts/require clang-tidy-14
  # These are other names for bugprone-reserved-identifier, and would run that slow check again.
  local aliases=-cert-dcl37-c,-cert-dcl51-cpp
  # One file a process: given several, clang-tidy 14 no longer recognises va_start.
  xargs -0 -I {} -P "$(nproc)" clang-tidy-14 --quiet --checks=$aliases {} "$@" 2>&1 |
    sed '/^[0-9]* warnings\? generated\.$/d'
}
