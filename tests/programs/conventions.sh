#!/usr/bin/env bash
# Usage: conventions.sh PROGRAM VERSION
# What every installed program does alike.
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
program=$1
version=$2
name=$(basename "$program")
# The first option that takes a value, if any does.
option=$("$program" --help | awk '/^  --[a-z]+ [A-Z]/ && !seen++ { print $1 }')

options_in() {
  sed -E 's/\\-/-/g; s/(Fl|\|) -([a-z])/--\2/g' | grep -Eo -- '--[a-z]+' | sort -u
}

man_page_has_the_options_of_help() {
  diff <("$program" --help | options_in) <(options_in <"$root/tools/man/$name.6")
}

help_fits_a_terminal() {
  "$program" --help | awk 'length > 80 { print; wide = 1 } END { exit wide }'
}

reports_a_failed_write() {
  "$program" --version >&- 2>"$scratch/err"
  [ $? = 2 ] && grep 'cannot write' "$scratch/err"
}

check '--help' prints "^Usage: $name " "$program" --help
check '--help fits a terminal' help_fits_a_terminal
check '--version' equals "$name $version" "$program" --version
check 'the man page has the options of --help' man_page_has_the_options_of_help
check 'an unknown option' refuses "^$name: unknown option '--colour'" "$program" --colour
check 'a short option' refuses "unknown option '-hx'" "$program" -hx
if [ "$option" ]; then
  check 'a shortened option' refuses "unknown option '${option%?}'" "$program" "${option%?}" x
  check 'a shortened option without its value' refuses 'unknown option' "$program" "${option%?}"
  check 'a missing value' refuses "$option needs a value" "$program" "$option"
fi
check 'control bytes are not echoed' refuses '--\\x1b\[2J\\x9b' "$program" $'--\e[2J\x9b'
check 'a failed write' reports_a_failed_write
finish
