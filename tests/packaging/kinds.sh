#!/usr/bin/env bash
# Each kind of install holds only its libraries, and its programs and CMake package work after it
# has been moved.
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
version=$("$root/tests/version")
unset LD_LIBRARY_PATH DESTDIR
cd "$scratch" || exit
mkdir -p project/{tests/packaging,examples}
cp -R "$root/tests/packaging/cmake" project/tests/packaging
cp "$root/examples/minimal.c" project/examples

# install_and_move NAME MESON-OPTION...: every kind has the same objects, so they share one build.
install_and_move() {
  local options=(--prefix "$scratch/gone" --buildtype plain -Dtests=disabled "${@:2}")
  [ ! -d build ] || options+=(--reconfigure)
  meson setup "${options[@]}" build "$root" &&
    meson install -C build && mv gone "$1" && "$1/bin/marbles-perft" abalone 1
}

libraries_in() {
  find "$1" -name 'libmarbles.*' ! -name '*.pot' -printf '%f\n' | grep -v '\.so\.1\.' | sort | xargs
}

# configure PREFIX CMAKE-OPTION...
configure() {
  rm -rf client
  cmake -S project/tests/packaging/cmake -B client -DCMAKE_PREFIX_PATH="$scratch/$1" "${@:2}"
}

# clients PREFIX: builds and runs them, and lists each with the libmarbles that it loads.
clients() {
  { configure "$1" && cmake --build client; } >&2 || return
  for client in client/*_client; do
    prints ' legal moves$' "$client" >&2 || return
    echo "${client#*/}:$(readelf -d "$client" | grep -o 'libmarbles\.so[.0-9]*')"
  done | xargs
}

# Prints each version that is found.
versions_found() {
  for wanted; do
    if configure both -DWANTED="$wanted" >&2; then echo "$wanted"; fi
  done | xargs
}

check 'the default installs' install_and_move both --libdir "lib/$(${CC:-cc} -dumpmachine)"
check 'both libraries' equals 'libmarbles.a libmarbles.so libmarbles.so.1' libraries_in both
check 'both targets' equals 'default_client:libmarbles.so.1 static_client:' clients both
check 'the versions that it serves' equals "1 1.0 $version;EXACT 1.0...<2" \
  versions_found 1 1.0 '1.0;EXACT' "$version;EXACT" 1.99 2 '1.0...<2' '1.0...<1.1'
mkdir merged && ln -s ../both/lib merged/lib
check 'it is found through a link' equals "$(clients both 2>/dev/null)" clients merged

check 'shared installs' install_and_move 'only shared' --libdir lib -Ddefault_library=shared
check 'only the shared library' equals 'libmarbles.so libmarbles.so.1' libraries_in 'only shared'
check 'only its target' equals default_client:libmarbles.so.1 clients 'only shared'

check 'static installs' install_and_move static --libdir lib -Ddefault_library=static
check 'only the static library' equals libmarbles.a libraries_in static
check 'both targets link it' equals 'default_client: static_client:' clients static
finish
