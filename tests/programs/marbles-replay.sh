#!/usr/bin/env bash
# Usage: marbles-replay.sh PROGRAM
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
replay=$(realpath "$1")
lossless=$root/tests/data/records/lossless
cd "$scratch" || exit

cat >club.pgn <<'EOF'
[Event "Club night"]
[Date "2024.05.01"]
[Black "Zoë"]
[Variant "standard"]

1. B5C5 {solid} i5h5!? {[%resign b]} 0-1

[Variant "standard"]

1. b5c5 e5e6 *

[Rules "chinese-checkers:players=3"]

1. 6-15 {[%resign w]} *
EOF
head -n 7 club.pgn >sound.pgn
echo b5c5 >bare.txt
: >empty.pgn
printf '[Black "<a>&\\x1b[2J\xc2\x9b\\n\xe2\x80\xae"]\n[Rules "abalone"]\n*\n' >hostile.pgn
first=$'2\t0-1\t1wwww/wwwwww/2www2/3w4/9/4b3/2bbb2/bbbb1b/bbbbb b 0,0'
fault="club.pgn:10:9: game 2: move 'e5e6' at ply 2: there is no marble on e5"

# exits STATUS ARGUMENT...: prints the output, and leaves the complaints in `errors`.
exits() {
  "$replay" "${@:2}" 2>errors
  [ $? = "$1" ]
}

complaints() {
  exits "$@" >output && cat errors
}

numbers() {
  exits "$@" --tsv | cut -f 1 | paste -sd ' ' -
}

# piping FILE ARGUMENT...
piping() {
  "$replay" "${@:2}" - <"$1"
}

clean_games_are_the_same() {
  exits 1 --clean club.pgn >clean.pgn && grep -x '1. b5c5 {solid} 1... i5h5!? {\[%resign b\]} 0-1' clean.pgn &&
    equals "$(exits 1 --tsv club.pgn | cut -f 2-)" cut -f 2- <("$replay" --tsv clean.pgn)
}

# The first game straddles two chunks, and the others fill several more.
reads_a_long_archive() {
  { printf '%65500s\n' '' && yes "$(<sound.pgn)" | head -n 12000; } >long.pgn
  equals 'games: 2000 sound, 0 faulty; plies: 4000' tail -n 1 <("$replay" long.pgn)
}

# The input has no end.
stops_when_the_output_fails() {
  yes "$(<sound.pgn)" | timeout 60 "$replay" - >/dev/full 2>errors
  [ "${PIPESTATUS[1]}" = 2 ] && grep 'cannot write' errors
}

# With a limit on the file's size, in case it does read on.
spares_its_own_output() {
  # shellcheck disable=SC2094 # That is the mistake under test.
  (ulimit -f 100 && exits 2 --clean sound.pgn tidy.pgn - <tidy.pgn >tidy.pgn) &&
    equals 2 grep -c 'cannot be read: it is also the output' errors &&
    equals 1 grep -c Rules tidy.pgn
}

# A character of two bytes straddles the first chunk's end.
decodes_across_chunks() {
  { printf '%65500s' '' && cat "$lossless/gbk.pgn"; } >long-gbk.pgn
  prints '^game 1, 张三 - ' "$replay" --encoding gbk long-gbk.pgn
}

holds_no_control_bytes() {
  "$replay" "$@" hostile.pgn >output && grep 2J output && ! grep $'[\e\x9b]' output
}

check 'the summary' equals 'game 1, Zoë - ?, Club night, 2024.05.01: 2 plies, 0-1 by resignation
game 3: 1 ply, unfinished
games: 2 sound, 1 faulty; plies: 3' exits 1 club.pgn
check '--tsv' equals $'1\t'"$first" "$replay" --tsv sound.pgn
check 'standard input' equals $'1\t'"$first" piping sound.pgn --tsv
check 'a fault' equals "$fault" complaints 1 club.pgn
check 'numbers count faulty games, across files' equals '1 3 4' numbers 1 club.pgn sound.pgn
check 'a long archive' reads_a_long_archive
check '--clean' clean_games_are_the_same
check '--plain' prints '^1. b5c5 i5h5 \{\[%resign b\]\} 0-1$' "$replay" --plain sound.pgn
check '--whole' prints '^game 1: 2 plies' piping <(echo 'b5c5 {[%redo i5h5]}') --whole --rules abalone
check 'it stops reading once its output has failed' stops_when_the_output_fails
check "PlayStrategy's players" prints '^game 1, ann - bob, .*: 4 plies, 1-0 by resignation$' \
  "$replay" "$root/tests/data/records/playstrategy.pgn"
