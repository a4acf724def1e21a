#!/usr/bin/env bash
# Usage: install.sh VERSION
# Installs to a prefix that the loader does not know, and uses only what was installed.
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
version=$1
prefix=$scratch/prefix
real_games=$root/../shared/games
archives=("$real_games/migs.apgn" "$real_games/openspiel.pgn")
unset LD_LIBRARY_PATH DESTDIR
cd "$scratch" || exit

# An empty search path hides cmocka. Optimisation is off, as this build proves only the install.
install_without_cmocka() {
  PKG_CONFIG_PATH='' PKG_CONFIG_LIBDIR=$scratch \
    meson setup --prefix "$prefix" --libdir lib --buildtype plain build "$root" &&
    meson install -C build && [ ! -e build/tests ] && rm -r build
}

pkg_config() {
  PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config "$@" marbles
}

# client NAME FLAG...: builds and runs the README's example.
client() {
  ${CC:-cc} -std=c11 -Wall -Wextra -Werror minimal.c -o "$1" "${@:2}" && "./$1"
}

needs_libmarbles() {
  readelf -d "$1" | grep -c 'NEEDED.*\[libmarbles\.so\.1\]' || true
}

replay_real_games() {
  local rules moves position winners games=0
  while IFS=$'\t' read -r rules moves position winners; do
    tr ' ' '\n' <<<"$moves" | "$prefix/bin/marbles-play" "$rules" >game || return
    ! grep -E '^(illegal move|not understood)' game || return
    equals "position: $position"$'\n'"winners: $winners" tail -n 2 game || return
    games=$((games + 1))
  done < <(grep -v '^#' "$real_games/replayed.tsv")
  echo $games
}

# A record may name a winner that the board does not show, as after a resignation.
archives_agree_with_the_table() {
  "$prefix/bin/marbles-replay" --tsv "${archives[@]}" >archives.tsv &&
    grep -v '^#' "$real_games/replayed.tsv" | paste archives.tsv - | awk -F '\t' '
      BEGIN { result["b"] = "1-0"; result["w"] = "0-1" }
      $1 == NR && $2 == split($6, moves, " ") && $4 == $7 && ($8 == "-" || $3 == result[$8]) {
        agreeing++
      }
      END { print agreeing " of " NR }'
}

archives_survive_rewriting() {
  local replay=$prefix/bin/marbles-replay
  "$replay" --clean "${archives[@]}" >clean.pgn &&
    equals "$("$replay" --tsv "${archives[@]}")" "$replay" --tsv clean.pgn &&
    equals "$("$replay" "${archives[@]}")" "$replay" clean.pgn &&
    "$replay" --clean clean.pgn | cmp - clean.pgn
}

check 'installs without cmocka' install_without_cmocka
check 'the headers' diff -r -x meson.build "$root/include" "$prefix/include"
check 'the template for translators' \
  diff <("$root/scripts/template") "$prefix/share/marbles/libmarbles.pot"
check 'the man pages' diff -r "$root/tools/man" "$prefix/share/man/man6"
check 'the version in marbles.pc' equals "$version" pkg_config --modversion

cp "$root/examples/minimal.c" .
read -ra shared_flags < <(pkg_config --cflags --libs)
read -ra static_flags < <(pkg_config --cflags --libs --static)
check 'a shared client' \
  prints ' legal moves$' client shared "${shared_flags[@]}" "-Wl,-rpath,$prefix/lib"
check 'it loads libmarbles.so.1' equals 1 needs_libmarbles shared
check 'a static client' \
  equals "$(./shared)" client static -Wl,-Bstatic "${static_flags[@]}" -Wl,-Bdynamic
check 'it loads no libmarbles' equals 0 needs_libmarbles static

check 'perft of Abalone' equals 283320928 "$prefix/bin/marbles-perft" abalone 5
check 'perft of Chinese Checkers' equals 78818884 "$prefix/bin/marbles-perft" chinese-checkers 6
# shellcheck disable=SC2016 # The inner shell expands it.
check 'the engine' prints '^ugiok$' sh -c 'echo ugi | "$0"' "$prefix/bin/marbles-engine"
if [ -d "$real_games" ]; then
  check 'real games through marbles-play' equals 201 replay_real_games
  check 'real games through marbles-replay' equals '201 of 201' archives_agree_with_the_table
  check 'real games, written out and read again' archives_survive_rewriting
else
  skip 'real games' 'there is no ../shared/games'
fi
finish
