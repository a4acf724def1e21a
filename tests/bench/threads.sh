#!/usr/bin/env bash
# Usage: threads.sh MARBLES-PERFT
# Prints how much faster two threads count than one: the median of five runs of each, in turn.
set -euo pipefail
perft=$1

rate() {
  "$perft" "$@" 2>&1 >/dev/null | awk '/million a second/ { print $(NF - 3) }'
}

speed_up() {
  for _ in 1 2 3 4 5; do
    echo "$(rate "$@" --threads 1) $(rate "$@" --threads 2)"
  done | awk '{ print $2 / $1, $1, $2 }' | sort -n |
    awk -v name="$*" 'NR == 3 { printf "%-32s %8.0f %9.0f %6.2f\n", name, $2, $3, $1 }'
}

printf '%-32s %8s %9s %6s\n' 'millions a second' '1 thread' '2 threads' ratio
speed_up abalone:layout=belgian-daisy 6
speed_up chinese-checkers 7
