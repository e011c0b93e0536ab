# shellcheck shell=bash
# Sourced by the scripts that test the packages.
# shellcheck disable=SC2154 # They set $root and $scratch.

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

passed() {
    echo "  ok: $*"
}

quietly() {
    "$@" >"$scratch/log" 2>&1 </dev/null || fail "$*"$'\n'"$(tail -n 30 "$scratch/log")"
}

# package PATTERN
package() {
    compgen -G "$root/dist/$1" || fail "no dist/$1: run ./dev package"
}
