#!/usr/bin/env bash
# Usage: install.sh TARBALL
# Every way to install the package. The Git URL and the copied folder hold what is committed.
# shellcheck source=tests/tap.sh
source "$(dirname "$0")/../../../tests/tap.sh"
tarball=$1
version=$("$root/tests/version")
cd "$scratch" || exit
git clone --quiet "$root" clone
# A module is named by a hash of its inputs, so the clone can reuse it. The Git URL compiles its own.
mkdir clone/bindings/js/build
cp "$root"/bindings/js/build/*.wasm clone/bindings/js/build 2>/dev/null

# Installs in a new project, and there runs each example of the package's README.
install_and_run() {
  local project
  project=$(mktemp -d -p "$scratch")
  echo '{"private": true, "type": "module"}' >"$project/package.json"
  (
    cd "$project" &&
      awk '/^```/ { file = /js$/ ? "example" (++n) ".js" : ""; next } file { print >file }' \
        "$root/bindings/js/README.md" &&
      npm install --no-audit --no-fund "$1" &&
      test -s node_modules/libmarbles/README.md &&
      prints ' legal moves$' node example1.js &&
      prints '^resignation 0-1$' node example2.js &&
      equals "$version" node -p 'require("libmarbles/package.json").version'
  )
}

# The root's package.json must describe the same package as that of bindings/js.
manifest() {
  node -p 'const { name, version, description, license, type, exports, types, files, engines } =
      require(process.argv[1]);
    JSON.stringify([name, version, description, license, type, exports, types, files, engines])
      .replaceAll("bindings/js/", "")' "$1/package.json"
}

# names_what_is_missing PATTERN CLANG-OPTION: runs the build with a clang that lacks something.
names_what_is_missing() {
  mkdir -p bin
  printf '#!/bin/sh\nexec "%s" "$@" %s\n' "$(command -v clang)" "$2" >bin/clang
  chmod +x bin/clang
  ! PATH=$scratch/bin:$PATH npm pack ./clone/bindings/js >log 2>&1 && grep "needs .*$1" log
}

check 'a missing linker is named' names_what_is_missing wasm-ld --ld-path=/nowhere\ -fuse-ld=nowhere
check 'a missing libc is named' names_what_is_missing wasi-libc -nostdinc
check 'from the tarball' install_and_run "$tarball"
check 'from the folder' install_and_run "$scratch/clone/bindings/js"
check 'from the root folder' install_and_run "$scratch/clone"
check 'from a Git URL' install_and_run "git+file://$root"
check 'the two manifests agree' equals "$(manifest "$root/bindings/js")" manifest "$root"
finish
