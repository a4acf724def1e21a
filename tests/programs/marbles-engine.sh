#!/usr/bin/env bash
# Usage: marbles-engine.sh PROGRAM VERSION
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
engine=$1
version=$2
win_in_one='5/6/7/8/6bbw/8/7/6/w4 b 5,0'
three='setoption name Rules value chinese-checkers:players=3'

# hears COMMAND...
hears() {
  printf '%s\n' "$@" | "$engine"
}

# answers COMMAND...: on one line, without what the search tells on its way.
answers() {
  hears "$@" | grep -v '^info depth' | paste -sd '|'
}

without_times() {
  hears "$@" | sed -E 's/ time [0-9]+ nps [0-9]+//'
}

last_info() {
  without_times "$@" | grep '^info' | tail -n 1
}

# is_refused PATTERN COMMAND: it gets one line, and the search after it is the same as without it.
is_refused() {
  local before=('position startpos moves a1b2' 'setoption name Level value 4') answer
  answer=$(without_times "${before[@]}" "$2" 'go depth 2') && echo "$answer" &&
    head -n 1 <<<"$answer" | grep -Eq "^info string error: .*$1" &&
    diff <(tail -n +2 <<<"$answer") <(without_times "${before[@]}" 'go depth 2')
}

# Each command is sent only once the answer to the one before has come.
listens_while_it_thinks() {
  coproc "$engine"
  local from to=${COPROC[1]} id=$COPROC_PID
  exec {from}<&"${COPROC[0]}"
  await() {
    local line
    while read -r -t 60 -u "$from" line && [[ $line != "$1"* ]]; do
      [[ $line == info* ]] || return 1
    done
    [[ $line == "$1"* ]]
  }
  printf 'position fen %s\ngo infinite\n' "$1" >&"$to" && await 'info depth 1' &&
    echo isready >&"$to" && await readyok &&
    printf 'query p1turn\nstop\n' >&"$to" && await bestmove && await 'response true'
  local status=$?
  echo quit >&"$to"
  wait "$id" && return $status
}

moves_by_seed() {
  for seed in 1 2 3 4 5 6; do
    answers 'setoption name Level value 1' "setoption name Seed value $seed" go
  done
}

seeds_vary_play_and_repeat_it() {
  diff <(moves_by_seed) <(moves_by_seed) && (($(moves_by_seed | sort -u | wc -l) > 1))
}

a_new_game_forgets() {
  equals "$(without_times 'go depth 5' && without_times 'go depth 5')" \
    without_times 'go depth 5' uginewgame 'go depth 5'
}

ranks() {
  hears 'setoption name MultiPV value 3' 'go depth 2' |
    awk '$3 == 2 { printf "%s%s", $5, $16 in seen ? "!" : ""; seen[$16] }'
}

# fed BYTES: as printf writes them.
fed() {
  # shellcheck disable=SC2059
  printf "$1" | "$engine" | paste -sd '|'
}

survives_a_line_without_end() {
  { head -c 17000000 /dev/zero | tr '\0' x && printf '\nisready\n'; } | "$engine" | paste -sd '|'
}

takes_a_long_game() {
  answers "position startpos moves $(yes 'c3d3 g5f5 d3c3 f5g5' | head -n 20000 | paste -sd ' ') c3d3" \
    'query p2turn'
}

on_command_line() {
  echo ugi | "$engine" "$@"
}

check 'ugi' prints "^id name marbles-engine $version\\|id author .*\\|ugiok$" answers ugi
check 'the default is full strength' prints '^option name Level type spin default 5 ' hears ugi
check 'rules on the command line' \
  prints '^option name Rules type string default chinese-checkers$' on_command_line chinese-checkers
check 'bad rules on the command line' refuses 'rules.*chess' "$engine" chess
check 'nothing is heard after quit' equals readyok answers isready quit isready
check 'the first player is p1' equals 'response true|response false|response true' \
  answers 'query p1turn' 'position startpos moves a1b2' 'query p1turn' 'query p2turn'
check 'a game in progress' equals 'response false|response none' \
  answers 'query gameover' 'query result'
check 'a win' equals 'response true|response p1win' \
  answers "position fen $win_in_one moves e7e8" 'query gameover' 'query result'
check 'a draw' equals 'response draw' answers 'setoption name rules value abalone:max-plies=2' \
  'position startpos moves a1b2 i5h5' 'query result'
