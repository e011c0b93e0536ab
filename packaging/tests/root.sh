# shellcheck shell=bash
# Sourced. Makes clean systems with debootstrap, and runs commands in them. $system is the folder of the current one.

system=
readonly home=/home/user

# shellcheck source=tools/debian_root.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../tools/debian_root.sh"

# bootstrap FOLDER [SUITE]: by default, this machine's own suite.
bootstrap() {
    local codename sources mirror proxy
    codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    sources=$(own_sources "$codename")
    [[ -n $sources ]] || fail "apt knows no source for $codename: run apt-get update"
    sources=${sources// $codename/ ${2:-$codename}}
    codename=${2:-$codename}
    mirror=${sources%% *}
    proxy=$(apt-config dump --format '%v%n' Acquire::http::Proxy | sed -n 1p)
    system=$1
    http_proxy=${proxy:-${http_proxy:-}} quietly unshare --mount debootstrap --variant=minbase "$codename" "$system" "$mirror"
    echo "deb ${sources//$'\n'/$'\n'deb }" >"$system/etc/apt/sources.list"
    apt-config dump Acquire | sed -n '/Proxy\|Check-/Ip' >"$system/etc/apt/apt.conf.d/50builder"
    echo force-unsafe-io >"$system/etc/dpkg/dpkg.cfg.d/throw-away"
    cp /etc/hosts "$system/etc"
    quietly as_root apt-get update
    as_root useradd --create-home --home-dir "$home" user
}

# Mounts and processes live in namespaces that end with the command, so none is ever left to undo.
enter() {
    local -r user=$1 folder=$2
    shift 2
    # shellcheck disable=SC2016 # The inner shell expands these. PoCL reads the machine's size from /sys.
    local -r start='mount -t proc proc "$0/proc" && mount --bind -o ro /sys "$0/sys" && exec chroot --userspec "$@"'
    unshare --mount --pid --fork --kill-child sh -c "$start" "$system" "$user:$user" "$system" \
        env --ignore-environment --chdir "$folder" HOME="$folder" LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin "$@"
}

as_root() {
    enter root /root DEBIAN_FRONTEND=noninteractive http_proxy="${http_proxy:-}" "$@"
}

as_user() {
    enter user "$home" "$@"
}

install_packages() {
    quietly as_root apt-get install --yes --no-install-recommends "$@"
}

# give FILE... puts copies into /tmp there.
give() {
    install --mode 755 "$@" "$system/tmp"
}

expect_no_qt() {
    [[ -z $(find "$system/usr" -name 'libQt*' -print -quit) ]] || fail "this system has Qt"
}

# expect_no_trace FOLDER...: neither a name nor a cache in them mentions the program.
expect_no_trace() {
    local left
    left=$(find "${@/#/$system}" -iname '*kernelscope*' -print -o \
        -type f \( -name 'mime*.cache' -o -name globs2 \) -exec grep --quiet kernelscope {} \; -print)
    [[ -z $left ]] || fail "left behind: $left"
}
