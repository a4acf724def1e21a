#!/usr/bin/env bash
# Usage: samples.sh READ_SAMPLES [RELEASE]
# What each release stored opens whole. A folder named for a release holds its samples.
# A reader that was built for RELEASE is not given those of later ones.
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
read_samples=$(realpath "$1")

opens_whole() {
  (cd "$1" && "$read_samples" | diff -u expected.txt -)
}

for release in $(cd "$root/tests/compatibility" && printf '%s\n' [0-9]* | sort -V); do
  check "the samples of $release" opens_whole "$root/tests/compatibility/$release"
  [ "$release" != "${2-}" ] || break
done
finish
