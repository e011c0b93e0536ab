#!/usr/bin/env bash
# Usage: test_packages.sh [deb] [portable] [worker] [servers]. Uses the packages in dist/ as a user does, each in a clean system.
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "$0")")")
readonly root
# shellcheck source=tools/need.sh
source "$root/tools/need.sh"
# shellcheck source=packaging/tests/checks.sh
source "$root/packaging/tests/checks.sh"
# shellcheck source=packaging/tests/window.sh
source "$root/packaging/tests/window.sh"

# What docs/install.md says that the portable window takes from the system.
readonly desktop_libraries=(libdbus-1-3 libfontconfig1 libharfbuzz0b libx11-6 libx11-xcb1 libxkbcommon-x11-0)

fresh_system() {
    [[ -d $scratch/base ]] || bootstrap "$scratch/base"
    system=$scratch/system
    rm -rf --one-file-system "$system"
    cp --archive "$scratch/base" "$system"
    give "$root"/packaging/tests/{commands,expect}.sh
}

expect_file_types() {
    local -r samples=$1/share/kernelscope/samples
    local pair
    echo '{}' >"$system/tmp/a.kernelscope"
    for pair in "/tmp/a.kernelscope=kernelscope-workspace" "$samples/classifier.om=ascend-om" \
        "$samples/libraries.sostore=ascend-so-store"; do
        [[ $(as_user gio info --attributes standard::content-type "${pair%=*}") == *"application/x-${pair##*=}"* &&
            $(as_user gio mime "application/x-${pair##*=}") == *kernelscope.desktop* ]] ||
            fail "the desktop would not open ${pair%=*} with Kernelscope"
    done
}

test_deb() {
    local deb
    local -a recommended
    deb=$(package 'kernelscope_*.deb')
    quietly lintian --fail-on error "$deb"
    dpkg-deb --extract "$deb" "$scratch/deb"
    quietly appstreamcli validate --no-net "$scratch"/deb/usr/share/metainfo/*
    quietly desktop-file-validate "$scratch"/deb/usr/share/applications/*
    passed "lintian, appstreamcli and desktop-file-validate find no error"

    fresh_system
    give "$deb"
    install_packages "/tmp/${deb##*/}"
    as_user /tmp/commands.sh /usr samples
    show_samples /usr
    passed "with its dependencies alone, it opens the samples and shows the window"

    mapfile -t recommended < <(dpkg-deb --field "$deb" Recommends | tr , '\n' | awk '{print $1}')
    install_packages "${recommended[@]}" desktop-file-utils libglib2.0-bin
    as_user /tmp/commands.sh /usr kernels
    quietly as_user kernelscope-cli check --quick /usr/share/kernelscope/samples/matmul/matmul.json
    as_user /tmp/commands.sh /usr metrics
    profile_in_window /usr kernelscope
    expect_file_types /usr
    passed "with what it recommends, it launches, captures, replays, checks, simulates and profiles; its file types are known"

    install_packages python3-numpy
    cp --recursive "$root/tests/frozen" "$system/tmp"
    as_user /tmp/commands.sh /usr frozen
    show_frozen /usr
    passed "it opens what every release has saved"

    quietly as_root apt-get purge --yes kernelscope
    expect_no_trace /etc /usr /var/lib
    passed "purging leaves nothing outside the home folder"
}

test_portable() {
    local -r folder="$home/my tools/性能 工具"
    local archive prefix
    archive=$(package 'kernelscope-[0-9]*.tar.gz')
    prefix=$folder/$(basename "$archive" .tar.gz)
    fresh_system
    give "$archive"
    as_user mkdir --parents "$folder"
    as_user tar -xf "/tmp/${archive##*/}" -C "$folder"
    as_user /tmp/commands.sh "$prefix" samples
    passed "on the bare system, the command line opens the samples"

    install_packages "${desktop_libraries[@]}"
    show_samples "$prefix"
    passed "with X11's and the font libraries, it shows the window"

    install_packages ocl-icd-libopencl1 pocl-opencl-icd oclgrind desktop-file-utils libglib2.0-bin shared-mime-info
    expect_no_qt
    as_user /tmp/commands.sh "$prefix" kernels
    as_user /tmp/commands.sh "$prefix" metrics
    passed "with PoCL, Oclgrind and no Qt, it launches, captures, replays and simulates"

    quietly as_user "$prefix/menu.sh" add
    quietly as_user desktop-file-validate .local/share/applications/kernelscope.desktop
    expect_file_types "$prefix"
    # gio returns at once; cat waits for the window.
    # shellcheck disable=SC2016 # The inner shell expands it.
    profile_in_window "$prefix" sh -c 'gio launch .local/share/applications/kernelscope.desktop "$0" | cat'
    passed "its menu entry starts the window, which profiles; its file types are known"

    quietly as_user "$prefix/menu.sh" remove
    as_user rm -r "$prefix"
    expect_no_trace /etc /usr "$folder" "$home"/.local/share/{applications,icons,mime}
    passed "removing leaves only the user's own settings and histories"
}

# The client runs outside, and a stand-in for its own worker leads to the one under test.
test_worker() {
    local -r client=$scratch/client
    local archive portable
    archive=$(package 'kernelscope-worker-*-x86_64.tar.gz')
    portable=$(package 'kernelscope-[0-9]*.tar.gz')
    fresh_system
    give "$archive"
    install_packages ocl-icd-libopencl1 pocl-opencl-icd
    expect_no_qt
    as_user mkdir --parents .local
    as_user tar -xf "/tmp/${archive##*/}" -C .local --strip-components=1

    mkdir "$client"
    tar -xf "$portable" -C "$client" --strip-components=1
    printf '#!/usr/bin/env bash\nsource %q\nsystem=%q\nas_user .local/bin/kernelscope-worker\n' \
        "$root/packaging/tests/root.sh" "$system" >"$client/bin/kernelscope-worker"
    quietly "$client/bin/kernelscope-cli" run "$client/share/kernelscope/samples/matmul/matmul.json" --json
    grep --quiet --extended-regexp '"verified": ?true' "$scratch/log" || fail "the output was not verified"
    passed "from ~/.local/bin, with PoCL and no Qt, it launches a kernel"

    as_user rm -r .local/{bin/kernelscope-worker,share/man/man1/kernelscope-worker.1,share/doc/kernelscope-worker}
    expect_no_trace "$home"
    passed "removing leaves nothing"
}

test_servers() {
    "$root/tools/test_servers.sh"
}

(($#)) || set -- deb portable worker servers
for kind in "$@"; do
    declare -F "test_$kind" >/dev/null || fail "there is no package called $kind"
done
# Before sudo, which may hide the user's micromamba.
[[ " $* " != *" servers "* ]] || "$root/tools/test_servers.sh" fetch
((EUID == 0)) || exec sudo --preserve-env=http_proxy "$0" "$@"
if [[ -z ${KERNELSCOPE_OWN_DISPLAY:-} ]]; then
    need appstream debootstrap desktop-file-utils lintian xauth xdotool xvfb
    KERNELSCOPE_OWN_DISPLAY=1 exec xvfb-run --auto-servernum --server-args '-screen 0 1366x768x24 -noreset' "$0" "$@"
fi

# Not /tmp, which often forbids device files or lies in memory.
scratch=$(mktemp --directory --tmpdir="${TMPDIR:-/var/tmp}")
readonly scratch
trap 'rm -rf --one-file-system "$scratch"' EXIT
for kind in "$@"; do
    echo "$kind"
    "test_$kind"
done
echo "The packages pass."
