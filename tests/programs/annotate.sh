#!/usr/bin/env bash
# Usage: annotate.sh MARBLES-REPLAY MARBLES-PLAY
# marbles-replay --annotate. Only proofs and structure are checked, since other scores change
# whenever the bot is trained.
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
replay=$(realpath "$1")
play=$(realpath "$2")
cd "$scratch" || exit

# Whoever moves first can eject a sixth marble: black with e3e2, and white with c5c6.
duel='wwwww/6/7/8/wbb6/8/4wwb/6/bbbbb'

# game MOVES [TURN] [RULES]
game() {
  printf '[Rules "%s"]\n[Position "%s %s 5,5"]\n\n%s\n\n' "${3:-abalone}" "$duel" "${2:-b}" "$1"
}

annotate() {
  "$replay" --annotate --limits nodes=2000 "$@"
}

one_line() {
  grep -v '^\[' | paste -sd ' ' - | sed 's/^ *//; s/ *$//'
}

# moves_of ARGUMENT...: the annotated moves of a `game`.
moves_of() {
  game "$@" | annotate - | one_line
}

# sound FILE: it reads back as the same games, a second pass adds nothing, and each move has a score.
sound() {
  annotate "$1" >once.pgn && annotate once.pgn >twice.pgn 2>errors && cmp once.pgn twice.pgn &&
    diff <("$replay" --plain "$1") <("$replay" --plain once.pgn) &&
    equals "$("$replay" --tsv "$1" | cut -f 2)" sed 's/.*skipped \([0-9]*\) .*/\1/' errors
}

# sound_game RULES: for random moves, up to a limit that the rules set.
sound_game() {
  echo 'save random.pgn' | "$play" "$1" --seats random --seed 1 >/dev/null && sound random.pgn
}

sound_record() {
  echo "$1" >record.pgn && sound record.pgn
}

keeps_annotations() {
  annotate "$root/tests/data/records/annotated.pgn" | one_line >output
  cat output
  for text in '{Before the game.} 1. i9h8! {[%clk 0:04:58] [%eval ' '] Café style.}' \
    '(1. a1b2 i5h5 (1... a5b5? {Too slow.}) 2. a2b3)' '1... a5b5?! {' " \$14 {" '] The end.}'; do
    grep -qF -- "$text" output || return
  done
}

goes_on_after_a_fault() {
  { game 'e3e2' && game 'e5e6' && game 'c5c6' w; } >mixed.pgn
  annotate mixed.pgn >output 2>errors
  [ $? = 1 ] && equals 2 grep -c '%eval' output &&
    equals "$("$replay" --clean mixed.pgn 2>&1 >/dev/null)" cat errors
}

# The first game needs no search to speak of, and the second would take for ever.
stops_between_games() {
  { game e3e2 && echo '[Rules "abalone"] a1b2 *'; } >slow.pgn
  "$replay" --annotate --limits depth=48 slow.pgn >stopped.pgn &
  for _ in {1..300}; do [ -s stopped.pgn ] || sleep 0.1; done
  kill $!
  wait $!
  [ $? -gt 128 ] && prints '^games: 1 sound, 0 faulty' "$replay" stopped.pgn
}

shows_progress_and_erases_it() {
  game e3e2 >short.pgn
  script -qec "'$replay' --annotate short.pgn" /dev/null | head -n 1 >screen
  grep -E $'^\rannotating game 1, move 1 of 1\r {30,}\r\\[Event' screen
}

check 'a win' equals '1. e3e2 {[%eval #0]} 1-0' moves_of e3e2
check "scores are from the first player's side" equals '1... c5c6 {[%eval #-0]} 0-1' moves_of c5c6 w
check 'a blunder' equals \
  '1. a1b2?? {[%eval #-1]} (1. e3e2 {[%eval #0]}) 1... c5c6 {[%eval #-0]} 0-1' moves_of 'a1b2 c5c6'
check "the second player's blunder" equals \
  '1... i5h5?? {[%eval #1]} (1... c5c6 {[%eval #-0]}) *' moves_of i5h5 w
check 'the least of limits' prints '^1. a1b2.*\(1. e3e2 ' \
  annotate --limits nodes=1 <(game a1b2 b abalone:max-plies=1)
check 'a draw at the move limit' equals \
  '1. a1b2?? {[%eval 0.00]} (1. e3e2 {[%eval #0]}) 1/2-1/2' moves_of a1b2 b abalone:max-plies=1
check "the author's mark stands" prints '^1. a1b2!\? \{.*\(1. e3e2 ' moves_of 'a1b2!?'
check 'other marks are joined' prints '^1. a1b2\?\? [$]14 \{' moves_of 'a1b2 +='
check "the author's variation is not repeated" equals \
  '1. a1b2?? {[%eval #-1] Oops.} (1. e3e2 {Wins.}) *' moves_of 'a1b2 {Oops.} (e3e2 {Wins.})'
check "the author's variation stays first" prints '\(1. a2b3\) \(1. e3e2 ' moves_of 'a1b2 (a2b3)'
check "the author's score stands" prints '^1. a1b2 \{Fine \[%eval 9\]\} 1... c5c6 \{\[%eval #-0' \
  moves_of 'a1b2 {Fine [%eval 9]} c5c6'
check 'comments, marks, clocks and variations stay' keeps_annotations
check 'a resignation stays' prints '\{\[%resign b\]\}.* 0-1$' moves_of 'a1b2 {[%resign b]}'
check 'an undone resignation stays undone' prints '\{\[%redo resign b\]\} \*$' \
  moves_of 'a1b2 {[%redo resign b]}'
check 'an undone move stays undone' equals '{[%redo e3e2]} *' moves_of '{[%redo e3e2]}'
check '--whole' prints '^1. e3e2 \{\[%eval #0\]\} 1-0$' annotate --whole <(game '{[%redo e3e2]}')

for rules in abalone:layout=belgian-daisy abalone:board=91 abalone:players={3,4,6} \
  chinese-checkers:{board=81,sets=3,players=5,players=3\,until=last}; do
  check "$rules" sound_game "$rules,max-plies=9"
done
check 'a repetition' sound_record '[Rules "abalone:repetition=2"] c3d3 g5f5 d3c3 f5g5 1/2-1/2'
check 'players who leave' sound_record \
  '[Rules "chinese-checkers:players=3"] 6-15 {[%resign w]} 65-66 15-28 {[%timeout b]} 0-0-1'
check 'a pass' sound_record \
  '[Rules "abalone"] [Position "wwwww/6/7/8/9/8/7/ww4/bw3 b 0,0"] pass i5h5 pass *'

check 'a faulty game' goes_on_after_a_fault
check 'a signal leaves whole games' stops_between_games
check 'no progress in a file' equals '' eval 'game e3e2 | annotate - 2>&1 >/dev/null'
if script -qec true /dev/null </dev/null >/dev/null 2>&1; then
  check 'progress on a terminal' shows_progress_and_erases_it
else
  skip 'progress on a terminal' "it needs util-linux's script"
fi

check 'an unknown limit' refuses "--limits: .*'level'" "$replay" --annotate --limits level=5 absent
check 'a limit out of range' refuses '--limits: .*depth' "$replay" --annotate --limits depth=0 absent
check '--limits alone' refuses 'goes with --annotate' "$replay" --limits depth=2 absent
check 'another view' refuses 'choose one' "$replay" --annotate --plain absent
check '--ply' refuses '--ply goes with' "$replay" --annotate --ply 1 absent
finish
