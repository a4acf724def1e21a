#!/usr/bin/env bash
# Usage: marbles-play.sh PROGRAM
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
play=$(realpath "$1")
cd "$scratch" || exit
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

# same_end INPUT OTHER-INPUT ARGUMENT...
same_end() {
  typing "$1" "${@:3}" >one && typing "$2" "${@:3}" >other &&
    diff <(tail -n 2 one) <(tail -n 2 other)
}

# saved INPUT ARGUMENT...: prints the record that a save after the input writes.
saved() {
  rm -f saved.pgn && typing "$1save saved.pgn\n" "${@:2}" >game && cat saved.pgn
}

# The record is over the limit of 1 KiB, so part of it gets written.
failed_save_keeps_the_old_file() {
  mkdir full && echo old >full/game.pgn &&
    (ulimit -f 1 && typing 'save! full/game.pgn\n' --seats random --seed 1) | tail -n 3 >game &&
    grep '^cannot save full/game.pgn: File too large' game &&
    equals old cat full/game.pgn && equals game.pgn ls -A full
}

# spares FILE INPUT: the input's last save is refused, and leaves the file alone.
spares() {
  cp "$1" before && prints "^cannot save $1: it holds something else.*'save!'" typing "$2" &&
    cmp "$1" before
}

spares_a_file_that_has_changed() {
  rm -f grows.pgn && {
    echo 'save grows.pgn'
    for _ in {1..100}; do [ -s grows.pgn ] || sleep 0.1; done
    cat two.pgn >>grows.pgn
    echo 'save grows.pgn'
  } | "$play" | grep '^cannot save' && equals 3 grep -c Rules grows.pgn
}

# mode_after_save FILE
mode_after_save() {
  (umask 027 && typing "save $1\n") >game && grep -q Rules "$1" && stat -Lc %a "$1"
}

save_follows_links() {
  mkdir links && ln -s target links/inner && ln -s "$PWD/links/inner" outer &&
    typing 'save outer\nb5c5\nsave outer\n' && [ -L outer ] && [ -L links/inner ] &&
    grep b5c5 links/target
}

# failed_load FILE CAUSE
failed_load() {
  prints "^cannot load $1: $2" typing "load $1\n" &&
    ends_at "$after_b5c5" - "b5c5\nundo\nload $1\nredo\n"
}

# Opened for writing too, the pipe never ends.
ignores_an_idle_pipe() {
  timeout 20 "$play" --seats random --seed 1 <>pipe
}

# match RULES SEATS GAMES ARGUMENT...
match() {
  "$play" "$1" --seats "$2" --games "$3" --seed 1 "${@:4}"
}

# tally COLUMNS ARGUMENT...: the different values in a match's columns.
tally() {
  match "${@:2}" | cut -f "$1" | sort -u | paste -sd ' ' -
}

games_differ_but_repeat() {
  equals "$(match "$@")" match "$@" && prints ' ' tally 2 "$@"
}

# marks INPUT ARGUMENT...: the marked cells of the last board.
marks() {
  typing "$@" | awk '/ to move/ { last = board; board = "" } !/^last move/ { board = board $0 }
    END { print last }' | grep -Eo '\*[a-z0-9]+\*|\[[^]]+\]' | paste -sd ' ' -
}

# names_each_hole_within_80_by_24 HOLES PLAYERS: the greeting and the prompt take two more lines.
names_each_hole_within_80_by_24() {
  "$play" "chinese-checkers:board=$1,players=$2" | sed '/^position:/,$d' >board &&
    diff <(seq 0 $(($1 - 1))) <(grep -Eo '[0-9]+' board) && ! grep -E '.{81}' board &&
    [ "$(wc -l <board)" -le 22 ]
}

explanation_is_wrapped() {
  typing 'rules\n' abalone:board=91 | sed '1,/^rules: abalone:board=91$/d; /^position:/,$d' >rules &&
    paste -sd ' ' rules | grep 'two moves' && ! grep -E '.{80}' rules
}

# sized_terminal COLUMNS ROWS: Grand Abalone after one move.
sized_terminal() {
  printf 'a1b2\nquit\n' |
    NO_COLOR=1 script -qec "stty cols $1 rows $2 && '$play' abalone:board=91" /dev/null
}

# at_terminal VARIABLE=VALUE...: the boards before and after a move.
at_terminal() {
  echo b5c5 >input
  env -u NO_COLOR TERM=xterm "$@" script -qec "'$play' <input" /dev/null | tr -d '\r'
}

