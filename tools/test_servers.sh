#!/usr/bin/env bash
# Usage: test_servers.sh [files] [old_glibc] [aarch64] [rpm]. Tests what dist/ holds for servers, as it is shipped.
set -euo pipefail
shopt -s inherit_errexit

root=$(dirname "$(dirname "$(readlink -f "$0")")")
readonly root
# shellcheck source=tools/need.sh
source "$root/tools/need.sh"
# shellcheck source=packaging/tests/checks.sh
source "$root/packaging/tests/checks.sh"
# shellcheck source=packaging/tests/old_root.sh
source "$root/packaging/tests/old_root.sh"

readonly machines=(x86_64 aarch64) promised_glibc=2.17
readonly place="$home/my tools/性能 工具"
readonly glibc_2_17=$parts/tools/x86_64-conda-linux-gnu/sysroot

# glibc_2_28 MACHINE
glibc_2_28() {
    echo "$root/build/packages/$1/compiler/$1-conda-linux-gnu/sysroot"
}

# unpack PATTERN FOLDER
unpack() {
    local archive
    archive=$(package "$1")
    mkdir -p "$2"
    tar -xf "$archive" -C "$2" --strip-components=1
}

expect_to_suit_old_systems() {
    local newest
    newest=$(readelf --version-info --wide "$1" | grep --only-matching 'GLIBC_[0-9.]*' | sort --version-sort | tail -n 1)
    printf '%s\n' "$newest" "GLIBC_$promised_glibc" | sort --version-sort --check=quiet || fail "$1 needs $newest"
    ! readelf --dynamic "$1" | grep --extended-regexp 'PATH\)|libstdc\+\+|libgcc_s' || fail "$1 needs more than glibc"
    ! nm --dynamic --defined-only "$1" | grep --extended-regexp ' (_Z|__cxa|_Unwind)' || fail "$1 exports its C++ runtime"
}

# expect_worker_archives PREFIX
expect_worker_archives() {
    local machine archive
    for machine in "${machines[@]}"; do
        archive=$(package "kernelscope-worker-*-$machine.tar.gz")
        cmp "$archive" "$1/share/kernelscope/workers/${archive##*/}" || fail "$1 has another worker archive than dist/"
    done
}

# openEuler's kernels for aarch64 have pages of 64 KiB, and qemu would not notice.
expect_large_pages_to_fit() {
    local file alignment
    while IFS= read -r file; do
        for alignment in $(readelf --segments --wide "$file" 2>/dev/null | awk '$1 == "LOAD" {print $NF}'); do
            ((alignment >= 65536)) || fail "$file needs pages of $((alignment)) bytes"
        done
    done < <(find "$1"/{bin,lib,libexec} -type f)
}

test_files() {
    local machine file
    for machine in "${machines[@]}"; do
        unpack "kernelscope-worker-*-$machine.tar.gz" "$scratch/worker-$machine"
        unpack "kernelscope-cli-*-$machine.tar.gz" "$scratch/cli-$machine"
        cmp "$scratch"/{worker,cli}-"$machine/bin/kernelscope-worker" || fail "the $machine archives have different workers"
        for file in bin/kernelscope-{cli,worker} lib/kernelscope/{libkernelscope-capture.so,libOpenCL.so.1}; do
            expect_to_suit_old_systems "$scratch/cli-$machine/$file"
        done
        for file in glibc icu qt6-base; do
            grep --quiet "apt-get source $file=" "$scratch/cli-$machine/share/doc/kernelscope/SOURCES.txt" ||
                fail "the $machine archive does not name the source of $file"
        done
        expect_worker_archives "$scratch/cli-$machine"
    done
    expect_large_pages_to_fit "$scratch/cli-aarch64"
    passed "the workers, layers, loaders and launchers need glibc $promised_glibc and nothing else; aarch64's fit 64 KiB pages"

    unpack 'kernelscope-[0-9]*.tar.gz' "$scratch/portable"
    for file in bin/kernelscope-worker lib/kernelscope/{libkernelscope-capture.so,libOpenCL.so.1}; do
        cmp "$scratch"/{portable,cli-x86_64}/"$file" || fail "the portable archive has another $file"
    done
    expect_worker_archives "$scratch/portable"
    dpkg-deb --extract "$(package 'kernelscope_*.deb')" "$scratch/deb"
    expect_worker_archives "$scratch/deb/usr"
    passed "each package with the command line carries both workers' archives"

    quietly "$root/packaging/tests/commands.sh" "$scratch/cli-x86_64" metrics
    passed "on this system, the command line's archive simulates with Oclgrind"
}

