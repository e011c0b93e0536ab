cmake_minimum_required(VERSION 3.25)
project(Kernelscope VERSION 0.1.0 LANGUAGES CXX)

option(KERNELSCOPE_GUI "Build the window" ON)
option(KERNELSCOPE_TESTS "Build the tests and benchmarks" ON)
option(KERNELSCOPE_WERROR "Treat warnings as errors" OFF)
option(KERNELSCOPE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(core)
add_subdirectory(app)
