#!/usr/bin/env bash
# Usage: tutorial.sh STATIC-LIBRARY
# Follows doc/tutorial.md as a reader would: builds each step, and compares what its commands print.
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
library=$(realpath "$1")
page=$root/doc/tutorial.md
finished=$root/examples/tutorial.c
cd "$scratch" || exit

# blocks LANGUAGE FIRST LAST: the code blocks of those steps.
blocks() {
  awk -v fence="\`\`\`$1" -v first="$2" -v last="$3" '
    /^## / { step = $2 + 0 }
    /^```$/ { inside = 0 }
    inside
    $0 == fence && step >= first && step <= last { inside = 1 }' "$page"
}

# program STEP: each function as it was last given by then, in the order of the finished program.
program() {
  blocks c 1 "$1" | awk '
    /^[a-z].*\) \{$/ {
      match($0, /[a-z_]+\(/)
      name = substr($0, RSTART, RLENGTH)
      if (NR == FNR) order[++count] = name; else code[name] = ""
    }
    NR == FNR { name = ""; next }
    /^#include/
    name { code[name] = code[name] "\n" $0 }
    /^}$/ { name = "" }
    END { for (i = 1; i <= count; i++) if (order[i] in code) print code[order[i]] }' "$finished" -
}

run_commands() {
  sed -n 's/^\$ //p' "$1" | while read -r command; do
    echo "\$ $command"
    bash -c "$command" </dev/null 2>&1
  done
}

step_does_what_it_shows() {
  program "$1" >game.c &&
    ${CC:-cc} -std=c11 -Wall -Wextra -Werror -I"$root/include" game.c "$library" -o game &&
    blocks console "$1" "$1" >shown && grep -q '^\$ .*\./game' shown &&
    run_commands shown | diff -u shown -
}

steps=$(grep -c '^## [0-9]' "$page")
for step in $(seq "$steps"); do check "step $step" step_does_what_it_shows "$step"; done
check 'the last step is examples/tutorial.c' equals "$(<"$finished")" program "$steps"
finish
