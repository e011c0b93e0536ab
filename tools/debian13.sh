# shellcheck shell=bash
# Sourced after need.sh. Debian 13 has neither Oclgrind nor Intel's compiler for GPUs, so there Debian 12's are unpacked
# into a folder of the build. Nothing of Debian 12 is installed, and the system's apt never learns of it.

# shellcheck source=tools/debian_root.sh
source "$(dirname "${BASH_SOURCE[0]}")/debian_root.sh"

is_debian_13() {
    grep --quiet --no-messages '^13\b' /etc/debian_version
}

# unpack_from_debian_12 FOLDER PACKAGE...: apt checks their signatures, as it does for any package.
unpack_from_debian_12() {
    local -r folder=$1 state=$1/apt architecture=$(dpkg --print-architecture)
    shift
    local package
    [[ -n $(own_sources trixie) ]] || update_package_lists
    echo "Unpacking from Debian 12 into $folder: $*" >&2
    rm -rf "$state"
    prepare_apt "$state" "$architecture" bookworm
    (cd "$state" && private_apt "$state" "$architecture" download "$@")
    for package in "$state"/*.deb; do
        dpkg --extract "$package" "$folder"
    done
    rm -rf "$state"
}

# add_launcher FOLDER PROGRAM: only this program sees the folder's libraries.
add_launcher() {
    local -r launcher=$1/bin/$2
    mkdir -p "$1/bin"
    cat >"$launcher" <<'TEXT'
#!/bin/sh
launcher=$(/usr/bin/readlink -f "$0")
unpacked=${launcher%/bin/*}/usr
for libraries in "$unpacked"/lib/*-linux-*; do
    export LD_LIBRARY_PATH="$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
done
exec "$unpacked/bin/${launcher##*/}" "$@"
TEXT
    chmod +x "$launcher"
}

# borrow_oclgrind FOLDER: afterwards, CMake and the programs find it.
borrow_oclgrind() {
    local -r folder=$1
    need libedit2 libffi8 libreadline8t64 libxml2 libz3-4
    if [[ ! -x $folder/bin/oclgrind ]]; then
        unpack_from_debian_12 "$folder" oclgrind liboclgrind-21.10 liboclgrind-dev \
            libclang-common-14-dev libllvm14 llvm-14-dev
        add_launcher "$folder" oclgrind
    fi
    export PATH=$folder/bin:$PATH CMAKE_PREFIX_PATH=$folder/usr${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}
}

# borrow_intel_compiler FOLDER: it shares LLVM and the search path with Oclgrind.
borrow_intel_compiler() {
    local -r folder=$1
    borrow_oclgrind "$folder"
    if [[ ! -x $folder/bin/ocloc ]]; then
        unpack_from_debian_12 "$folder" intel-opencl-icd libigc-tools libigc1 libigdfcl1 libigdgmm12 \
            libclang-cpp14 libllvmspirvlib14 libopencl-clang14
        add_launcher "$folder" iga64
        add_launcher "$folder" ocloc
    fi
}
