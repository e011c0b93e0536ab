#!/usr/bin/env bash
# Usage: package.sh [deb] [portable] [worker] [cli] [rpm] [windows]. Writes these packages into dist/, or all those
# for Linux. Use it through ./dev package, which first builds the programs for this machine.
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "$0")")")
readonly root
# shellcheck source=tools/need.sh
source "$root/tools/need.sh"

readonly build=$root/build dist=$root/dist machines=(x86_64 aarch64)
declare -A made=()

# make_once KIND
make_once() {
    [[ -z ${made[$1]:-} ]] || return 0
    "make_$1_package"
    made[$1]=yes
}

# pack KIND PATTERN MACHINE...: what the pattern matches in dist/ is replaced, whatever its version.
pack() {
    local machine
    find "$dist" -maxdepth 1 -name "$2" -delete
    for machine in "${@:3}"; do
        "$root/packaging/$1/make.sh" "$build" "$dist" "$machine"
    done
}

make_worker_package() {
    local machine
    for machine in "${machines[@]}"; do
        "$root/packaging/cross/build.sh" "$build" old-glibc "$machine"
    done
    pack worker 'kernelscope-worker-*.tar.gz' "${machines[@]}"
}

make_deb_package() {
    make_once worker
    pack deb 'kernelscope_*.deb' x86_64
}

make_portable_package() {
    make_once worker
    need qt6-translations-l10n
    pack portable 'kernelscope-[0-9]*.tar.gz' x86_64
}

make_cli_package() {
    make_once worker
    "$root/packaging/cross/build.sh" "$build" cli aarch64
    pack cli 'kernelscope-cli-*.tar.gz' "${machines[@]}"
}

make_rpm_package() {
    make_once cli
    need rpm
    pack rpm 'kernelscope-cli-*.rpm' "${machines[@]}"
}

# It brings the workers for Linux, to copy to a server.
make_windows_package() {
    make_once worker
    need nsis qt6-translations-l10n zip
    "$root/packaging/windows/build.sh" "$build" kernelscope kernelscope-cli
    pack windows 'kernelscope-*-windows-x64.*' x86_64
}

stop() {
    echo "$*" >&2
    exit 2
}

(($#)) || set -- worker deb portable cli rpm
for kind in "$@"; do
    declare -F "make_${kind}_package" >/dev/null || stop "There is no package called $kind: see ./dev help."
done
[[ $(uname -m) == x86_64 ]] || stop "The packages are made on x86-64, those for aarch64 too."
[[ -x $build/bin/kernelscope ]] || stop "There is nothing to pack yet: run ./dev build."
need dpkg-dev patchelf xz-utils

mkdir -p "$dist"
for kind in "$@"; do
    make_once "$kind"
done
cd "$root" && du --human-readable --apparent-size dist/*
