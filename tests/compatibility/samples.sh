#!/usr/bin/env bash
# Usage: samples.sh READ_SAMPLES
# What each release stored opens whole. A folder named for a release holds its samples.
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
read_samples=$(realpath "$1")

opens_whole() {
  (cd "$1" && "$read_samples" | diff -u expected.txt -)
}

for folder in "$root"/tests/compatibility/[0-9]*/; do
  check "the samples of $(basename "$folder")" opens_whole "$folder"
done
finish
