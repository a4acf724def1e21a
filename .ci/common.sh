# shellcheck shell=bash
# What the stages share.

# build MESON-OPTION...: everything, with warnings as errors.
build() {
  scripts/require g++ binutils pkg-config libcmocka-dev
  scripts/build "$BUILD_DIR" -Dtests=enabled -Dwerror=true "$@"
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
  # One file a process: given several, clang-tidy 14 no longer recognises va_start.
  xargs -0 -I {} -P "$(nproc)" clang-tidy --quiet {} "$@" 2>&1 |
    sed '/^[0-9]* warnings\? generated\.$/d'
}
