set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(WIN32)
    add_compile_options(-Wa,-mbig-obj)
    add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN _FILE_OFFSET_BITS=64)
    # Otherwise GCC 12's semaphore, on which a stop_callback waits, can miss the call that should wake it.
    add_compile_definitions(_GLIBCXX_USE_POSIX_SEMAPHORE=1)
    # Every thread gets this stack. The limits on nesting in files count on Linux's.
    add_link_options(LINKER:--stack,8388608 LINKER:--dynamicbase,--nxcompat,--high-entropy-va)
else()
    # Qt needs position-independent code, and one setting everywhere lets targets share a precompiled header.
    add_compile_options(-fPIC -fno-semantic-interposition)
endif()
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 raises both inside std::string and std::optional for correct code.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
else()
    # Clang 22 raises it inside libstdc++ 12's own stable_sort.
    add_compile_options(-Wno-deprecated-declarations)
endif()
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "aarch64")
    # As on x86-64, so that a seed gives the same inputs on both, and a file the same answers.
    add_compile_options(-fsigned-char -ffp-contract=off)
endif()
if(KERNELSCOPE_WERROR)
    add_compile_options(-Werror)
endif()
if(KERNELSCOPE_SANITIZE)
    # See Unsanitized.cmake for the targets that go without.
    set(plain "$<BOOL:$<TARGET_PROPERTY:KERNELSCOPE_UNSANITIZED>>")
    set(checks -fsanitize=address,undefined,float-cast-overflow)
    add_compile_options("$<IF:${plain},-O1,$<1:${checks}>>" -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options("$<$<NOT:${plain}>:${checks}>")
endif()
if(KERNELSCOPE_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env
        "CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime" "${CCACHE_PROGRAM}")
endif()
find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM AND NOT CMAKE_CROSSCOMPILING)
    add_link_options(-fuse-ld=mold)
endif()

include_directories("${PROJECT_SOURCE_DIR}")

# Qt 6.4's moc cannot parse libstdc++'s <concepts>, so it is told that it has read it already.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
