# shellcheck shell=sh
# What scripts/play, test, with-sshd and portable share: finding what is missing, installing it, and
# building in build/. The caller sets $root. All that this says goes to standard error.
: "${root:?}"
jobs=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
missing_apt='' missing_dnf='' missing_pacman='' missing_apk=''
as_root=''
[ "$(id -u)" -eq 0 ] || as_root=sudo

has() {
    command -v "$1" >/dev/null 2>&1
}

# need CONDITION APT DNF PACMAN APK: the packages to install unless the condition holds.
need() {
    eval "$1" >/dev/null 2>&1 && return
    missing_apt="$missing_apt $2" missing_dnf="$missing_dnf $3"
    missing_pacman="$missing_pacman $4" missing_apk="$missing_apk $5"
}

can_install() {
    has apt-get && { [ -z "$as_root" ] || has sudo; }
}

need_to_build() {
    # shellcheck disable=SC2016
    need 'echo "#include <stdio.h>" | ${CC:-cc} -E -' 'gcc libc6-dev' gcc gcc 'gcc musl-dev'
    need 'has make' make make make make
    need 'has autoreconf' autoconf autoconf autoconf autoconf
    need 'has automake' automake automake automake automake
    need 'has pkg-config' pkg-config pkgconf-pkg-config pkgconf pkgconf
    need 'pkg-config --exists ncursesw' libncurses-dev ncurses-devel ncurses ncurses-dev
}

# One stale source in the list need not stop an install from the others.
update_lists() {
    $as_root apt-get update -qq </dev/null >&2 || true
}

# Only what is named is installed, with nothing that it recommends. Nothing is started or removed.
# It fails without apt, without the right to use sudo, or without a network.
apt_install() {
    can_install || return 1
    echo "Installing: $*" >&2
    $as_root true || return 1
    update_lists
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        --no-remove "$@" </dev/null >&2
}

install_missing() {
    [ -n "$missing_apt" ] || return 0
    # shellcheck disable=SC2086
    apt_install $missing_apt && return
    cat >&2 <<EOF
Some packages are missing. Install them as root with one of these, and run this again:
  apt-get install$missing_apt
  dnf install$missing_dnf
  pacman -S$missing_pacman
  apk add$missing_apk
EOF
    exit 1
}

# want APT...: installs packages without which a few tests are skipped. If it fails, the other tests
# can still run.
want() {
    can_install || return 1
    absent=''
    for wanted; do
        dpkg-query --show --showformat='${db:Status-Status}\n' "$wanted" 2>/dev/null |
            grep -qx installed || absent="$absent $wanted"
    done
    [ -n "$absent" ] || return 0
    # shellcheck disable=SC2086
    apt_install $absent && return
    echo "Some tests will be skipped, for lack of:$absent" >&2
    return 1
}

# build [TARGET...]
# shellcheck disable=SC2120
build() {
    mkdir -p "$root/build"
    [ -x "$root/build/kirimai" ] || echo "Building Kirimai..." >&2
    if ! (
        cd "$root" && { [ -f configure ] || autoreconf --install; } &&
            cd build && { [ -f Makefile ] || ../configure; } && make -j"$jobs" "$@"
    ) </dev/null >"$root/build/build.log" 2>&1; then
        tail -n 30 "$root/build/build.log" >&2
        echo "The build failed. All of its output is in $root/build/build.log" >&2
        exit 1
    fi
}
