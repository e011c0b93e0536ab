#!/usr/bin/env bash
# Usage: libraries.sh FOLDER [NAME...]. Builds what Kernelscope needs on Windows from Debian's sources, into
# FOLDER/prefix. A finished library is not built again, and an interrupted one goes on where it stopped.
# To build one anew, delete FOLDER/done/NAME.
set -euo pipefail
shopt -s inherit_errexit

here=$(dirname "$(readlink -f "$0")")
readonly here root=$here/../.. cache=$1
readonly prefix=$cache/prefix target=x86_64-w64-mingw32 cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
# shellcheck source=tools/need.sh
source "$root/tools/need.sh"
# shellcheck source=tools/debian_root.sh
source "$root/tools/debian_root.sh"

# By the names of Debian's source packages, each after those that it needs.
readonly libraries=(
    qt6-base qcustomplot qscintilla2 bzip2 xz-utils libzstd libarchive libcsv elfutils openssl simdjson sqlite3
    utf8proc xxhash yaml-cpp graphviz googletest rapidcheck
)
readonly header_packages=(
    libcli11-dev libdtl-dev libexpected-dev libimath-dev libprotozero-dev nlohmann-json3-dev opencl-c-headers
    opencl-clhpp-headers robin-map-dev
)

# Each build_NAME has its source in $source, and $objects to build in.

# configure_with_cmake FOLDER OPTION...
configure_with_cmake() {
    cmake -G Ninja -S "$1" -B "$objects" --toolchain "$here/mingw.cmake" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:2}"
}

with_cmake() {
    configure_with_cmake "$@"
    cmake --build "$objects" --parallel "$cores" --target install
}

# with_recipe NAME OPTION...
with_recipe() {
    with_cmake "$here/recipes/$1" -DSOURCE="$source" "${@:2}"
}

# The heavy work is never Qt's, and -O1 builds it in half the time.
readonly lightly_optimised=(-DCMAKE_{C,CXX}_FLAGS_RELEASE='-O1 -DNDEBUG')

# Debian removes the headers that tabletevent needs.
build_qt6-base() {
    local -r threads=$source/src/corelib/thread include='#include "thread_local_order.h"'
    cp --update "$here/recipes/qt6-base/thread_local_order.h" "$threads"
    grep --quiet "$include" "$threads/qthread_win.cpp" || echo "$include" >>"$threads/qthread_win.cpp"
    with_cmake "$source" "${lightly_optimised[@]}" -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON \
        -DBUILD_SHARED_LIBS=ON -DBUILD_WITH_PCH=ON -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DINPUT_opengl=no \
        -DFEATURE_{network,sql,dbus,xml,concurrent,vulkan,tabletevent,icu,glib,zstd,system_zlib,pkg_config}=OFF \
        -DFEATURE_{jpeg,gif,ico,direct2d1_1,textodfwriter,textmarkdownwriter,androiddeployqt}=OFF \
        -DFEATURE_{style_windowsvista,mdiarea,wizard,tuiotouch}=OFF
}

build_qcustomplot() {
    with_cmake "$source" "${lightly_optimised[@]}" -DUSE_QT_VERSION=6
}

build_qscintilla2() {
    with_recipe qscintilla2 "${lightly_optimised[@]}"
}

build_bzip2() {
    with_recipe small -DNAME=bz2 -DHEADER=bzlib.h -DDEFINITIONS=BZ_EXPORT \
        -DFILES='blocksort.c;bzlib.c;compress.c;crctable.c;decompress.c;huffman.c;randtable.c'
}

build_xz-utils() {
    with_cmake "$source"
}

build_libzstd() {
    with_cmake "$source/build/cmake" -DZSTD_BUILD_{PROGRAMS,SHARED,TESTS}=OFF -DZSTD_{LEGACY,MULTITHREAD}_SUPPORT=OFF
}

# Windows' older C library has no UTF-8 locale. Without one to ask, names take the program's code page, which is UTF-8.
build_libarchive() {
    sed --in-place 's/= setlocale(LC_CTYPE, NULL);/= NULL;/' "$source/libarchive/archive_string.c"
    # The last two answer a test that would have to run on Windows.
    configure_with_cmake "$source" -DCMAKE_C_FLAGS=-DLZMA_API_STATIC -DENABLE_WERROR=OFF \
        -DENABLE_{ACL,CAT,CNG,CPIO,EXPAT,ICONV,LIBB2,LIBXML2,LZ4,OPENSSL,PCREPOSIX,TAR,TEST,XATTR}=OFF \
        -DZLIB_WINAPI_EXITCODE=1 -DZLIB_WINAPI_EXITCODE__TRYRUN_OUTPUT=
    cmake --build "$objects" --parallel "$cores" --target archive_static
    install --mode 644 "$objects/libarchive/libarchive_static.a" "$prefix/lib/libarchive.a"
    install --mode 644 "$source"/libarchive/archive{,_entry}.h "$prefix/include"
}

build_libcsv() {
    with_recipe small -DNAME=csv -DHEADER=csv.h -DFILES=libcsv.c
}

