#!/usr/bin/env bash
# Given MSVC, each build says at once which compilers will do.
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
cd "$scratch" || exit

# MSVC cannot be had here. This stand-in has its banner and its macros, and runs clang-cl.
cat >cl <<'END'
#!/bin/sh
case $1 in
  '/?' | --version)
    echo 'Microsoft (R) C/C++ Optimizing Compiler Version 19.38.33130 for x64' >&2
    exit
    ;;
esac
exec clang --driver-mode=cl /U__clang__ /w /c "$@"
END
printf '#!/bin/sh\necho "Microsoft (R) Incremental Linker Version 14.38.33130.0"\n' >./link
chmod +x cl link
PATH=$scratch:$PATH
printf '%s\n' '[binaries]' "c = 'cl'" '[host_machine]' "system = 'windows'" "cpu_family = 'x86_64'" \
  "cpu = 'x86_64'" "endian = 'little'" >msvc.ini

names_the_compilers() {
  ! "$@" >output 2>&1 && cat output && tr -s ' \n' ' ' <output | grep -q 'needs gcc or clang.*clang-cl'
}

check 'Meson, which is also what pip runs' names_the_compilers \
  meson setup --cross-file msvc.ini meson "$root"
check CMake names_the_compilers cmake -S "$root" -B cmake -DCMAKE_SYSTEM_NAME=Windows \
  -DCMAKE_C_COMPILER=cl -DCMAKE_C_COMPILER_WORKS=ON
check 'the sources themselves' names_the_compilers cl "/I$root/include" -- "$root/lib/marbles_avx512.c"
finish