check '--diagram shows annotations' equals 'marks: !
clock: 0:04:58
comment: Café style.
variations: a1b2' grep '^[a-z]*: [^b]' <("$replay" --ply 1 "$root/tests/data/records/annotated.pgn")
check '--picture' prints 'class="marked"' "$replay" --picture marked=e5,side=white club.pgn
check 'a bad --picture' refuses "picture: .*no cell 'z9'" "$replay" --picture marked=z9 club.pgn

echo '[Rules "abalone:board=91"] 1. f11f10 k11j10 k10k9 *' >grand.pgn
check '--ply within a turn' prints '^white to move \(move 2 of 2\)$' "$replay" --ply 2 grand.pgn

check 'moves without rules' prints '^bare.txt:1:1: game 1: .*no rules' complaints 1 bare.txt
check '--rules' prints '^game 1: 1 ply, ' "$replay" --rules abalone bare.txt
check 'tags outrank --rules' equals $'1\t'"$first" "$replay" --tsv --rules chinese-checkers sound.pgn

check 'a warning' prints 'parentheses.pgn:3:9: game 1: warning: .*kept as a comment' \
  complaints 0 "$lossless/parentheses.pgn"
: >tidy.pgn
check 'an input that is also the output' spares_its_own_output
check 'no encoding is guessed' prints 'gbk.pgn:2:9: .*not UTF-8.*--encoding' complaints 1 "$lossless/gbk.pgn"
check '--encoding' decodes_across_chunks
check 'a wrong --encoding' prints 'gbk.pgn:2:9: .*name the right one' complaints 1 --encoding ascii "$lossless/gbk.pgn"
check 'an unknown --encoding' refuses "'klingon' is unknown" "$replay" --encoding klingon sound.pgn

check 'an empty file' equals 'empty.pgn: holds no game' complaints 1 sound.pgn empty.pgn
check 'a missing file' prints '^absent: cannot be read: No such file' complaints 2 absent
check 'a folder' prints '^\.: cannot be read: Is a directory' complaints 2 .
check 'an unreadable file stops no other, and outranks a fault' equals '1 3' numbers 2 absent club.pgn
check 'a file named like an option' prints '^--svg: cannot be read' complaints 2 -- --svg

check '--game skips the faults of others' equals 3 numbers 0 --game 3 club.pgn sound.pgn
check '--game of a faulty game' equals "$fault" complaints 1 --game 2 --svg club.pgn
check '--diagram' prints '^the game ends by resignation$' "$replay" --diagram club.pgn
check '--diagram names who has left' prints '^white has left$' "$replay" --diagram --game 3 club.pgn
check '--ply' prints '^white to move$' "$replay" --ply 1 club.pgn
check '--svg has the position' prints '<desc>wwwww/.* w 0,0<' "$replay" --svg --ply 1 club.pgn
check '--svg has a caption' prints '>game 1, Zoë - \?, Club.*, ply 2: i5h5<' "$replay" --svg club.pgn

check 'tags are escaped' prints '^game 1, <a>&\\x1b\[2J\\xc2\\x9b\\x0a\\xe2\\x80\\xae - ' \
  "$replay" hostile.pgn
for view in --diagram --svg --clean; do
  check "tags are escaped with $view" holds_no_control_bytes "$view"
done
check 'file names are escaped' prints '^é\\x1b\\x9b\\xc0\\x9b\\xed\\xa0\\x80\\xe2: ' \
  complaints 2 $'é\e\x9b\xc0\x9b\xed\xa0\x80\xe2'

check 'so are characters past Unicode' prints '^\\xf4\\x90\\x80\\x80: ' complaints 2 $'\xf4\x90\x80\x80'

check 'no file' refuses 'FILE is missing' "$replay" --tsv
check 'bad rules' refuses 'rules.*chess' "$replay" --rules chess bare.txt
check 'two views' refuses 'choose one' "$replay" --tsv --svg club.pgn
check '--ply without a picture' refuses '--ply goes with' "$replay" --tsv --ply 1 club.pgn
check 'game 0' refuses 'counts from 1' "$replay" --game 0 club.pgn
check 'no such game' refuses 'no game 4, only 3' "$replay" --game 4 club.pgn
check 'no such ply' refuses 'game 1 ends at ply 2' "$replay" --ply 3 club.pgn
finish
