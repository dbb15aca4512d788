#!/bin/sh
# scripts/check-circles passes a chain of calls, and fails on a circle or an unfinished build.
set -u
: "${srcdir:=.}" "${CC:=cc}"
work=$(mktemp -d) || exit 99
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/src/one" "$work/build/src/one"

# The function $1, in a file of its own, calls $2.
build() {
    echo "void $2(void); void $1(void) { $2(); }" >"$work/src/one/$1.c"
    # CC may hold several words.
    # shellcheck disable=SC2086
    $CC -c -o "$work/build/src/one/${3-}$1.o" "$work/src/one/$1.c" || exit 99
}

fails_with() {
    said=$("$srcdir/scripts/check-circles" "$work" 2>&1) && exit 1
    echo "$said" | grep "$1" || exit 1
}

build a b
build b c libone_a-
build c outside
"$srcdir/scripts/check-circles" "$work" || exit 1
build c a
fails_with src/one/b.c
rm "$work/build/src/one/c.o"
fails_with 'c.c has not been built'
