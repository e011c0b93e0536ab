# shellcheck shell=bash
# Sourced by tools/test_windows.sh, which sets $root, $build, $scratch and a fresh prefix for wine.
# shellcheck disable=SC2154
# shellcheck source=packaging/tests/expect.sh
source "$(dirname "${BASH_SOURCE[0]}")/expect.sh"
# shellcheck source=packaging/tests/window.sh
source "$(dirname "${BASH_SOURCE[0]}")/window.sh"

readonly cli=windows_cli verified='"verified": ?true'
readonly uninstall_key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Kernelscope'

windows_cli() {
    timeout 300 wine "$installed/bin/kernelscope-cli.exe" "$@" </dev/null
}

registry_has() {
    [[ $(wine reg query "$1" /s 2>/dev/null) == *HKEY_CURRENT_USER*"${2:-}"* ]]
}

start_menu() {
    find "$WINEPREFIX/drive_c/users" -path '*/Start Menu/Programs/Kernelscope*.lnk'
}

install_silently() {
    local type
    installed="$WINEPREFIX/drive_c/tools/性能 工具"
    samples=$installed/share/kernelscope/samples
    # NSIS takes the rest of the line as the folder, without quotes.
    quietly wine "$(package 'kernelscope-*-windows-x64.exe')" /S '/D=C:\tools\性能' 工具
    expect 0 '^Kernelscope [0-9]' --version
    [[ $(start_menu) == */Kernelscope.lnk* ]] || fail "there is no Start menu entry"
    registry_has "$uninstall_key" uninstall.exe || fail "Windows is not told of the uninstaller"
    for type in kernelscope om sostore; do
        registry_has "HKCU\\Software\\Classes\\.$type" "Kernelscope.$type" || fail "no file type .$type"
    done
}

# same_answer ARGUMENT...: in the current folder, which each system names in its own way.
same_answer() {
    local linux=0 windows=0
    "$build/bin/kernelscope-cli" "$@" --json >"$scratch/linux.json" 2>/dev/null || linux=$?
    windows_cli "$@" --json >"$scratch/windows.json" 2>/dev/null || windows=$?
    ((linux < 2 && linux == windows)) || fail "$*: status $linux on Linux, and $windows under wine"
    sed --in-place "s#$WINEPREFIX/drive_c#C:#g" "$scratch/linux.json"
    sed --in-place 's#Z:/#/#g' "$scratch/windows.json"
    diff <(jq . "$scratch/linux.json") <(jq . "$scratch/windows.json") >"$scratch/log" ||
        fail "$*: the answers differ"$'\n'"$(head --lines 20 "$scratch/log")"
}

compare_samples() (
    local name
    cd "$samples" || exit
    for name in kernel_meta libraries.sostore classifier.om triton_cache.tar.gz; do
        same_answer verify "$name"
    done
    for name in images.jsonl encoder_ascend_pt encoder_fixed_ascend_pt recompiles/trace triton_cache.tar.gz; do
        same_answer explain "$name"
    done
    for name in encoder_ascend_pt onednn/*.gz; do
        same_answer hotspots "$name"
    done
    same_answer compare --pairs miss.json
    same_answer faults fault --packs fault
)

compare_real_files() (
    local name
    cd "$1" || exit
    for name in om/*.om packs; do
        same_answer verify "$name"
    done
    for name in ascend/profiles/*; do
        same_answer hotspots "$name"
    done
    for name in ascend/profiles/{adam-2024,cnn-2025,cnn-2025-db,llm-2025,mlp-2026} ascend/logs/compiles-2023; do
        same_answer explain "$name"
    done
)

open_awkward_names() (
    local -r deep=$(printf '算子 %060d/' 1 2 3 4 5)
    mkdir -p "$WINEPREFIX/drive_c/work/$deep" && cd "$WINEPREFIX/drive_c/work" || exit
    cp --recursive "$samples"/{classifier.om,triton_cache.tar.gz,matmul} "$deep"
    expect 0 '"op_count": ?8' verify "c:\\work\\${deep//\//\\}classifier.om" --json
    expect 0 '"op_count": ?8' verify . --json
    expect 0 '"op_count": ?8' verify "$deep*.OM" --json
    expect 0 '"misses": ?[1-9]' explain "${deep}triton_cache.tar.gz" --json
    expect 0 "$verified" run "${deep}matmul/matmul.json" --json
    expect 0 . extract "${deep}classifier.om" -o "${deep}out"
    [[ -n $(find "${deep}out" -name '*.so') ]] || fail "nothing was extracted below a long path"

    mkdir -p "$scratch/names/12:00 模型" && cd "$scratch/names" || exit
    tee '12:00 模型'/{aux,Model,model}.om <"$samples/classifier.om" >/dev/null
    tar --create --format pax --xz --file names.tar.xz 12*
    tar --create --zstd --file names.tar.zst 12*
    zip --quiet --recurse-paths names.zip 12*
    for archive in names.*; do
        same_answer verify "$archive"
    done
)

# write_launch NAME SOURCE
write_launch() {
    echo "$2" >"$1.cl"
    echo "{\"source\": \"${1##*/}.cl\", \"kernel\": \"k\", \"global\": [1],
        \"args\": [{\"name\": \"x\", \"buffer\": \"i32\", \"count\": 1, \"expect\": {\"fill\": 7}}]}" >"$1.json"
}

