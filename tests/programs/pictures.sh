#!/usr/bin/env bash
# Usage: pictures.sh DRAW
# The manual's pictures are what the library draws today.
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
draw=$(realpath "$1")

are_current() {
  mkdir "$scratch/drawn" && (cd "$scratch/drawn" && "$draw") &&
    diff -rq -x draw.c "$root/doc/pictures" "$scratch/drawn" && return
  echo "To draw them again, run $draw in doc/pictures." && false
}

check 'doc/pictures/' are_current
finish
