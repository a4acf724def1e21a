#!/usr/bin/env bash
# Usage: symbols.sh SHARED-LIBRARY STATIC-LIBRARY
# What the library exports, and what it takes from the system.
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
shared=$1
static=$2

# Each of these three lists "name version", sorted. A call without @since gets "none".
declared() {
  awk '/\/\*\*/ { since = "none" }
       match($0, /@since [0-9.]+/) { since = substr($0, RSTART + 7, RLENGTH - 7) }
       /^MARBLES_API/ { open = 1 }
       open && match($0, /marbles_[a-z0-9_]+\(/) {
         print substr($0, RSTART, RLENGTH - 1), since
         since = "none"
         open = 0
       }' "$root"/include/marbles/*.h | sort
}

scripted() {
  awk '/^MARBLES_[0-9.]+ / { node = substr($1, 9) }
       match($0, /marbles_[a-z0-9_*]+;/) { print substr($0, RSTART, RLENGTH - 1), node }' \
    "$root/lib/marbles.map" | sort
}

exported() {
  nm -D --defined-only "$shared" | awk '$2 != "A" { sub(/@@MARBLES_/, " ", $3); print $3 }' | sort
}

dynamic_entries() {
  readelf -d "$shared" | sed -n "s/.*($1).*\[\(.*\)\]/\1/p"
}

needed_libraries() {
  dynamic_entries NEEDED | sed 's/\.so.*//'
}

# The allowed calls are listed, so that no way to print, abort or read the locale slips through.
# Hardened builds add the checked twins of these, and the stack protector.
imports_only_allowed_calls() {
  local allowed='[cm]alloc|free|bcmp|mem(chr|cmp|cpy|move|set)'
  allowed+='|clock_gettime|str(chr|cmp|cspn|len|ncmp|nlen|pbrk|str|spn)'
  local imports
  imports=$(nm -D --undefined-only "$shared" | awk '$1 == "U" { sub(/@.*/, "", $2); print $2 }') &&
    grep -qx free <<<"$imports" &&
    ! grep -Evx "$allowed|__($allowed)_chk|__stack_chk_(fail|guard)" <<<"$imports"
}

# A link by another language's tools may lack the C compiler's own library.
links_with_libc_alone() {
  ${CC:-cc} -shared -nostdlib -Wl,--no-undefined,--whole-archive "$static" -Wl,--no-whole-archive \
    -lc -o "$scratch/whole.so"
}

# Tables of pointers are in .data.rel.ro, which is read-only once loaded.
has_no_mutable_global() {
  objdump -t "$static" >"$scratch/table" &&
    ! grep -E ' O (\.t?(bss|data)|\*COM\*)' "$scratch/table" | grep -v '\.data\.rel\.ro'
}

# A static link ignores visibility, so internal names could clash with the program's.
has_only_prefixed_names() {
  nm -g --defined-only "$static" >"$scratch/table" &&
    ! awk 'NF == 3 { print $3 }' "$scratch/table" | grep -Ev '^(marbles_|mbl_|__)'
}

check 'the headers declare calls' prints '^marbles_board_new 1\.0$' declared
check 'the version script has each call in the node of its @since' equals "$(declared)" scripted
check 'exactly those are exported' equals "$(declared)" exported
check 'the soname' equals libmarbles.so.1 dynamic_entries SONAME
check 'it needs only libc' equals libc needed_libraries
check 'it imports only memory and string calls, and the time' imports_only_allowed_calls
check 'so does the static library' links_with_libc_alone
check 'it has no mutable global' has_no_mutable_global
check 'the static library has only prefixed names' has_only_prefixed_names
finish
