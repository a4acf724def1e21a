#!/usr/bin/env bash
# The README's example is the one that gets built.
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"

readme_example() {
  awk '/^```$/ { inside = 0 } inside; /^```c$/ { inside = 1 }' "$root/README.md"
}

check 'the example is examples/minimal.c' equals "$(<"$root/examples/minimal.c")" readme_example
finish
