# shellcheck shell=bash
# Sourced by the shell tests, which sit one folder down and report to Meson in TAP.
set -uo pipefail
export LC_ALL=C

# shellcheck disable=SC2034 # For the tests.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp -d)
checks=0
trap 'rm -rf "$scratch"' EXIT

# check DESCRIPTION COMMAND...: passes if the command succeeds, and shows its output if not.
check() {
  local description=$1
  shift
  checks=$((checks + 1))
  if "$@" >"$scratch/check.log" 2>&1 </dev/null; then
    echo "ok $checks - $description"
  else
    echo "not ok $checks - $description"
    { echo "$description:" && cat "$scratch/check.log"; } >&2
  fi
}

# Ends a test. Without this line Meson could not tell that one had stopped early.
finish() {
  echo "1..$checks"
}

# skip DESCRIPTION REASON
skip() {
  checks=$((checks + 1))
  echo "ok $checks - $1 # SKIP $2"
}

# equals EXPECTED COMMAND...: the command succeeds and prints exactly this.
equals() {
  local expected=$1 actual
  shift
  actual=$("$@") && diff <(echo "$expected") <(echo "$actual")
}

# prints PATTERN COMMAND...: the command succeeds and prints a line that matches.
prints() {
  local pattern=$1 actual
  shift
  actual=$("$@") && echo "$actual" && grep -Eq -- "$pattern" <<<"$actual"
}

# refuses PATTERN COMMAND...: the command exits 2, with a match on standard error and no output.
refuses() {
  local pattern=$1
  shift
  "$@" >"$scratch/out" 2>"$scratch/err"
  local status=$?
  cat "$scratch/out" "$scratch/err"
  [ $status = 2 ] && [ ! -s "$scratch/out" ] && grep -Eq -- "$pattern" "$scratch/err"
}