check 'moves may be none' equals 'response true' answers 'position startpos moves' 'query p1turn'
check 'a long game' equals 'response true' takes_a_long_game
check 'a turn of two moves' equals 'response true' answers \
  'setoption name Rules value abalone:board=91' 'position startpos moves a1b2 k11j10' 'query p2turn'
check 'a player leaves' equals 'response true|response none' \
  answers "$three" 'position startpos moves 6-15 p2out' 'query p3turn' 'query result'
check 'the last to stay wins' equals 'response p3win' \
  answers "$three" 'position startpos moves p1out p2out' 'query result'
check 'partners win together' equals 'response p1win,p3win' answers \
  'setoption name Rules value abalone:players=4' 'position startpos moves p2out p4out' 'query result'

check 'depth' prints '^info depth 3 score cp -?[0-9]+ nodes [0-9]+ pv( [a-i0-9]+){3}' \
  last_info 'go depth 3'
check 'nodes' prints ' nodes 5000 ' last_info 'go nodes 5000'
check 'a win in one' prints 'score mate 1 .* pv e7e8$' last_info "position fen $win_in_one" go
check 'a loss in one' prints 'score mate -1 ' \
  last_info 'position fen 5/6/7/8/6bbw/8/7/4bb/2bbw w 5,0' 'go depth 3'
for limit in 'movetime 20' 'p1time 300 p2time 300 p1inc 10 p2inc 10' 'p1time -7 p2time 0' \
  'nodes 99999999999999999999 depth 1' infinite; do
  check "go $limit" prints '^bestmove [a-i0-9]+$' answers "go $limit"
done
check "the third player's clock" prints '^bestmove [0-9]+-[0-9]+$' \
  answers "$three" 'position startpos moves 6-15 p2out' 'go p3time 100'
check 'go in a finished game' equals 'info string error: go: the game is over|bestmove none' \
  answers "position fen $win_in_one moves e7e8" go
check 'several lines' equals 123 ranks
check 'a level keeps its depth' prints '^info depth 2 ' \
  last_info 'setoption name Level value 2' 'go depth 9'
check 'a strength replaces the level' prints '^info depth 1 ' \
  last_info 'setoption name Strength value 3' 'setoption name Level value 4' 'go depth 9'
check 'a strength of 0 gives the level back' prints '^info depth 4 ' \
  last_info 'setoption name Strength value 3' 'setoption name Strength value 0' 'go depth 4'
check 'seeds' seeds_vary_play_and_repeat_it
check 'uginewgame' a_new_game_forgets
check 'isready and stop during a search' listens_while_it_thinks '5/1www2/2www2/8/9/8/2bbb2/1bbb2/5 b 5,5'
check 'an infinite search waits for stop after a proof' listens_while_it_thinks "$win_in_one"
check 'stop reaches a search that has not begun' prints '^bestmove .*\|bestmove .*\|readyok$' \
  answers 'go depth 48' 'go depth 48' stop isready
check 'a late stop' equals readyok answers stop isready

while IFS='|' read -r command pattern; do
  check "refused: $command" is_refused "$pattern" "$command"
done <<'END'
uci|unknown command 'uci'; there are ugi
uginewgame now|unexpected 'now'
position|expected 'position startpos'
position startpos a1b2|expected 'position startpos'
position fen 5/6 b|position: .*row
position startpos moves a1b2 e5e6|move 2, 'e5e6': .*no marble
position startpos moves p3out|move 1, 'p3out'
position startpos moves p1out a1b2|move 2, 'a1b2': .*over
setoption Level 1|expected 'setoption name
setoption name Threads value 2|unknown option 'Threads'
setoption name Level value 6|Level must be a whole number from 1 to 5, not '6'
setoption name Strength value 21|Strength must be a whole number from 0 to 20
setoption name Hash|Hash must be
setoption name Rules value abalone:players=5|Rules: .*players
query p3turn|unknown question 'p3turn'
go depth|depth needs a whole number
go movetime 1.5|not '1.5'
go wtime 100|unknown limit 'wtime'
go p1time 100|p2time is missing
END
check 'control bytes are not echoed' is_refused '\\x1b\[2J' $'\e[2J'
check 'a mark, tabs, Windows line ends and no last one' equals 'readyok|response true' \
  fed '\xef\xbb\xbfisready\r\n\r\n query\tp1turn '
check 'UTF-16' prints 'zero byte.*\|readyok$' fed 'u\0g\0i\0\nisready\n'
check 'a line that is too long' prints 'shorter than 16 MB\|readyok$' survives_a_line_without_end
finish
