#!/usr/bin/env bash
# Usage: check_windows.sh CLANG_TIDY. Compiles the source for Windows, as far as that goes without its libraries: their
# headers are this system's, and nothing is linked. Then it runs clang-tidy on the files that only Windows has.
# It takes the units of build/lint, so use it through ./dev lint.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

readonly headers=build/lint/windows-headers compiler=x86_64-w64-mingw32-g++-posix
readonly qt=/usr/include/x86_64-linux-gnu/qt6

# Not all of /usr/include, where a header of POSIX would be found.
mkdir -p "$headers"
ln --symbolic --force --target-directory "$headers" \
    /usr/include/{CL,CLI,Imath,dtl,elfutils,gmock,gtest,nlohmann,openssl,protozero,rapidcheck,tl,tsl,yaml-cpp} \
    /usr/include/{archive,archive_entry,csv,dwarf,elf,gelf,libelf,qcustomplot,rapidcheck,simdjson,sqlite3,utf8proc,xxhash}.h
mkdir -p "$headers"/machine/{bits,openssl}
ln --symbolic --force --target-directory "$headers/machine/bits" /usr/include/x86_64-linux-gnu/bits/auxv.h
ln --symbolic --force --target-directory "$headers/machine/openssl" /usr/include/x86_64-linux-gnu/openssl/*

flags=(-std=c++20 -I. -isystem cmake/include -isystem "$headers" -isystem "$headers/machine" -isystem "$qt"
    -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
    -D_WIN32_WINNT=0x0A00 -DWIN32_LEAN_AND_MEAN -DUNICODE -D_FILE_OFFSET_BITS=64 -D_LARGEFILE64_SOURCE=1
    -D_LFS64_LARGEFILE=1 -D{uid_t,gid_t}'=unsigned' -DKERNELSCOPE_{VERSION,OCLGRIND,LLVM}'=""')
for module in Core Gui PrintSupport Widgets; do
    flags+=(-isystem "$qt/Qt$module")
done

mapfile -t own < <(find core app tests -path '*/windows/*.cpp')
{
    grep --only-matching --perl-regexp '"file": ".*/\K(build/lint/(core|widgets|app)/[^"]*|(core|widgets|app)/[a-z_/]*\.cpp)(?=")' \
        build/lint/compile_commands.json |
        grep -v -e _autogen -e qrc_ -e posix -e '/kernelscope-\(capture\|launcher\|oclgrind\).dir/'
    printf '%s\n' "${own[@]}"
} | xargs --delimiter '\n' --max-procs "$(nproc)" --max-args 1 "$compiler" -fsyntax-only -Werror "${flags[@]}"

library=$("$compiler" -print-file-name=include/c++)
printf '%s\n' "${own[@]}" | xargs --delimiter '\n' --max-procs "$(nproc)" -I FILE \
    "$1" --quiet FILE -- --target=x86_64-w64-mingw32 -isystem "$library" -isystem "$library/x86_64-w64-mingw32" "${flags[@]}"
