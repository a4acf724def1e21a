#!/usr/bin/env bash
# Usage: solve.sh SOLVE PROOFS
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
solve=$1 proofs=$2
rules=chinese-checkers:board=25

solve_with_claims() {
  local positions
  "$proofs" $rules >"$scratch/claims" || return
  mapfile -t positions < <(cut -f 1 "$scratch/claims")
  "$solve" $rules "${positions[@]}" >"$scratch/values"
}

# Every claim agrees with the table, and there are many of each kind.
claims_hold() {
  tail -n +6 "$scratch/values" | paste "$scratch/claims" - | awk -F '\t' '
    {
      split($2, claim, " ")
      last = split($4, value, " ")
      is_draw = value[last] == "draw"
      result = is_draw ? "draw" : value[last - 3]
      plies = value[last - 1] + 0
      if (claim[2] == "beyond") holds = is_draw || plies > $3
      else holds = result == claim[1] && (claim[2] == "in" ? plies == $3 : plies <= $3)
      if (!holds || index($4, $1 ":") != 1) { print "untrue: " $0; faults++ }
      if (++count[$2] == 50) common++
    }
    END { for (kind in count) print kind, count[kind]; exit faults || common != 5 }'
}

check 'solves 25 holes' solve_with_claims
check 'the first player wins in 29 plies' \
  grep -x 'The start: the player to move wins in 29 plies' "$scratch/values"
# Two sets of three among 25 holes, with either player to move.
check 'it counts every position' grep -x "$((2300 * 1540 * 2)) positions" "$scratch/values"
check "the bot's proofs agree with the table" claims_hold
check 'too large' refuses 'board=25 or board=49' "$solve" chinese-checkers
check 'too many marbles' refuses 'marbles=3' "$solve" chinese-checkers:board=49
check 'another game' refuses 'board=25' "$solve" abalone
check 'a bad position' refuses 'Usage' "$solve" $rules 'b/w b'
check 'no rules' refuses 'Usage' "$solve"
finish
