#!/bin/sh
# A system cannot write through a const container, mix up two types, or join five.
set -u
: "${srcdir:=.}" "${CC:=cc}"
work=$(mktemp -d) || exit 99
trap 'rm -rf "$work"' EXIT

compiles() {
    cat >"$work/system.c" <<EOF
#include "game/components.h"
void a_system(Positions *own, const Positions *read, const Velocities *other, Entity e);
void a_system(Positions *own, const Positions *read, const Velocities *other, Entity e) { $1; }
EOF
    # CC may hold several words.
    # shellcheck disable=SC2086
    $CC -std=c11 -pedantic-errors -I"$srcdir/src" -c -o "$work/system.o" "$work/system.c"
}

compiles 'JOIN (x, own, read, other) positions_edit(own, e)->x = positions_at(read, x)->x' || exit 1
for mistake in \
    'positions_at(read, e)->x = 1' \
    'positions_find(read, e)->x = 1' \
    'positions_edit(read, e)->x = 1' \
    'positions_add(read, e, vec(0, 0))' \
    'positions_at(other, e)' \
    'JOIN (x, own, read, other, own, read) positions_edit(own, x)->x = 1'; do
    if compiles "$mistake" 2>/dev/null; then
        echo "this compiles, and must not: $mistake"
        exit 1
    fi
done
