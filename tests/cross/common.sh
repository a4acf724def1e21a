# shellcheck shell=bash
# What the checks of other platforms and of the drop-in sources share. They run in the source root.

# check_results FOLDER SUFFIX [EMULATOR...]: the programs there must agree with the stored results.
check_results() {
  "${@:3}" "$1/vectors$2"
  "${@:3}" "$1/wide_bools$2"
  if ! "${@:3}" "$1/golden$2" | diff -u --strip-trailing-cr tests/cross/golden.txt -; then
    echo "If that change is meant on every platform, run: tests/cross/run refresh" >&2
    exit 1
  fi
}

# check_x86_64_paths FOLDER: one build of those programs chooses the right path on three CPUs.
check_x86_64_paths() {
  local cpu
  scripts/require qemu-user
  for cpu in 'core2duo portable' 'Nehalem x86-64-v2' 'max x86-64-v3'; do
    qemu-x86_64 -cpu "${cpu% *}" "$1/cpu_path" | diff <(echo "${cpu#* }") -
    check_results "$1" '' qemu-x86_64 -cpu "${cpu% *}"
  done
}

# use_wine FOLDER: sets Wine up there, rather than in the home folder.
use_wine() {
  scripts/require wine wine64
  mkdir -p "$1"
  export WINEPREFIX=$1 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
}

# check_client COMMAND...: runs a build of examples/minimal.c.
check_client() {
  "$@" | grep '^[0-9]* legal moves' && return
  echo "$* and grep ended with the statuses ${PIPESTATUS[*]}." >&2
  return 1
}

# The calls that the headers declare, sorted.
public_calls() {
  scripts/declarations | grep -o 'marbles_[a-z0-9_]*(' | tr -d '(' | sort
}

# Those that are left under MARBLES_RULES_ONLY.
rules_only_calls() {
  public_calls | grep -vEx -e 'marbles_(bot|batch|encoder|reader)_.*|marbles_state_progress' \
    -e 'marbles_game_(parse(_in)?|format(_with|_tag)?)'
}

exports_of() {
  nm -D --defined-only "$1" | awk '{ print $3 }' | sort
}