colour_only_adds() {
  at_terminal "$@" >coloured && grep $'\e\\[' coloured &&
    equals "$(typing 'b5c5\n')" sed $'s/\e\\[[0-9;]*m//g' coloured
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
check 'rules' explanation_is_wrapped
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

check 'a column is marked' equals '[B d5] [B c5] *b5*' marks 'b5c5\n'
check 'an ejection is marked' equals '[B e1] [B e2] *e3*' \
  marks 'e3e2\n' --position "${match_point/5,0/0,0}"
check 'a hop is marked' equals '*3* [B14]' marks '3-14\n' chinese-checkers
check 'the marks follow an undo' equals '*3* [B14]' marks '3-14\n111-102\nundo\n' chinese-checkers
for holes in 121 73 37; do check "the star of $holes" names_each_hole_within_80_by_24 $holes 6; done
for holes in 81 49 25; do check "the rhombus of $holes" names_each_hole_within_80_by_24 $holes 2; done
if script --version 2>&1 | grep -q util-linux; then
  check 'colour only adds' colour_only_adds
  check 'an empty NO_COLOR' colour_only_adds NO_COLOR=
  check 'NO_COLOR' equals "$(typing 'b5c5\n')" at_terminal NO_COLOR=1
  check 'a dumb terminal' equals "$(typing 'b5c5\n')" at_terminal TERM=dumb
  check 'a large terminal' prints '\(W k10\) \(W k11\)' sized_terminal 88 28
  check 'a low terminal' prints '\(Wk10\)\(Wk11\)' sized_terminal 88 24
  check 'the prompt counts the moves of a turn' prints 'white \(move 1 of 2\)> ' sized_terminal 80 24
else
  skip 'terminals' "it needs util-linux's script"
fi

for seat in bot bot:{1..5} bot:level=2 bot:strength={1,20}; do
  check "$seat takes a win" prints '^winners: b$' "$play" --seats "$seat" --position "$match_point"
done
check 'bot is bot:3' equals "$("$play" abalone:max-plies=12 --seats bot:3 --seed 1 </dev/null)" \
  "$play" abalone:max-plies=12 --seats bot --seed 1
check 'hint' prints '^hint: e3e2$' typing 'hint\n' --position "$match_point"
check 'a hint changes no game' same_end '6-15\n' 'hint\n6-15\n' \
  chinese-checkers:players=3 --seats human,bot:1,random --seed 1
check 'analyse' prints '^ +#0 100\.0%  e3e2$' typing 'analyse\n' --position "$match_point"
check 'analyse has no chances for three players' equals 3 \
  count_lines '^ +-?[0-9]+\.[0-9]{2}  [0-9]+-' 'analyse\n' chinese-checkers:players=3
check 'no analysis after the end' prints '^cannot analyse: ' typing 'resign\nanalyse\n'
check 'no hint after the end' prints '^cannot hint: ' typing 'resign\nhint\n'

check 'a match' equals $'1\t1\tb\n2\t1\tb' match abalone bot 2 --position "$match_point"
check 'a match of draws' equals $'1\t3\t-\n2\t3\t-' match abalone:max-plies=3 random 2 --toss
check 'a match of partners' equals 'br wg' tally 3 abalone:players=4 random 20
check 'a strength counts' equals w tally 3 chinese-checkers bot:strength=1,bot:strength=12 4
check 'seats stay as given' equals w tally 3 chinese-checkers random,bot:1 4
check 'each game has a toss' equals '1 2' tally 2 abalone bot:1 20 --toss \
  --position 'wwwww/ww4/7/8/wbb6/8/wbb4/6/bbbbb b 5,0'
check 'random games differ but repeat' games_differ_but_repeat abalone random 4
check 'so do the games of bots' games_differ_but_repeat chinese-checkers bot:2 4
# A lone marble can push nothing.
hopeless=(--position 'w4/6/7/8/9/8/7/6/b4 b 0,0')
check 'a game that nobody can win' equals $'1\t500\t-' match abalone bot:1 1 "${hopeless[@]}"
check 'max-plies replaces that limit' \
  equals $'1\t600\t-' match abalone:max-plies=600 bot:1 1 "${hopeless[@]}"
check 'a single game stops too' prints '^play stops: no progress' "$play" --seats bot:1 "${hopeless[@]}"

there_and_back='c3d3\ng5f5\nd3c3\nf5g5\n'
check 'repetition' prints '^the game ends by repetition$' typing "$there_and_back" abalone:repetition=2
check 'max-plies' prints '^the game ends at the move limit$' typing 'b5c5\n' abalone:max-plies=1
check 'no move follows a draw' ends_at "$after_b5c5" - 'b5c5\ni5h5\n' abalone:max-plies=1
check 'none is listed either' prints '^no moves$' typing 'b5c5\nmoves\n' abalone:max-plies=1
check 'a game as long as can be' prints '^play stops: ' \
  tail -n 30 <("$play" chinese-checkers:lock=off,finish=all --seats random --seed 1 </dev/null)
check 'a tiebreak' prints '^the game ends on score, at the move limit$' \
  typing 'a1b1\n' abalone:max-plies=1,tiebreak=score --position "$match_point"
check 'being stuck' prints '^the game ends with the loser unable to move$' \
  typing 'b3b2\n' abalone:stuck=lose --position '5/6/7/8/9/8/7/b1b3/wb3 b 0,0'
race=('chinese-checkers:players=3,until=last' --position
  '1/2/3/4/rrrr9/rrr9/rr9/r9/9/9w/9ww/9www/9wwww/bbbb/bbb/bb/b w placed=b')
check 'a place while the rest play on' prints '^place 1: black$' typing '' "${race[@]}"
check 'the last place' prints '^place 2: red$' typing 'resign\n' "${race[@]}"

against_random=(abalone:players=3 --seats 'random,human,random' --seed 1)
check 'undo' ends_at "$after_b5c5" - 'b5c5\ni5h5\nundo\n'
check 'redo' ends_at "$after_b5c5" - 'b5c5\ni5h5\nundo\nundo\nredo\n'
check 'a move drops the redo tail' prints '^there is nothing to redo$' typing 'c3d3\nundo\nb5c5\nredo\n'
check 'undo after the end' ends_at "$match_point" - 'e3e2\nundo\n' --position "$match_point"
check 'undo passes other seats' ends_at "$start" - 'b5c5\nundo\n' --seats human,random
check 'redo repeats their moves' same_end 'resign\n' 'resign\nundo\nredo\n' "${against_random[@]}"
check 'their first moves stay' same_end '' 'undo\n' "${against_random[@]}"
check 'nothing to undo' prints '^there is nothing to undo$' typing 'undo\n' "${against_random[@]}"

grand=abalone:board=91
check 'the second move of a turn' prints '^white to move \(move 2 of 2\)$' typing 'a1b2\nk11j10\n' $grand
check 'both moves are marked' equals '[Wk9] *k10* [Wa4] *a5*' marks 'a1b2\nk10k9\na5a4\n' $grand
check 'moves are listed by number' prints ' f9f8 +f9f10 +f9g9 ' \
  typing 'moves f9\n' $grand --position '6/7/8/9/10/8b2/10/9/8/7/w5 b 0,0'
check 'undo takes back one move of two' same_end 'a1b2\nf11f10\n' 'a1b2\nf11f10\ng11g10\nundo\n' \
  $grand --seats human,bot:1 --seed 1
check 'a toss keeps the first turn short' prints '^position: .* w 0,0 left=1$' "$play" $grand --toss --seed 3

check 'resign' ends_at "$start" w 'resign\n'
check 'the others play on' prints '^position: .* w 0,0,0 out=b$' typing 'resign\n' abalone:players=3
check 'resign after the end' ends_at "$start" w 'resign\nresign\n'
check 'resign names nobody' ends_at "$start" - 'resign white\n'

check 'save' prints '^1\. b5c5 \*$' saved 'b5c5\n'
check 'save after the end' prints '^1\. e3e2 1-0$' saved 'e3e2\n' --position "$match_point"
check 'save without a human' prints '^\[Result "(1-0|0-1)"' saved '' --seats random --seed 1
mkfifo pipe
check 'no human, and an idle pipe' ignores_an_idle_pipe
check 'a failed save' failed_save_keeps_the_old_file
check 'the mode of a new file' equals 640 mode_after_save new.pgn
touch old.pgn && chmod 604 old.pgn
check 'the mode of an old file' equals 604 mode_after_save old.pgn
check 'save follows links' save_follows_links
ln -s loop loop
check 'save to a loop of links' prints '^cannot save loop: Too many' typing 'save loop\n'
check 'save to a pipe' prints '^cannot save pipe: .*not a regular file' typing 'save pipe\n'
check 'save to no folder' prints '^cannot save no/game: No such' typing 'save no/game\n'
check 'save without a name' prints '^cannot save: name a file' typing 'save \n'

check 'load keeps the redo tail' \
  ends_at "$after_b5c5" - 'b5c5\nundo\nsave Zoë 1.pgn \r\nresign\nLOAD Zoë 1.pgn\nredo\n'
check 'file names are kept as typed' test -f 'Zoë 1.pgn'
echo '[Rules "chinese-checkers:players=6"]' >six.pgn
check 'load other rules and players' \
  equals 6 count_lines ' plays ' 'load six.pgn\n6-15\n' --seats human,random
echo b5c5 >bare.txt
check 'load bare moves under the present rules' ends_at "$after_b5c5" - 'load bare.txt\n'
echo b5c5 e5e6 >faulty.txt
cat new.pgn new.pgn >two.pgn
: >empty.pgn
cp "$root"/tests/data/records/{annotated,playstrategy}.pgn .
check 'load names the players' prints '^white is bob$' typing 'load playstrategy.pgn\n'
check 'load shows comments' prints '^comment: The end\.$' typing 'load annotated.pgn\n'
check 'load and save keep annotations' \
  prints '^\(1\.\.\. a5b5\? \{Too slow\.\}\)' saved 'load annotated.pgn\n'
check 'another move keeps annotated ones as a variation' \
  prints 'a4b4 \(3\.\.\. b6c6' saved 'load annotated.pgn\nundo\na4b4\n'
check 'comment' prints '^1\. b5c5 \{Solid\. \\x7d\} \*$' saved 'b5c5\ncomment Solid.\ncomment }\n'
check 'load a faulty game' failed_load faulty.txt 'line 1, column 6: .*e5e6'
check 'load an archive' failed_load two.pgn 'it holds several games'
check 'save spares an archive' spares two.pgn 'load two.pgn\nsave two.pgn\n'
check 'save spares the file of the game before' \
  spares annotated.pgn 'load annotated.pgn\nload playstrategy.pgn\nsave annotated.pgn\n'
check 'save spares a file that has changed' spares_a_file_that_has_changed
check 'save replaces the files of this game' equals 4 count_lines '^saved ' \
  'load new.pgn\nsave a.pgn\nsave b.pgn\nsave ./a.pgn\nsave new.pgn\n'
check 'save! replaces any file' prints '^saved a.pgn' typing 'save! a.pgn\n'
check 'save keeps hops' prints '^1\. 4-15-17 \*$' saved '4-15-17\n' chinese-checkers \
  --position 'b/bb/bb1/bbbb/6b6/12/11/10/9/10/11/12/6w6/wwww/1ww/ww/w b'
cp "$root/tests/data/records/lossless/gbk.pgn" .
check 'load guesses no encoding' failed_load gbk.pgn 'line 2, column 9: .*not UTF-8'
check '--encoding, and a save in UTF-8' equals 3 count_lines '^black is 张三$' \
  'load gbk.pgn\nsave gbk.pgn\nload gbk.pgn\nload gbk.pgn\n' --encoding gbk
check 'an unknown encoding' refuses "'klingon' is unknown" "$play" --encoding klingon
check 'load an empty file' failed_load empty.pgn 'it holds no game'
check 'load a missing file' failed_load absent 'No such file'

check 'winners go by their letters' prints '^winners: u$' typing 'resign\n' abalone:colours=ou
check 'a toss among other colours' \
  prints '^(blue|orange) wins the toss$' typing '' abalone:colours=uo --toss
check 'partners are named' prints '^black to move; its partner is red$' \
  typing '' chinese-checkers:players=4,teams=on
check 'a tiebreak by distance' prints '^the game ends on distance' \
  typing '6-15\n' chinese-checkers:tiebreak=distance,max-plies=1
check 'a solitaire counts its moves' prints '^black wins in 1 move!$' \
  typing '20-23\n' chinese-checkers:players=1,board=25 --position '1/2/3/4/5/4/1b1/b1/b b'
check 'a solitaire that is given up is no draw' prints '^the goal was not reached$' \
  typing 'resign\n' chinese-checkers:players=1

check 'a toss after a departure' refuses 'still playing' "$play" --toss --position "$start out=w"
check 'an unknown seat' refuses "bot:1 to bot:5, .*, not 'hum'" "$play" --seats random,hum
check 'an empty seat' refuses "=20, not ''" "$play" --seats human,
check 'a seat too many' refuses 'more seats than the game has' "$play" --seats human,human,human
check 'an unknown strength' refuses "not 'bot:strength=21'" "$play" --seats bot:strength=21
check 'an unknown level' refuses "not 'bot:6'" "$play" --seats bot:6
check 'a human in a match' refuses 'no seat for a human' "$play" --seats bot,human --games 1
check 'a bad number of games' refuses "--games must be .*'-1'" "$play" --seats bot --games -1
check 'a bad seed' refuses "--seed must be .*'18446744073709551616'" "$play" --seed 18446744073709551616
check 'bad rules' refuses 'rules.*players' "$play" abalone:players=5
finish
