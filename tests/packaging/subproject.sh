#!/usr/bin/env bash
# Usage: subproject.sh VERSION
# Builds a project that embeds this one.
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../tap.sh"
version=$1
cd "$scratch" || exit

# A copy of the sources, since Meson will not follow a link out of the parent project.
mkdir -p subprojects/marbles
cp -R "$root"/{meson.build,meson_options.txt,include,lib,pkgconfig,scripts,examples,tools,tests} \
  subprojects/marbles
cp "$root/examples/minimal.c" .
cat >meson.build <<EOF
project('client', 'c')
marbles = dependency('marbles', version: '$version')
executable('client', 'minimal.c', dependencies: marbles)
EOF

programs_built() {
  meson introspect --targets build | grep -o '"type": "executable"' | wc -l | tr -d ' '
}

check 'is found by its name' meson setup --wrap-mode forcefallback build
check 'builds' ninja -C build
check 'the client runs' prints ' legal moves$' build/client
check 'brings no program or test along' equals 1 programs_built
check 'it links the shared library' prints 'libmarbles\.so' readelf -d build/client
check 'a static parent' meson setup --wrap-mode forcefallback -Ddefault_library=static static
check 'links the static library' prints 'libmarbles\.a' ninja -C static -t query client
finish