build_elfutils() {
    sed --in-place 's/\b[ug]id_t\b/unsigned/' "$source"/libelf/{libelf.h,elf_begin.c}
    with_recipe elfutils
}

# Only SHA-256 is used.
build_openssl() {
    need make perl
    cd "$objects"
    "$source/Configure" mingw64 --cross-compile-prefix="$target-" CC=gcc-posix --prefix="$prefix" --libdir=lib -O1 \
        no-{shared,module,tests,autoload-config,deprecated,dso,engine,legacy,ui-console,sock,comp,async,err} \
        no-{cmp,cms,ct,dh,dsa,ec,ocsp,srp,ts,aria,bf,blake2,camellia,cast,chacha,des,md4,rc2,rc4,rmd160,seed} \
        no-{sm2,sm3,sm4,whirlpool,idea,mdc2,poly1305,scrypt,siphash,siv,ocb,rfc3779}
    make --jobs "$cores" build_generated
    make --jobs "$cores" libcrypto.a
    install -D --mode 644 --target-directory "$prefix/lib" libcrypto.a
    install -D --mode 644 --target-directory "$prefix/include/openssl" {"$source",.}/include/openssl/*.h
}

build_simdjson() {
    with_cmake "$source"
}

build_sqlite3() {
    need make tcl
    make --directory "$source" --file Makefile.linux-gcc TOP=. BCC=cc sqlite3.c
    with_recipe small -DNAME=sqlite3 -DHEADER=sqlite3.h -DFILES=sqlite3.c -DDEFINITIONS=SQLITE_OMIT_LOAD_EXTENSION
}

build_utf8proc() {
    with_cmake "$source"
}

build_xxhash() {
    with_recipe small -DNAME=xxhash -DHEADER=xxhash.h -DFILES=xxhash.c
}

build_yaml-cpp() {
    with_cmake "$source" "${lightly_optimised[@]}" -DYAML_CPP_BUILD_{CONTRIB,TESTS,TOOLS}=OFF
}

build_graphviz() {
    need bison flex
    with_recipe graphviz
}

# These two are for the tests.
build_googletest() {
    with_cmake "$source" "${lightly_optimised[@]}"
}

build_rapidcheck() {
    with_cmake "$source" -DCMAKE_CXX_FLAGS_RELEASE= -DRC_ENABLE_{EXAMPLES,TESTS}=OFF -DRC_INSTALL_ALL_EXTRAS=ON
}

# With Debian's patches, among them its security fixes.
unpack_source() {
    local -r apt=$cache/apt
    [[ ! -d $source ]] || return 0
    if [[ ! -d $apt ]]; then
        prepare_apt "$apt.new" amd64
        sed --in-place 's/^deb /deb-src /' "$apt.new/sources.list"
        private_apt "$apt.new" amd64 update --error-on=any
        mv "$apt.new" "$apt"
    fi
    rm -rf "$source.new" "$cache/downloads"
    mkdir "$cache/downloads"
    (cd "$cache/downloads" && private_apt "$apt" amd64 source --download-only --only-source "$1")
    dpkg-source --no-copy --extract "$cache/downloads/$1"_*.dsc "$source.new"
    mv "$source.new" "$source"
    rm -rf "$cache/downloads"
}

build_once() {
    local -r source=$cache/sources/$1 objects=$cache/objects/$1 log=$cache/objects/$1.log
    [[ ! -f $cache/done/$1 ]] || return 0
    echo "Building $1 for Windows; see $log" >&2
    mkdir -p "$objects"
    # In the background, because before `||` the steps would go on after one has failed.
    {
        unpack_source "$1"
        "build_$1"
    } >"$log" 2>&1 </dev/null &
    wait $! || { tail --lines 30 "$log" >&2 && exit 1; }
    touch "$cache/done/$1"
}

# Headers and their CMake packages are the same for every system.
copy_headers() {
    need "${header_packages[@]}"
    dpkg-query --listfiles "${header_packages[@]}" | sed -nE 's#^/usr/(include/.*|share/cmake/.*|lib/cmake/.*)#\1#p' |
        tar --create --directory /usr --no-recursion --files-from - | tar --extract --directory "$prefix"
}

# Drivers install OpenCL.dll, so only its names are needed to link.
make_opencl_import_library() {
    [[ ! -f $prefix/lib/libOpenCL.a ]] || return 0
    { echo EXPORTS && grep --only-matching --perl-regexp '^cl[A-Z]\w+(?=\()' "$prefix/include/CL/cl.h"; } >"$cache/OpenCL.def"
    "$target-dlltool" --dllname OpenCL.dll --input-def "$cache/OpenCL.def" --output-lib "$prefix/lib/libOpenCL.a"
}

main() {
    local name
    need cmake dpkg-dev g++-mingw-w64-x86-64-posix libz-mingw-w64-dev ninja-build qt6-base-dev
    mkdir -p "$cache"/{done,sources,objects} "$prefix/lib"
    copy_headers
    make_opencl_import_library
    (($#)) || set -- "${libraries[@]}"
    for name in "$@"; do
        build_once "$name"
    done
}

main "${@:2}"
