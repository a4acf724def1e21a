#!/usr/bin/env bash
# CMake projects outside the tree, which build the library from its sources.
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
cd "$root" || exit
source tests/cross/common.sh
source tests/packaging/snapshot.sh
project=$scratch/project
cp -R tests/packaging/from-source "$project"
cp examples/{minimal.c,play.cpp} tests/cross/{cpu_path,wide_bools}.c "$project"

# Each block of the manual's C++ is a function of its own, or goes on from the last inside main().
{
  printf '#include <%s>\n' iostream sstream marbles/marbles.hpp
  awk '/^```/ { inside = /cpp$/; first = 1; next }
       inside && first { is_function = /^static /; first = 0 }
       inside && !/^#include/ { if (is_function) print; else body = body $0 "\n" }
       END { print "int main() {\n" body "}" }' doc/cpp.md
} >"$project/manual.cpp"

# configure NAME CMAKE-OPTION...
configure() {
  cmake -G Ninja -S "$project" -B "$scratch/$1" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DFOLDER="$root" \
    "${@:2}"
}

build() {
  configure "$@" && cmake --build "$scratch/$1"
}

# optimisation NAME CMAKE-OPTION...: the flags that the library would be compiled with.
optimisation() {
  configure "$@" >&2 &&
    grep '"command".*/marbles\.c"' "$scratch/$1/compile_commands.json" | { grep -o -- ' -O[^ ]*' || echo none; } | xargs
}

dll_exports() {
  x86_64-w64-mingw32-objdump -p "$1" | sed -n 's/^\t\[ *[0-9]*\] \([a-z]\)/\1/p' | sort
}

check 'the work tree is a repository' snapshot_repository "$scratch/repository"
check 'FetchContent builds it for a project in C++' \
  build fetched -DREPOSITORY="file://$scratch/repository" -DLANGUAGE=CXX \
  -DPROGRAMS='play.cpp;manual.cpp' -DPLUGIN=play.cpp -DCMAKE_CXX_VISIBILITY_PRESET=hidden
check 'the example plays a game' prints '^\[Result "[01]-[01]"\]$' "$scratch/fetched/play"
check "the manual's C++ runs" prints '^98912$' "$scratch/fetched/manual"
check 'the library is static' test -f "$scratch/fetched/_deps/libmarbles-build/libmarbles.a"
check 'a plug-in that hides its symbols hides ours' \
  test "$(exports_of "$scratch/fetched/libplugin.so" | grep -c marbles)" = 0 -a -f "$scratch/fetched/libplugin.so"
check 'without a build type it is optimised' equals -O2 optimisation fetched
check "but it follows the parent's type" equals none optimisation debug -DCMAKE_BUILD_TYPE=Debug
check 'and its flags' equals -Os optimisation small -DCMAKE_C_FLAGS=-Os

rules_only=(-DMARBLES_RULES_ONLY=ON -DBUILD_SHARED_LIBS=ON -DCMAKE_BUILD_TYPE=Debug -DPROGRAMS=minimal.c)
check 'add_subdirectory builds the rules alone, as a shared library' \
  build shared "${rules_only[@]}" -DCMAKE_C_COMPILER=clang -DCMAKE_UNITY_BUILD=ON
check 'its client runs' check_client "$scratch/shared/minimal"
check 'it exports only their calls' \
  equals "$(rules_only_calls)" exports_of "$scratch/shared/libmarbles/libmarbles.so"
check 'and as a DLL' \
  build windows "${rules_only[@]}" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc
check 'which exports the same' \
  equals "$(rules_only_calls)" dll_exports "$scratch/windows/libmarbles/marbles.dll"

check 'a toolchain file builds it for Arm' \
  build arm --toolchain "$project/aarch64.cmake" -DPROGRAMS='minimal.c;cpu_path.c;wide_bools.c'
check 'its client runs' check_client qemu-aarch64 "$scratch/arm/minimal"
check 'it chooses NEON' equals neon qemu-aarch64 "$scratch/arm/cpu_path"
check 'its records and its bot work' qemu-aarch64 "$scratch/arm/wide_bools"
finish
