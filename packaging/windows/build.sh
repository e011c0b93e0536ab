#!/usr/bin/env bash
# Usage: build.sh BUILD TARGET.... Builds for Windows below BUILD/packages/windows, where the libraries are kept too.
set -euo pipefail

here=$(dirname "$(readlink -f "$0")")
readonly here root=$here/../.. build=$1 cache=$1/packages/windows
# shellcheck source=tools/need.sh
source "$root/tools/need.sh"

"$here/libraries.sh" "$cache"
need icoutils
cmake -S "$root" --preset default -B "$cache/kernelscope" --log-level=WARNING --toolchain "$here/mingw.cmake" \
    -DCMAKE_FIND_ROOT_PATH="$cache/prefix" -DKERNELSCOPE_NATIVE_BUILD="$build" >/dev/null
cmake --build "$cache/kernelscope" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "${@:2}" >&2
