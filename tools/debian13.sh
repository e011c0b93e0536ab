# shellcheck shell=bash
# Sourced after need.sh. Debian 13 has neither Oclgrind nor Intel's compiler for GPUs, so there Debian 12's are unpacked
# into a folder of the build. Nothing of Debian 12 is installed, and the system's apt never learns of it.

is_debian_13() {
    grep --quiet --no-messages '^13\b' /etc/debian_version
}

# The address from which this machine gets Debian 13.
own_mirror() {
    # shellcheck disable=SC2016 # apt expands it.
    apt-get indextargets --format '$(REPO_URI)' 'Identifier: Packages' 'Origin: Debian' 'Codename: trixie' | sed -n 1p
}

# unpack_from_debian_12 FOLDER PACKAGE...: apt checks their signatures, as it does for any package.
unpack_from_debian_12() {
    local -r folder=$1 work=$1/apt
    shift
    local mirror package
    [[ -n $(own_mirror) ]] || update_package_lists
    mirror=$(own_mirror)
    if [[ -z $mirror ]]; then
        echo "apt knows no mirror of Debian, from which to get Debian 12's $*." >&2
        exit 1
    fi
    echo "Unpacking from Debian 12 into $folder: $*" >&2
    rm -rf "$work"
    mkdir -p "$work"/{lists/partial,none}
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror bookworm main" >"$work/sources.list"
    local -ra apt=(apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts="$work/none"
        -o Dir::State::Lists="$work/lists" -o Dir::State::status=/dev/null -o Dir::Cache="$work")
    "${apt[@]}" update --error-on=any >&2
    (cd "$work" && "${apt[@]}" download "$@" >&2)
    for package in "$work"/*.deb; do
        dpkg --extract "$package" "$folder"
    done
    rm -rf "$work"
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
