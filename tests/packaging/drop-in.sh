#!/usr/bin/env bash
# The drop-in sources, outside the tree, under each compiler. Wine's files go in $BUILD_DIR.
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
cd "$root" || exit
source tests/cross/common.sh
sources=$scratch/sources
windows=x86_64-w64-mingw32
use_wine "${BUILD_DIR:-$scratch}/wine"

# build NAME SUFFIX COMPILER...: the library, the README's example and the programs of tests/cross/.
build() {
  local folder=$scratch/$1 suffix=$2 file name
  shift 2
  mkdir "$folder" && cd "$folder" && cp "$root/examples/minimal.c" . || return
  for file in "$sources"/*.c; do "$@" -O2 -Wall -Wextra -Werror -c "$file" || return; done
  "$@" -I"$sources" minimal.c ./*.o -o "client$suffix" || return
  for name in cpu_path golden; do
    "$@" -I"$sources" -I"$root/tests" "$root/tests/cross/$name.c" ./*.o -o "$name$suffix" || return
  done
  "$@" -I"$sources" -I"$root/tests" -I"$root/lib" "$root"/tests/{cross/vectors.c,reference/*.c} \
    "$root"/tests/support/{library_engine,tsv,vectors,view}.c ./*.o -o "vectors$suffix"
}

# These functions count on stopping at an error, which a shell never does under `check`.
strictly() {
  bash -euo pipefail -c 'source tests/cross/common.sh; "$@"' - "$@"
}

in_subshell() ("$@")

files_written() {
  (cd "$sources" && find . -type f | sort | xargs)
}

check 'is written' scripts/amalgamate "$sources"
check 'its files' equals './marbles.c ./marbles/marbles.h ./marbles_x86_64_v3.c' files_written
for compiler in gcc clang; do
  check "$compiler builds it" in_subshell build $compiler '' $compiler
  check 'the client runs' check_client "$scratch/$compiler/client"
  check 'each CPU gets its path, and the right results' strictly check_x86_64_paths "$scratch/$compiler"
done
check 'gcc builds it for Arm' in_subshell build arm '' aarch64-linux-gnu-gcc -static
check 'the right results' strictly check_results "$scratch/arm" '' qemu-aarch64
check 'MinGW builds it' in_subshell build mingw .exe $windows-gcc
check 'it chooses the same path as on Linux' \
  prints "^$("$scratch/gcc/cpu_path")" wine "$scratch/mingw/cpu_path.exe"
check 'the right results' strictly check_results "$scratch/mingw" .exe wine
wineserver --wait
finish
