# shellcheck shell=bash
# Runs shell tests without Meson.
passed=0
failed=0

# run_tap SCRIPT ARGUMENT...: counts the checks of a shell test, and shows those that fail.
run_tap() {
  local report good bad
  report=$(bash "$@") && grep -q '^1\.\.' <<<"$report" || report+=$'\nnot ok - it stopped early'
  good=$(grep -c '^ok' <<<"$report" || true)
  bad=$(grep -c '^not ok' <<<"$report" || true)
  echo "${1##*/}${2:+ ${2##*/}}: $good of $((good + bad))"
  grep '^not ok' <<<"$report" || true
  passed=$((passed + good))
  failed=$((failed + bad))
}

# end_tap FOLDER: leaves the counts there for .ci/run, and fails unless every check has passed.
end_tap() {
  mkdir -p "$1"
  echo "$passed $failed" >"$1/counts"
  ((passed > 0 && failed == 0))
}
