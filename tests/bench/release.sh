#!/usr/bin/env bash
# Usage: release.sh BENCHMARK LIBRARY [ARGUMENT...]
# Builds the first release from git history, and runs a benchmark on it and on today's library.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
old=$(mktemp -d)
trap 'rm -rf "$old"' EXIT
read -r _ commit <"$root/tests/compatibility/releases.txt"
git -C "$root" archive "$commit" | tar -x -C "$old"
"$old/scripts/build" "$old/build" -Dtests=disabled -Dexamples=disabled >/dev/null
"$(realpath "$1")" "$old/build/lib/libmarbles.so.1" "$(realpath "$2")" "${@:3}"
