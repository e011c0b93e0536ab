#!/usr/bin/env bash
# Usage: test_windows.sh BUILD [core] [installer]. Under wine, runs the core's tests, and uses the installer in dist/ as
# a user does. BUILD has the programs for Linux, whose answers those for Windows must match.
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "$0")")")
readonly root build=$1
shift
# shellcheck source=tools/need.sh
source "$root/tools/need.sh"
# shellcheck source=packaging/tests/checks.sh
source "$root/packaging/tests/checks.sh"
# shellcheck source=packaging/tests/windows.sh
source "$root/packaging/tests/windows.sh"

readonly cache=$build/packages/windows

test_core() {
    local -r runtime=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")
    "$root/packaging/windows/build.sh" "$build" core_tests
    # Files are slow under wine, so each property gets fewer cases.
    WINEPATH="Z:$cache/prefix/bin;Z:/usr/x86_64-w64-mingw32/lib;Z:$runtime" RC_PARAMS='seed=1 max_success=30' \
        timeout 600 wine "$cache/kernelscope/bin/core_tests.exe" >"$scratch/log" 2>&1 </dev/null ||
        fail "$(grep --text -v -e '^OK, passed' -e '^Using configuration' -e '^\[[- ]*\(OK \)\?\]' -e '^.\?$' "$scratch/log" | tail --lines 200)"
    passed "$(grep --extended-regexp '^\[  (PASSED|SKIPPED) +\] [0-9]+ tests?\.' "$scratch/log" | tr -d '\r' | paste -sd' ')"
}

test_installer() {
    "$root/packaging/windows/build.sh" "$build" ssh
    install_silently
    passed "it installs silently into a folder with a Chinese name, with a Start menu entry and its file types"
    compare_samples
    passed "every sample gives the answer that it gives on Linux"
    if [[ -d $root/../shared/corpus ]]; then
        compare_real_files "$root/../shared/corpus"
        passed "so do real models and profiles"
    fi
    open_awkward_names
    passed "backslashes, a path of over 260 characters, and archives with names that Windows refuses all open"
    launch_kernels
    passed "it launches, profiles and tunes; a crash and a hang each cost only the worker"
    use_server "$cache/kernelscope/stand-ins"
    passed "through ssh it opens a server's files, copies the worker there, and launches and checks a kernel"
    use_window
    passed "the window opens every sample and profiles; a workspace crosses from Linux and back"
    do_without_opencl
    passed "with no OpenCL, the window opens and the command line says what is missing"
    uninstall_silently
    passed "it installs over itself, and uninstalling leaves only the user's own file"
}

(($#)) || set -- core installer
for kind in "$@"; do
    declare -F "test_$kind" >/dev/null || fail "there is no test called $kind"
done
if [[ -z ${KERNELSCOPE_OWN_DISPLAY:-} ]]; then
    need jq lld-22 openssh-client openssh-server python3 wine wine64 xauth xdotool xvfb xz-utils zip zstd
    KERNELSCOPE_OWN_DISPLAY=1 exec xvfb-run --auto-servernum --server-args '-screen 0 1366x768x24 -noreset' "$0" "$build" "$@"
fi

scratch=$(mktemp --directory)
readonly scratch
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8 XDG_DATA_HOME=$scratch/data
trap 'wineserver --kill; jobs -p | xargs --no-run-if-empty kill 2>/dev/null; rm -rf "$scratch"' EXIT
quietly wineboot --init
quietly wine winecfg -v win10
for kind in "$@"; do
    echo "$kind"
    "test_$kind"
done
echo "Kernelscope for Windows passes under wine."
