#!/usr/bin/env bash
# The script that sets two builds' benchmarks side by side.
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
compare=$root/tests/bench/compare

says() {
  ! "$compare" "${@:2}" 2>"$scratch/err" && grep "$1" "$scratch/err"
}

check 'figures become ratios, and labels stay' equals 'players=3 100 games 1.50x (0.25x) -' \
  "$compare" 'echo players=3 100 games 2,000 \(0.4\) 0' 'echo players=3 100 games 3,000 \(0.1\) 1'
check 'other tables' says 'different numbers' 'echo 1' 'echo 1 2'
check 'a failed command' says 'false failed' 'echo 1' false
finish
