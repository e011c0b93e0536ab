#!/usr/bin/env bash
# Usage: build.sh BUILD old-glibc MACHINE, or build.sh BUILD cli aarch64.
# Builds for servers, below BUILD/packages/MACHINE, where the compilers and libraries are kept too.
set -euo pipefail

here=$(dirname "$(readlink -f "$0")")
readonly here root=$here/../.. build=$1 part=$2 machine=$3
readonly cache=$build/packages/$machine
# shellcheck source=tools/need.sh
source "$root/tools/need.sh"
# shellcheck source=tools/conda_forge.sh
source "$root/tools/conda_forge.sh"
# shellcheck source=tools/debian_root.sh
source "$root/tools/debian_root.sh"

readonly loader_suite=trixie
declare -rA debian_name=([x86_64]=amd64 [aarch64]=arm64) conda_name=([x86_64]=64 [aarch64]=aarch64)

# compile TARGET OPTION...
compile() {
    cmake -S "$root" --preset default -B "$cache/$part" --log-level=WARNING "${@:2}" >/dev/null
    cmake --build "$cache/$part" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "$1" >&2
}

# Capture needs a loader with layers, which older systems lack. Debian's binary of it needs a new glibc.
build_loader_with_layers() {
    local -r folder=$cache/ocl-icd
    [[ ! -f $folder/SOURCE.txt ]] || return 0
    need autoconf automake libtool make ruby
    rm -rf "$folder"
    prepare_apt "$folder/apt" amd64 "$loader_suite"
    sed --in-place 's/^deb /deb-src /' "$folder/apt/sources.list"
    private_apt "$folder/apt" amd64 update
    # In the background, because before `||` the steps would go on after one has failed.
    (
        cd "$folder"
        private_apt "$folder/apt" amd64 source --download-only ocl-icd
        dpkg-source --extract ocl-icd_*.dsc source
        cd source
        autoreconf --install
        ./configure --host "$machine-linux-gnu" --prefix /usr --sysconfdir /etc --enable-official-khronos-headers \
            CC="$cache/compiler/bin/$machine-conda-linux-gnu-gcc" CFLAGS=-O2
        make stamp-generator
        make libOpenCL.la
    ) >"$folder/build.log" 2>&1 </dev/null &
    wait $! || { tail "$folder/build.log" >&2 && exit 1; }
    rm -rf "$folder/apt"
    echo "lib/kernelscope/libOpenCL.so.1 is built from Debian $loader_suite's source, which this fetches there:" \
        "apt-get source ocl-icd=$(dpkg-parsechangelog --file "$folder/source/debian/changelog" --show-field Version)" \
        >"$folder/SOURCE.txt"
}

# The worker, the capture layer and the launcher.
build_for_old_glibc() {
    from_conda_forge "$cache/compiler" "gxx_impl_linux-${conda_name[$machine]}=15.2" \
        "sysroot_linux-${conda_name[$machine]}=2.28"
    build_loader_with_layers
    mkdir -p "$cache/include"
    ln --symbolic --force /usr/include/{CL,Imath,tl,tsl} "$cache/include"
    compile all --toolchain "$here/old-glibc.cmake" -DKERNELSCOPE_WITHOUT_QT=ON -DCMAKE_SYSTEM_PROCESSOR="$machine" \
        -DCMAKE_CXX_COMPILER="$cache/compiler/bin/$machine-conda-linux-gnu-g++" -DCMAKE_INCLUDE_PATH="$cache/include" \
        -DOpenCL_LIBRARY="$cache/ocl-icd/source/.libs/libOpenCL.so"
}

# The command line and the plugin for Oclgrind.
build_command_line() {
    local llvm
    llvm=$(readelf --dynamic "$build/lib/kernelscope/libkernelscope-oclgrind.so" | grep -oP 'libLLVM(-|\.so\.)\K[0-9]+')
    need "g++-$machine-linux-gnu"
    debian_root "$cache/debian" "${debian_name[$machine]}" libc-bin libc6-dev qt6-base-dev \
        libarchive-dev libcli11-dev libcsv-dev libdtl-dev libdw-dev libelf-dev libexpected-dev libimath-dev \
        liboclgrind-dev libprotozero-dev libsimdjson-dev libsqlite3-dev libssl-dev libutf8proc-dev libxxhash-dev \
        libyaml-cpp-dev "llvm-$llvm-dev" nlohmann-json3-dev ocl-icd-opencl-dev \
        opencl-clhpp-headers robin-map-dev zlib1g-dev
    compile kernelscope-cli --toolchain "$here/debian-$machine.cmake" -DCMAKE_SYSROOT="$cache/debian" \
        -DKERNELSCOPE_GUI=OFF -DKERNELSCOPE_TESTS=OFF
}

case $part in
old-glibc) build_for_old_glibc ;;
cli) build_command_line ;;
*) exit 2 ;;
esac
