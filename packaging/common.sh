# shellcheck shell=bash
# Sourced by the scripts that each make one package. They are called as `make.sh BUILD DIST MACHINE`.

packaging=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
build=$(readlink -f "$1")
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
scratch=$(mktemp --directory)
# shellcheck disable=SC2034 # Read by those scripts.
readonly packaging build dist=$2 machine=$3 version scratch
trap 'rm -rf "$scratch"' EXIT
umask 022

# The root of the Debian system whose libraries and notices are taken; empty for this one.
debian=

# Header-only libraries leave no trace in a program, so their notices cannot be found from it.
readonly headers_in_worker=(libexpected-dev libimath-dev opencl-clhpp-headers robin-map-dev)
# shellcheck disable=SC2034
readonly headers_in_all=("${headers_in_worker[@]}" libcli11-dev libdtl-dev libprotozero-dev nlohmann-json3-dev)

# stage PREFIX [OPTION...]
stage() {
    DESTDIR='' cmake --install "$build" --strip --prefix "$@" >/dev/null
}

# install_stripped FILE DESTINATION takes a file that cross/build.sh has built.
install_stripped() {
    local -r cache=$build/packages/$machine
    local mode=755
    [[ $1 != *.so ]] || mode=644
    install -D --mode "$mode" --strip --strip-program "$cache/compiler/bin/$machine-conda-linux-gnu-strip" "$cache/$1" "$2"
    # conda-forge's compilers write their own folder into it.
    patchelf --remove-rpath "$2"
}

# use_old_glibc_parts PREFIX: the worker, the capture layer and its spare loader share a process with drivers and other
# people's programs, so they must suit the system's glibc.
use_old_glibc_parts() {
    local file
    for file in bin/kernelscope-worker lib/kernelscope/libkernelscope-capture.so; do
        install_stripped "old-glibc/$file" "$1/$file"
    done
    install_stripped ocl-icd/source/.libs/libOpenCL.so "$1/lib/kernelscope/libOpenCL.so.1"
    install -D --mode 644 --target-directory "$1/share/doc/kernelscope/ocl-icd" \
        "$build/packages/$machine/ocl-icd"/{SOURCE.txt,source/debian/copyright}
}

# add_worker_archives PREFIX: Kernelscope offers to copy one to a remote machine that has no worker.
add_worker_archives() {
    install -D --mode 644 --target-directory "$1/share/kernelscope/workers" \
        "$dist/kernelscope-worker-$version"-{x86_64,aarch64}.tar.gz
}

# copy_notices FOLDER PACKAGE...
copy_notices() {
    local -r folder=$1
    local package
    for package in "${@:2}"; do
        install -D --mode 644 "$debian/usr/share/doc/$package/copyright" "$folder/$package.copyright"
    done
}

# Debian's notices only point to the full texts, which other systems lack.
copy_licence_texts() {
    local -r folder=$1
    local text
    grep --only-matching --no-filename '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$folder"/*.copyright |
        sort --unique | while read -r text; do
        [[ ! -f $text ]] || install -D --mode 644 --target-directory "$folder/common-licenses" "$text"
    done
}

# archive NAME packs $scratch/NAME. Folders get no entries, or tar would reset the modes of a user's existing ones.
archive() {
    (cd "$scratch" && find "$1" ! -type d -print0 | LC_ALL=C sort --zero-terminated |
        tar --create --null --files-from - --owner 0 --group 0 --numeric-owner --use-compress-program 'gzip -4' \
            --file "$1.tar.gz")
    mv "$scratch/$1.tar.gz" "$dist"
}

qt_path() {
    /usr/lib/qt6/bin/qtpaths --query "QT_INSTALL_$1"
}

# The Qt plugins that the window needs. The input contexts are for typing accents and Chinese.
plugin_files() {
    local plugins
    plugins=$(qt_path PLUGINS)
    printf '%s\n' "$plugins"/platforms/libq{xcb,offscreen}.so \
        "$plugins"/platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so
}
