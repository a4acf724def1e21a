#!/usr/bin/env bash
# Usage: marbles-play.sh PROGRAM
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
play=$1
start='wwwww/wwwwww/2www2/8/9/8/2bbb2/bbbbbb/bbbbb b 0,0'
after_b5c5='wwwww/wwwwww/2www2/8/9/4b3/2bbb2/bbbb1b/bbbbb w 0,0'
# Black ejects its sixth marble with e3e2.
match_point='wwwww/www3/7/8/wbb6/8/7/6/bbbbb b 5,0'

# typing INPUT ARGUMENT...: the input takes printf's escapes.
typing() {
  printf '%b' "$1" >"$scratch/input"
  "$play" "${@:2}" <"$scratch/input"
}

# ends_at POSITION WINNERS INPUT ARGUMENT...
ends_at() {
  typing "${@:3}" >"$scratch/game" &&
    equals "position: $1"$'\n'"winners: $2" tail -n 2 "$scratch/game"
}

count_listed() {
  typing "$@" | sed '1,/to move/d; /^position:/,$d' | wc -w | tr -d ' '
}

count_lines() {
  typing "${@:2}" | grep -Ec -- "$1"
}

echoes_no_control_bytes() {
  typing '\033[2J\a\x9b\nmoves \033]0;x\a\xff\n' >"$scratch/game" &&
    grep 'no cell' "$scratch/game" && ! grep '[^ -~]' "$scratch/game"
}

random_game() {
  "$play" --seats random --seed "$@" | cksum
}

seed_decides_the_game() {
  equals "$(random_game 1)" random_game 1 && [ "$(random_game 1)" != "$(random_game 2)" ]
}

# Prints each pair of a toss's winner and the player to move that some seed gives.
toss_outcomes() {
  for seed in {1..20}; do
    "$play" abalone:players=3 --toss --seed "$seed" |
      awk '/wins the toss/ { winner = $1 } /^position:/ { print winner, $3 }'
  done | sort -u | paste -sd, -
}

check 'no input' ends_at "$start" - ''
check 'a move' ends_at "$after_b5c5" - 'b5c5\n'
check 'CRLF, blank lines and spaces' ends_at "$after_b5c5" - '\r\n\n \tB5 C5 \r\n'
check 'no last newline' ends_at "$after_b5c5" - 'b5c5'
check 'quit' ends_at "$start" - 'QUIT\r\nb5c5\n'
check 'an illegal move is asked again' ends_at "$after_b5c5" - 'e5e6\nb5c5\n'
check 'an illegal move is explained' prints '^illegal move: .*e5' typing 'e5e6\n'
check 'malformed text is told apart' prints '^not understood: ' typing 'quitter\n'
check 'a NUL does not cut a line short' ends_at "$start" - 'b5c5\0x\n'
check 'a long line is one refusal' equals 1 count_lines '^not understood' "$(printf '%05000d' 0)\n"
check 'a long line is not cut to a move' ends_at "$start" - "b5c5$(printf '%5000s' x)\n"
check 'control bytes are not echoed' echoes_no_control_bytes

check 'moves' equals 44 count_listed 'moves\n'
check 'moves of one marble' prints '^c3c2 +c3d3 +c3d4$' typing 'moves C3\n'
check 'moves of a column' prints '^c3c4 +c5c4 +c3c5d3 +c3c5d4$' typing 'moves c3 c4,c5\n'
check 'moves of a vacant cell' prints '^no moves$' typing 'moves e5\n'
check 'board' equals 2 count_lines '^black to move$' 'board\n'
check 'help' prints '^  quit ' typing 'help\n'
check 'the colours of a player' \
  prints '^black to move; it also plays red and yellow$' typing '' chinese-checkers:sets=3

check 'the score' prints '^score: black 5, white 0' typing '' --position "$match_point"
check 'a win is announced' prints '^black wins!$' typing 'e3e2\n' --position "$match_point"
check 'a win ends the game' \
  ends_at 'wwwww/www3/7/8/bb7/8/7/6/bbbbb w 6,0' b 'e3e2\nh4g4\n' --position "$match_point"
check 'partners win together' \
  prints '^(black and red|white and green) win!$' "$play" abalone:players=4 --seats random --seed 1
check 'partners are both winners' \
  prints '^winners: (br|wg)$' "$play" abalone:players=4 --seats random --seed 1

check 'the last seat fills the rest' \
  equals 6 count_lines ' plays ' '6-15\n' chinese-checkers:players=6 --seats human,random
check 'the seed decides the game' seed_decides_the_game
check 'anyone can win the toss, and then starts' equals 'black b,red r,white w' toss_outcomes

check 'an unknown seat' refuses "human or random, not 'hum'" "$play" --seats random,hum
check 'an empty seat' refuses "human or random, not ''" "$play" --seats human,
check 'a seat too many' refuses "more seats than the game's 2" "$play" --seats human,human,human
check 'a bad seed' refuses "--seed must be .*'18446744073709551616'" "$play" --seed 18446744073709551616
check 'bad rules' refuses 'rules.*players' "$play" abalone:players=5
finish
