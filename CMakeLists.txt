cmake_minimum_required(VERSION 3.25)
project(Kernelscope VERSION 0.1.0 LANGUAGES CXX)

option(KERNELSCOPE_GUI "Build the window" ON)
option(KERNELSCOPE_TESTS "Build the tests and benchmarks" ON)
option(KERNELSCOPE_WERROR "Treat warnings as errors" OFF)
option(KERNELSCOPE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(KERNELSCOPE_FUZZ "Instrument the code for libFuzzer, which needs Clang" OFF)

# A static library need not wait for the ones that it uses.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Sources.cmake)

add_subdirectory(core)
add_subdirectory(resources)
if(KERNELSCOPE_GUI)
    add_subdirectory(widgets)
endif()
add_subdirectory(app)
add_subdirectory(translations)
add_subdirectory(packaging)
if(KERNELSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
add_subdirectory(tests/fuzz EXCLUDE_FROM_ALL)
get_directory_property(folders SUBDIRECTORIES)
kernelscope_unite_by_folder(${folders})

if(KERNELSCOPE_SANITIZE)
    # The worker loads drivers and is copied to servers. The layer and the plugin are loaded into programs that have no sanitizer.
    include(cmake/Unsanitized.cmake)
    kernelscope_unsanitized(kernelscope-worker kernelscope-capture kernelscope-oclgrind)
endif()
