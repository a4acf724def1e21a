#!/usr/bin/env bash
# Usage: marbles-perft.sh PROGRAM
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
perft=$1
middle='5/1www2/2www2/2wbwbw1/2wbbw3/2bbbb2/5w1/1b2w1/1b2b b 1,3'

shares_add_up() {
  "$perft" --divide abalone 3 --position "$middle" |
    awk '$1 == "total" { print NR - 1, sum, $2 } { sum += $2 }'
}

only_errors() {
  { "$@" >/dev/null; } 2>&1
}

check 'depth 0' equals 1 "$perft" abalone 0
check 'depth 0, divided' equals 1 "$perft" abalone 0 --divide
check 'depth 1' equals 44 "$perft" abalone 1
check 'Abalone' equals 98912 "$perft" abalone 3
check 'Chinese Checkers' equals 196 "$perft" chinese-checkers 2
check 'Grand Abalone' equals 815157 "$perft" abalone:board=91 3
check '--position TEXT' equals 3320 "$perft" abalone 2 --position "$middle"
check '--position=TEXT' equals 3320 "$perft" --position="$middle" abalone 2
check 'options after operands, under POSIXLY_CORRECT too' \
  equals 3320 env POSIXLY_CORRECT=1 "$perft" abalone --position "$middle" 2
check 'the last of a repeated option' equals 3320 "$perft" --position x --position "$middle" abalone 2
check 'operands on both sides of --' equals 44 "$perft" abalone -- 1
check '--divide names the moves' prints '^a1b2 44$' "$perft" abalone 2 --divide
check '--divide adds up' equals '49 166644 166644' shares_add_up
check '--threads' equals 5045110 "$perft" abalone 4 --threads 3
check '--threads with --divide' equals "$("$perft" abalone 3 --divide 2>/dev/null)" \
  "$perft" abalone 3 --divide --threads 4
check 'more threads than moves' equals 14 "$perft" chinese-checkers 1 --threads 20
check 'a finished game' equals 0 "$perft" abalone 2 --position '5/6/7/8/bw7/8/7/6/5 w 6,0'
check 'the rate is on standard error' prints 'million a second$' only_errors "$perft" abalone 3

check 'no threads' refuses '--threads must be at least 1' "$perft" abalone 1 --threads 0
check 'no rules' refuses 'RULES is missing' "$perft"
check 'an argument too many' refuses "unexpected argument '2'" "$perft" abalone 1 2
check 'no depth' refuses 'DEPTH is missing' "$perft" abalone
for depth in -1 -12x 65 3x '' ' 3' 99999999999999999999; do
  check "depth '$depth'" refuses "DEPTH must be .* 0 to 64, not '$depth'" "$perft" abalone "$depth"
done
check 'an unknown game' refuses 'rules.*chess' "$perft" chess 1
check 'a bad position' refuses 'position, column 6' "$perft" abalone 1 --position 'wwwww!'
check 'a value for a flag' refuses '--divide takes no value' "$perft" abalone 1 --divide=yes
finish