launch_kernels() (
    local launch
    mkdir "$scratch/kernels" && cd "$scratch/kernels" || exit
    for launch in "$samples"/{blend/blend,matmul/{matmul,gemm}}.json; do
        expect 0 "$verified" run "$launch" --json
    done
    expect 0 '"median_ns": ?[1-9]' profile "$samples/blend/blend.json" --samples 20 --json
    cp "$root"/tests/frozen/{launch-1.json,scale.cl} .
    expect 0 '"best"' tune launch-1.json --json
    echo '#define SEVEN 7' >头.h
    write_launch header $'#include "头.h"\nkernel void k(global int* x) { x[0] = SEVEN; }'
    expect 0 "$verified" run header.json --json
    write_launch crash 'kernel void k(global volatile int* x) { x[(ulong)(get_global_size(0)) << 44] = 1; }'
    expect 2 '"kind": ?"crash"' run crash.json --json
    write_launch hang 'kernel void k(global volatile int* x) { while (x[0] != 7) {} }'
    expect 2 '"kind": ?"timeout"' run hang.json --timeout 2 --json
    expect 2 'drive letter' run header.json --overrides 'k,C:\mine.cl'
    expect 2 'only on Linux.*HOST:PATH' capture -o capture -- cmd
    expect 2 'Oclgrind.*remote host' check header.json
)

# A real sshd on loopback, with throw-away keys and a home of its own.
start_server() {
    local -r port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
    mkdir -p "$1"
    ((EUID != 0)) || mkdir -p /run/sshd
    ssh-keygen -q -t ed25519 -N '' -f "$1/host"
    ssh-keygen -q -t ed25519 -N '' -f "$1/user"
    echo "far $(cat "$1/host.pub")" >"$1/known_hosts"
    printf '%s\n' 'HostName 127.0.0.1' "Port $port" "IdentityFile $1/user" 'IdentitiesOnly yes' 'HostKeyAlias far' \
        "UserKnownHostsFile $1/known_hosts" >"$1/config"
    /usr/sbin/sshd -D -f /dev/null -h "$1/host" -o "ListenAddress 127.0.0.1:$port" -o "AuthorizedKeysFile $1/user.pub" \
        -o 'StrictModes no' -o 'PidFile none' -o "SetEnv HOME=$1" &
    eventually 10 ssh -F "$1/config" far true || fail "sshd does not start"
}

# use_server STAND_INS
use_server() {
    local -r far=$scratch/far
    expect 2 'OpenSSH Client' verify far:/models
    start_server "$far"
    cp --recursive "$samples" "$far/编译 缓存"
    local -x WINEPATH=Z:$1 KERNELSCOPE_TEST_SSH=$far
    same_answer_there verify kernel_meta
    same_answer_there explain encoder_ascend_pt
    expect 2 'copy-worker far' run "$samples/matmul/matmul.json" --remote far
    expect 0 'Copied the worker for x86_64' copy-worker far
    expect 0 "$verified" run "$samples/matmul/matmul.json" --remote far --json
    expect 0 "$verified" run "far:$far/编译 缓存/blend/blend.json" --remote far --json
    write_launch "$far/overrun" 'kernel void k(global int* x) { x[1] = 7; x[0] = x[2]; }'
    expect 1 '^3 faults' check "$far/overrun.json" --remote far
    expect 1 '"line": ?1' check "$far/overrun.json" --remote far --json
    expect 2 'signal 11' run "$scratch/kernels/crash.json" --remote far
}

