#!/usr/bin/env bash
# Usage: memory.sh STATIC-LIBRARY
# The examples of doc/memory.md, as one program.
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
library=$1

# blocks FUNCTIONS: the page's blocks of C that define functions if that is 1, or else the others.
blocks() {
  awk -v wanted="$1" '/^```c$/ { getline; inside = /^static/ == wanted } /^```$/ { inside = 0 } inside' \
    "$root/doc/memory.md"
}

cat >"$scratch/memory.c" <<END
#include <marbles/marbles.h>
#include <stdlib.h>
#include <string.h>
$(blocks 1)
int main(void) {
  const char *record = "[Rules \"abalone\"] a1b2 *";
  marbles_error error;
  $(blocks 0)
  return !(game && budget < 20000000 && marbles_state_equal(state, states[63]));
}
END
check 'they compile' "${CC:-cc}" -std=c11 -Wall -Wextra -Werror -I"$root/include" \
  "$scratch/memory.c" "$library" -o "$scratch/memory"
check 'they work' "$scratch/memory"
finish
