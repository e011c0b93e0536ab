#!/usr/bin/env bash
# Runs ./dev run and ./dev test as an ordinary user of a clean Debian, on a copy of the tracked files.
# Usage: test_debian.sh [SUITE [CTEST_ARGUMENT...]]. Use it through ./dev test-debian.
# If KERNELSCOPE_SYSTEM names a folder, the system is kept there, and the next run goes on with it and its build.
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "$0")")")
readonly root suite=${1:-trixie}
# shellcheck source=tools/need.sh
source "$root/tools/need.sh"
# shellcheck source=packaging/tests/checks.sh
source "$root/packaging/tests/checks.sh"
# shellcheck source=packaging/tests/root.sh
source "$root/packaging/tests/root.sh"

# sudo is all that is added, as ./dev must install the rest.
make_system() {
    [[ ! -e $system ]] || fail "$system exists, and is no system of this script for $suite"
    echo "Making a clean $suite in $system"
    bootstrap "$system" "$suite"
    install_packages sudo
    printf 'Defaults env_keep += http_proxy\nuser ALL=(ALL) NOPASSWD: ALL\n' >"$system/etc/sudoers.d/user"
    echo "$suite" >"$system/etc/kernelscope-suite"
}

# A file that has not changed keeps its time, so a kept build stays current.
copy_checkout() {
    mkdir "$scratch/checkout"
    git -C "$root" -c safe.directory="$root" ls-files -z |
        rsync --archive --from0 --files-from - --ignore-missing-args "$root" "$scratch/checkout"
    rsync --recursive --links --perms --checksum --delete --exclude /build "$scratch/checkout/" "$system$home/kernelscope"
    as_root chown --recursive user:user "$home/kernelscope"
}

mount_folders() {
    mount --types devpts --options newinstance,ptmxmode=666 devpts "$system/dev/pts"
    mount --types tmpfs tmpfs "$system/dev/shm"
    if [[ -d $root/../shared ]]; then
        mkdir -p "$system$home/shared"
        mount --bind --options ro "$root/../shared" "$system$home/shared"
    elif [[ -d $system$home/shared ]]; then
        # The tests would take an earlier run's mount point for a corpus that lacks its files.
        rmdir "$system$home/shared"
    fi
}

# The shell stays as the first process, which must collect the orphans that tests leave on purpose.
dev() {
    printf '\n== ./dev %s\n' "$*"
    as_user http_proxy="${http_proxy:-}" bash -c 'cd kernelscope && ./dev "$@"; exit' dev "$@" </dev/null
}

((EUID == 0)) || exec sudo --preserve-env=http_proxy,KERNELSCOPE_SYSTEM "$0" "$@"
if [[ -z ${KERNELSCOPE_OWN_MOUNTS:-} ]]; then
    need debootstrap git rsync
    KERNELSCOPE_OWN_MOUNTS=1 exec unshare --mount "$0" "$@"
fi

# Not /tmp, which often forbids device files or lies in memory.
scratch=$(mktemp --directory --tmpdir="${TMPDIR:-/var/tmp}")
readonly scratch
system=$(readlink --canonicalize-missing "${KERNELSCOPE_SYSTEM:-$scratch/system}")
trap 'umount --quiet "$system"{/dev/pts,/dev/shm,"$home/shared"} || true; rm -rf --one-file-system "$scratch"' EXIT

grep --quiet --no-messages --line-regexp --fixed-strings "$suite" "$system/etc/kernelscope-suite" || make_system
copy_checkout
mount_folders
dev run
dev test "${@:2}"
echo "Debian $suite passes."
