# libelf and libdw, for images in memory only. That is all that Kernelscope gives them, and it needs little of POSIX.
cmake_minimum_required(VERSION 3.25)
project(elfutils C)

foreach(header byteswap.h endian.h error.h libintl.h sys/mman.h)
    file(CONFIGURE OUTPUT absent/${header} CONTENT "")
endforeach()
include_directories(. "${PROJECT_BINARY_DIR}/absent" "${SOURCE}/lib" "${SOURCE}/libelf" "${SOURCE}/libdw"
    "${SOURCE}/libdwelf" "${SOURCE}/libebl" "${SOURCE}/libasm")
add_compile_definitions(HAVE_CONFIG_H _GNU_SOURCE _SEARCH_PRIVATE _FILE_OFFSET_BITS=64)
add_compile_options(-Wno-attributes -Werror=implicit-function-declaration -mno-ms-bitfields)

file(GLOB elf "${SOURCE}/libelf/*.c")
list(FILTER elf EXCLUDE REGEX "update(file|null)?\\.c$|checksum|hash|nlist")
add_library(elf STATIC ${elf} "${SOURCE}/lib/next_prime.c")

file(GLOB dw "${SOURCE}/libdw/*.c")
list(FILTER dw EXCLUDE REGEX "[/_]cfi|getcfi|frame|/(cie|fde)\\.c$|getmacros|macro_|getpubnames|getsrc_file|getlocation_")
add_library(dw STATIC ${dw} "${SOURCE}/libdwelf/dwelf_dwarf_gnu_debugaltlink.c"
    "${SOURCE}/libdwelf/dwelf_scn_gnu_compressed_size.c" "${SOURCE}/libdw/frame-cache.c"
    "${SOURCE}/libebl/eblclosebackend.c")

install(TARGETS elf dw)
install(FILES "${SOURCE}/libelf/elf.h" "${SOURCE}/libelf/libelf.h" "${SOURCE}/libelf/gelf.h" "${SOURCE}/libdw/dwarf.h"
    TYPE INCLUDE)
install(FILES "${SOURCE}/libdw/libdw.h" DESTINATION include/elfutils)