# same_answer_there COMMAND SAMPLE
same_answer_there() {
    local -r path="$scratch/far/编译 缓存/$2"
    diff <("$build/bin/kernelscope-cli" "$1" "$path" --json 2>/dev/null | jq .) \
        <(windows_cli "$1" "far:$path" --json 2>/dev/null | sed 's#far:/#/#g' | jq .) >"$scratch/log" ||
        fail "$*: the answers differ"$'\n'"$(head --lines 20 "$scratch/log")"
}

# open_under_wine FILE...
open_under_wine() {
    # The last window's unsaved drafts would come back, with a question.
    rm -rf "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/kernelscope/recovery
    wine "$installed/bin/kernelscope.exe" "$@" >"$scratch/window.log" 2>&1 </dev/null &
    window_process=$!
    eventually 60 find_window || fail "no window: $(tail "$scratch/window.log")"
    sleep 3
    xdotool windowfocus --sync "$(find_window)"
}

close_under_wine() {
    xdotool key ctrl+q
    eventually 30 window_is_gone || fail "the window did not close"
    wait "$window_process" || fail "the window exited with $?: $(tail "$scratch/window.log")"
}

# has_more_profiles LAUNCH COUNT
has_more_profiles() {
    (($(windows_cli history "$1" --json | grep --only-matching median_ns | wc --lines) > $2))
}

use_window() (
    local file before
    cd "$samples" || exit
    open_under_wine kernel_meta libraries.sostore classifier.om images.jsonl miss.json encoder_*_pt fault recompiles/trace \
        triton_cache.tar.gz onednn/*.gz matmul/*.json transpose/*.json dense/*.cl
    for file in {1..24}; do
        xdotool key ctrl+Tab sleep 0.5
    done
    close_under_wine

    before=$(windows_cli history blend/blend.json --json | grep --only-matching median_ns | wc --lines)
    open_under_wine blend/blend.json
    xdotool key F6
    eventually 120 has_more_profiles blend/blend.json "$before" || fail "the window profiled nothing"
    close_under_wine

    cp --recursive "$root/tests/frozen" "$scratch" && cd "$scratch/frozen" || exit
    for file in *.kernelscope; do
        cp "$file" "linux-$file"
        touch --date 2001-01-01 "$file"
        open_under_wine "$file"
        xdotool key ctrl+s
        eventually 30 test "$file" -nt "linux-$file" || fail "the window did not save $file"
        close_under_wine
        ! grep --extended-regexp '"[A-Z]:/|[\]{2}' "$file" || fail "$file names a file as only Windows can"
        diff <("$build/bin/kernelscope-cli" overrides list --workspace "linux-$file" | sed 's/linux-//') \
            <("$build/bin/kernelscope-cli" overrides list --workspace "$file") || fail "$file has lost an override"
        [[ $(jq '.tabs | length' "$file") == $(jq '.tabs | length' "linux-$file") ]] || fail "$file has lost a tab"
    done
)

do_without_opencl() {
    local -x WINEDLLOVERRIDES="$WINEDLLOVERRIDES;opencl="
    expect 2 'no OpenCL driver.*remote host' devices
    expect 1 'no OpenCL.dll' doctor
    open_under_wine "$samples/blend/blend.json"
    close_under_wine
}

only_users_file_is_left() {
    [[ $(cd "$installed" && find . -mindepth 1) == ./mine.txt ]]
}

uninstall_silently() {
    install_silently
    touch "$installed/mine.txt"
    # The uninstaller returns before it has finished.
    quietly wine "$installed/uninstall.exe" /S
    eventually 60 only_users_file_is_left || fail "these are left: $(find "$installed" | head)"
    [[ -z $(start_menu) ]] || fail "the Start menu entry is left"
    ! registry_has "$uninstall_key" || fail "the uninstaller's entry is left"
    ! registry_has 'HKCU\Software\Classes' Kernelscope || fail "a file type is left"
}
