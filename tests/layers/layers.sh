#!/usr/bin/env bash
# The library keeps to its layers, and the check notices each way to break them.
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
layers=$root/tests/layers/check

# catches FILE LINE PATTERN: with the line added to a copy of lib/, that is the one fault.
catches() {
  rm -rf "${scratch:?}/lib" && cp -R "$root/lib" "$scratch/lib" &&
    mkdir -p "$(dirname "$scratch/lib/$1")" &&
    echo "$2" >>"$scratch/lib/$1" && ! "$layers" "$scratch/lib" >"$scratch/faults" &&
    cat "$scratch/faults" && [ "$(wc -l <"$scratch/faults")" = 1 ] && grep -q "$3" "$scratch/faults"
}

refuses_include() {
  catches "$1" "#include $2" "^$1:[0-9]*: may not include"
}

check 'lib/ keeps to the rules' "$layers"
check 'an include of a later layer' refuses_include model/state.c '"notation/position.h"'
check 'the same in angle brackets' refuses_include base/error.c '<model/board.h>'
check 'the same by a relative path' refuses_include base/error.c '"base/../model/board.h"'
check 'an include of the last layer' refuses_include bot/bot.c '"learn/encoder.h"'
check "a game's layout in the search" refuses_include bot/search.c '"rules/abalone/abalone.h"'
check "one game's layout in the other" \
  refuses_include rules/abalone/kernel.c '"rules/chinese_checkers/star.h"'
check 'a folder that is no layer' catches extra/thing.h '' 'is in no layer'
check 'a name in the plural' catches render/symmetries.h '' 'is named like model/symmetry'
check 'a source that marbles.c lacks' catches game/extra.c '' 'marbles.c: lacks game/extra.c'
check 'a kernel that the other paths lack' \
  catches bot/extra.c 'int MBL_ON_THIS_PATH(x);' 'per_path.h: lacks bot/extra.c'
check 'a source that is listed twice' catches marbles.c '#include "game/tags.c"' 'should not include'
check 'a CPU path without its file' catches simd/cpu_paths.h '#ifdef MBL_HAVE_SVE' 'marbles_sve.c'
check 'an #ifdef in a kernel' catches rules/abalone/listing.h '#ifdef __AVX2__' 'belongs in simd/'
check 'a raw allocation' catches game/tags.c 'void *p = malloc(1);' 'base/memory.h'
check 'an unknown conversion' catches game/tags.c 'mbl_write(w, "%s", "%d: %zu");' 'knows only'
finish
