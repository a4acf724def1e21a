#!/usr/bin/env bash
# Usage: perft.sh PERFT
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
perft=$1

check 'one move' equals 44 "$perft" abalone 1
check 'Abalone' equals 98912 "$perft" abalone 3
check 'Chinese Checkers' equals 4648 "$perft" chinese-checkers 3
check 'unknown rules' refuses 'unknown game' "$perft" chess 1
check 'too deep' refuses 'DEPTH' "$perft" abalone 17
finish
