#!/usr/bin/env bash
# Usage: headers.sh VERSION
# The public headers stand alone, agree on the version, and hold no constant that is not pinned.
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
version=$1
IFS=. read -r major minor patch <<<"$version"
headers=("$root"/include/marbles/*.h)
flags=(-I"$root/include" -Wall -Wextra -Wpedantic -Werror)

# Twice, to try the include guard.
compiles_alone() {
  printf '#include <marbles/%s>\n' "$1" "$1" >"$scratch/alone.c"
  ${CC:-cc} "${flags[@]}" -fsyntax-only -std=c11 "$scratch/alone.c" &&
    ${CXX:-c++} "${flags[@]}" -fsyntax-only -std=c++11 -x c++ "$scratch/alone.c"
}

umbrella_includes_all() {
  diff <(printf '%s\n' "${headers[@]##*/}" | grep -vx marbles.h) \
    <(sed -n 's|^#include <marbles/\(.*\)>|\1|p' "$root/include/marbles/marbles.h" | sort)
}

has_c_linkage_in_cxx() {
  printf '#include <marbles/marbles.h>\nint main() { return !marbles_version_number(); }\n' |
    ${CXX:-c++} "${flags[@]}" -x c++ -c - -o "$scratch/client.o" &&
    nm "$scratch/client.o" | grep -E ' _?marbles_version_number$'
}

version_macros() {
  printf '#include <marbles/version.h>\n%s\n' "$(echo MARBLES_VERSION_{MAJOR,MINOR,PATCH,STRING})" |
    ${CC:-cc} "${flags[@]}" -E -P - | tail -n 1
}

all_are_pinned() {
  local names
  names=$(sed -En -e 's/^#define (MARBLES_[A-Z0-9_]+) +[-(0-9"].*/\1/p' \
    -e 's/^ +(MARBLES_[A-Z0-9_]+) = .*/\1/p' \
    -e 's/^typedef struct (marbles_[a-z_]+) \{/\1/p' "${headers[@]}" | grep -v '^MARBLES_VERSION') &&
    ! grep -vxFf <(grep -Eio 'marbles_[a-z0-9_]+' "$root/tests/abi/constants.c") <<<"$names"
}

# Doxygen makes sure that each symbol has a comment. Those of members are indented, and need none.
all_say_since() {
  awk '/^\/\*\*/ { open = 1 }
       /@(since [0-9]+\.[0-9]+|file|cond|endcond)/ { open = 0 }
       open && /\*\// { print FILENAME ":" FNR ": no @since"; open = 0; lacking = 1 }
       END { exit lacking }' "${headers[@]}"
}

for header in "${headers[@]##*/}"; do
  check "$header compiles alone, as C and as C++" compiles_alone "$header"
done
check 'marbles.h includes every header' umbrella_includes_all
check 'calls have C linkage in C++' has_c_linkage_in_cxx
check "the headers have Meson's version" equals "$major $minor $patch \"$version\"" version_macros
check 'every symbol has @since' all_say_since
check 'every constant and struct is pinned in constants.c' all_are_pinned
finish
