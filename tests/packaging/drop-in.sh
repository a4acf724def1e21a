#!/usr/bin/env bash
# The drop-in sources, outside the tree, under each compiler. Wine's files go in $BUILD_DIR.
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
cd "$root" || exit
source tests/cross/common.sh
sources=$scratch/sources
windows=x86_64-w64-mingw32
use_wine "${BUILD_DIR:-$scratch}/wine"

# compile NAME COMMAND...: the library, in a new folder.
compile() {
  local file
  mkdir "$scratch/$1" || return
  for file in "$sources"/*.c; do (cd "$scratch/$1" && "${@:2}" "$file") || return; done
}

# link_programs NAME SUFFIX COMPILER...: the README's example and those of tests/cross/, to it.
link_programs() (
  local suffix=$2 cc=("${@:3}" -I"$sources") tests=$root/tests name
  cd "$scratch/$1" && cp "$root/examples/minimal.c" . || return
  "${cc[@]}" minimal.c ./*.o* -o "client$suffix" || return
  for name in cpu_path golden wide_bools; do
    "${cc[@]}" -I"$tests" "$tests/cross/$name.c" ./*.o* -o "$name$suffix" || return
  done
  "${cc[@]}" -I"$tests" -I"$root/lib" "$tests"/{cross/vectors.c,reference/*.c} \
    "$tests"/support/{library_engine,tsv,vectors,view}.c ./*.o* -o "vectors$suffix"
)

# build NAME SUFFIX COMPILER...
build() {
  compile "$1" "${@:3}" -O2 -Wall -Wextra -Werror -c && link_programs "$@"
}

# Microsoft's C library cannot be had here. These few declarations stand in for its headers, and
# MinGW links the result.
build_with_clang_cl() {
  mkdir "$scratch/crt" && touch "$scratch/crt"/{malloc,stdlib,string,time}.h &&
    compile clang-cl clang --driver-mode=cl /O2 /W4 /WX /GS- /c /imsvc "$scratch/crt" \
      "/FI$root/tests/packaging/msvc_crt.h" -- &&
    link_programs clang-cl .exe $windows-gcc \
      -Wl,--defsym=__chkstk=___chkstk_ms,--defsym=_fltused=0,-u,___chkstk_ms
}

# These functions count on stopping at an error, which a shell never does under `check`.
strictly() {
  bash -euo pipefail -c 'source tests/cross/common.sh; "$@"' - "$@"
}

# exported_calls NAME: of a shared library that is made of that build.
exported_calls() {
  gcc -shared -Wl,--no-undefined "$scratch/$1"/*.o -o "$scratch/plugin.so" &&
    exports_of "$scratch/plugin.so"
}

run_cpp_example() {
  g++ -Wall -Wextra -Werror -I"$sources" examples/play.cpp "$scratch"/gcc/*.o -o "$scratch/play" &&
    "$scratch/play"
}

files_written() {
  (cd "$sources" && find . -type f | sort | xargs)
}

check 'is written' scripts/amalgamate "$sources"
check 'its files' equals \
  "$(echo ./marbles.c ./marbles/marbles.{h,hpp} ./marbles_{avx512,simd128,x86_64_v3}.c)" files_written
for compiler in gcc clang; do
  check "$compiler builds it" build $compiler '' $compiler -fPIC
  check 'a shared library exports only the API' equals "$(public_calls)" exported_calls $compiler
  check 'the client runs' check_client "$scratch/$compiler/client"
  check 'each CPU gets its path, and the right results' strictly check_x86_64_paths "$scratch/$compiler"
done
check 'the C++ example runs' prints '^.Result "' run_cpp_example
check 'gcc builds it for Arm' build arm '' aarch64-linux-gnu-gcc -static
check 'it chooses NEON' prints '^neon$' qemu-aarch64 "$scratch/arm/cpu_path"
check 'the right results' strictly check_results "$scratch/arm" '' qemu-aarch64
check 'MinGW builds it' build mingw .exe $windows-gcc
check 'clang-cl builds it' build_with_clang_cl
for compiler in mingw clang-cl; do
  check "under Wine, $compiler's build chooses the path that Linux does" \
    prints "^$("$scratch/gcc/cpu_path")" wine "$scratch/$compiler/cpu_path.exe"
  check 'the right results' strictly check_results "$scratch/$compiler" .exe wine
done
wineserver --wait

sources=$scratch/rules
check 'the rules alone are written' scripts/amalgamate --rules-only "$sources"
check 'they hold nothing else' \
  test "$(grep -cE -- '---- lib/(bot/|record/|learn/|.*learning\.c)' "$sources/marbles.c")" = 0
check 'gcc builds them' compile rules-only gcc -Wall -Wextra -Werror -fPIC -c
check 'they have every other call' equals "$(rules_only_calls)" exported_calls rules-only
check 'their client builds' gcc -I"$sources" examples/minimal.c "$scratch"/rules-only/*.o -o "$scratch/client"
check 'it runs' check_client "$scratch/client"
finish
