# shellcheck shell=bash
# Sourced. Systems that stand in for servers: an old glibc, and aarch64 under qemu. What they are made of is kept in $parts.
# shellcheck disable=SC2154 # The caller sets $root and $scratch.

# shellcheck source=packaging/tests/root.sh
source "$root/packaging/tests/root.sh"
# shellcheck source=tools/conda_forge.sh
source "$root/tools/conda_forge.sh"

readonly parts=$root/build/packages/tests

fetch_server_parts() {
    # These programs need no more than glibc 2.17.
    CONDA_OVERRIDE_GLIBC=2.17 from_conda_forge "$parts/tools" sysroot_linux-64=2.17 \
        bash binutils_impl_linux-64 coreutils grep pocl-cpu
    # As on Ubuntu 20.04, this loader has no layers.
    debian_package "$parts/loader-x86_64" amd64 bullseye ocl-icd-libopencl1
    debian_package "$parts/loader-aarch64" arm64 bullseye ocl-icd-libopencl1
    # It is a static program.
    debian_package "$parts/qemu" amd64 trixie qemu-user
    debian_root "$parts/debian-aarch64" arm64 bash coreutils dash grep libc-bin ocl-icd-libopencl1 oclgrind pocl-opencl-icd
}

# link_files FROM... TO: as quick as no copy. Nothing may write to these files.
link_files() {
    cp --archive --link "$@"
}

# new_system NAME
new_system() {
    system=$scratch/$1
    mkdir -p "$system"/{dev,etc,proc,sys,tmp,"$home"}
    chmod 1777 "$system/tmp"
    give "$root"/packaging/tests/{commands,server_commands,expect}.sh
}

# old_system MACHINE SYSROOT: the glibc of one of conda-forge's sysroots, which is real, and no C++ runtime.
old_system() {
    local -r machine=$1 sysroot=$2
    mkdir -p "$system"/{lib64,usr/bin}
    link_files "$sysroot"/lib64/{ld-*,lib{c,dl,m,pthread,rt}[.-]*so*} "$parts/loader-$machine"/usr/lib/*/libOpenCL.so* "$system/lib64"
    link_files "$sysroot/usr/bin/ldd" "$system/usr/bin"
    ln --symbolic lib64 "$system/lib"
    ln --symbolic usr/bin "$system/bin"
}

# Gives an old x86-64 system a shell, PoCL and a user.
furnish() {
    local program
    mkdir -p "$system$parts" "$system/etc/OpenCL"
    link_files "$parts/tools" "$system$parts"
    cp --recursive "$parts/tools/etc/OpenCL/vendors" "$system/etc/OpenCL"
    for program in bash cat chmod cp dirname env grep mktemp rm sort tr true; do
        ln --symbolic "$parts/tools/bin/$program" "$system/usr/bin"
    done
    ln --symbolic bash "$system/usr/bin/sh"
    ln --symbolic "$parts/tools/bin/x86_64-conda-linux-gnu-ld" "$system/usr/bin/ld"
    cp --archive /dev/{null,urandom} "$system/dev"
    ln --symbolic /proc/self/fd "$system/dev"
    echo "user:x:1000:1000::$home:/bin/sh" >"$system/etc/passwd"
    echo user:x:1000: >"$system/etc/group"
    chown 1000 "$system$home"
}

# emulated COMMAND... runs it in the aarch64 system. From Linux 6.7 on, the rule for qemu can be the namespace's own.
emulated() {
    local rule
    rule=$(cat "$parts"/qemu/usr/share/qemu/binfmt.d/qemu-aarch64.conf)
    # shellcheck disable=SC2016 # The inner shell expands these.
    unshare --user --map-root-user --mount --pid --fork --kill-child sh -ec '
        mount -t binfmt_misc none /proc/sys/fs/binfmt_misc
        printf %s "$1" >/proc/sys/fs/binfmt_misc/register
        mount -t proc proc "$0/proc"
        mount --rbind /dev "$0/dev"
        mount --rbind /sys "$0/sys"
        shift
        exec env --ignore-environment HOME=/tmp PATH=/usr/sbin:/usr/bin:/bin QEMU_CPU=cortex-a72 chroot "$0" "$@"
    ' "$system" "${rule%:*:*}:$parts/qemu/usr/bin/qemu-aarch64:F" "$@"
}