# try_old_glibc VERSION SYSROOT
try_old_glibc() {
    local -r samples=$scratch/glibc-$1$place/share/kernelscope/samples
    new_system "glibc-$1"
    old_system x86_64 "$2"
    furnish
    [[ $(as_user /lib64/libc.so.6) == *"version $1"* ]] || fail "this system's glibc is not $1"
    unpack 'kernelscope-cli-*-x86_64.tar.gz' "$system$place"
    unpack 'kernelscope-worker-*-x86_64.tar.gz' "$system$home/.local"
    ln --symbolic "$place/bin/kernelscope-cli" "$system$home/.local/bin"
    chown --recursive --no-dereference 1000 "$system$home"
    LC_ALL=C.UTF-8 bsdtar --create --format zip --file "$system/tmp/模型.zip" -C "$samples" -s /classifier/分类器/ classifier.om
    LC_ALL=C.UTF-8 bsdtar --create --format pax --file "$system/tmp/模型.tar" -C "$samples" -s /classifier/分类器/ classifier.om

    quietly as_user /tmp/commands.sh "$place" samples
    quietly as_user /tmp/commands.sh "$place" kernels
    passed "on glibc $1, in a folder with spaces and Chinese, it opens the samples, launches, captures and replays"
    quietly as_user /tmp/server_commands.sh "$place"
    passed "through a link, it reads Chinese names, translates, runs doctor, swaps a loader, and passes on the user's variables alone"
}

test_old_glibc() {
    try_old_glibc 2.17 "$glibc_2_17"
    try_old_glibc 2.28 "$(glibc_2_28 x86_64)"
}

test_aarch64() {
    local -r cli=$place/bin/kernelscope-cli
    local group
    local -ra question=(explain share/kernelscope/samples/images.jsonl --json)
    new_system old-aarch64
    old_system aarch64 "$(glibc_2_28 aarch64)"
    unpack 'kernelscope-cli-*-aarch64.tar.gz' "$system$place"
    unpack 'kernelscope-cli-*-x86_64.tar.gz' "$scratch/native"
    cp --recursive "$system$place/share" "$system"
    emulated "$cli" "${question[@]}" >"$scratch/answer"
    (cd "$scratch/native" && bin/kernelscope-cli "${question[@]}") | cmp - "$scratch/answer" || fail "x86-64 explains otherwise"
    # There is no driver here, so the answer is no. It is the worker that names the loader.
    [[ $(emulated "$cli" doctor --json) == *'"path":"/lib64/libOpenCL.so.1"'* ]] || fail "the worker does not start"
    passed "on aarch64 with glibc 2.28, explain answers as on x86-64, and the worker starts"

    new_system debian-aarch64
    link_files "$parts/debian-aarch64/." "$system"
    unpack 'kernelscope-cli-*-aarch64.tar.gz' "$system$place"
    for group in samples kernels metrics; do
        quietly emulated /tmp/commands.sh "$place" "$group"
    done
    passed "on aarch64 with PoCL and Oclgrind, it opens the samples, launches, captures, replays and simulates"
}

test_rpm() {
    local machine file
    local -a rpm run
    for machine in "${machines[@]}"; do
        file=$(package "kernelscope-cli-*.$machine.rpm")
        [[ $(rpm --query --package --requires "$file" | grep -v ^rpmlib) == "libc.so.6(GLIBC_$promised_glibc)(64bit)" ]] ||
            fail "$file requires more than glibc"
        ! rpm --query --package --provides "$file" | grep -v ^kernelscope-cli || fail "$file offers its libraries to others"
        new_system "rpm-$machine"
        old_system "$machine" "$(glibc_2_28 "$machine")"
        run=(emulated)
        if [[ $machine == x86_64 ]]; then
            furnish
            run=(as_user)
        fi
        # This system's glibc did not come from a package.
        rpm=(rpm --root "$system" --dbpath /var/lib/rpm --nodeps)
        quietly "${rpm[@]}" --install --ignorearch "$file"
        expect_worker_archives "$system/opt/kernelscope"
        quietly "${run[@]}" kernelscope-cli verify /opt/kernelscope/share/kernelscope/samples/classifier.om
        if [[ $machine == x86_64 ]]; then
            # From a folder without spaces, the bundled loader is preloaded, where it is otherwise swapped in by the audit.
            quietly as_user kernelscope-cli capture -o capture -- kernelscope-worker --launch-sample 0
            quietly as_user sh -c 'kernelscope-cli run capture/launches/*.json'
        fi
        quietly "${rpm[@]}" --verify kernelscope-cli
        quietly "${rpm[@]}" --erase kernelscope-cli
        expect_no_trace /opt /usr
        passed "the $machine .rpm installs, runs, verifies, and is erased without a trace"
    done
}

(($#)) || set -- files old_glibc aarch64 rpm
for kind in "$@"; do
    [[ $kind == fetch ]] || declare -F "test_$kind" >/dev/null || fail "there is no test called $kind"
done
need binutils libarchive-tools rpm
fetch_server_parts
[[ $1 != fetch ]] || exit 0
((EUID == 0)) || exec sudo "$0" "$@"

# Beside the parts, so that their files can be linked.
scratch=$(mktemp --directory --tmpdir="$parts")
readonly scratch
trap 'rm -rf --one-file-system "$scratch"' EXIT
for kind in "$@"; do
    "test_$kind"
done
