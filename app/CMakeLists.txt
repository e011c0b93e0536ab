kernelscope_sources(sources worker)
add_executable(kernelscope-worker ${sources})
target_link_libraries(kernelscope-worker PRIVATE ks_opencl)

set(companions kernelscope-worker)

if(WIN32)
    # So OpenCL.dll is the only library that it can lack. The stack is as large as its threads get on Linux.
    target_link_options(kernelscope-worker PRIVATE -static LINKER:--stack,134217728)
else()
    # It is loaded into other people's programs, which may bring an older C++ runtime, and must outlive their last call.
    kernelscope_sources(sources capture)
    add_library(kernelscope-capture MODULE ${sources})
    target_link_libraries(kernelscope-capture PRIVATE ks_runtime)
    target_include_directories(kernelscope-capture SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS})
    target_link_options(kernelscope-capture PRIVATE -static-libstdc++ LINKER:-z,nodelete LINKER:--gc-sections
        "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/capture/exports.map")
    set_target_properties(kernelscope-capture PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/kernelscope")

    # Only the command line's archive for servers has it, as bin/kernelscope-cli.
    kernelscope_sources(sources launcher)
    add_executable(kernelscope-launcher ${sources})
    target_link_libraries(kernelscope-launcher PRIVATE ks_bare)
endif()

if(KERNELSCOPE_WITHOUT_QT)
    return()
endif()

if(NOT WIN32)
    # Oclgrind and LLVM have no type information to derive from. The plugin adds to Oclgrind's tables, so it must stay loaded.
    kernelscope_sources(sources simulator)
    add_library(kernelscope-oclgrind MODULE ${sources})
    target_link_libraries(kernelscope-oclgrind PRIVATE ks_runtime Oclgrind Llvm)
    target_include_directories(kernelscope-oclgrind SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS})
    target_compile_options(kernelscope-oclgrind PRIVATE -fno-rtti)
    target_link_options(kernelscope-oclgrind PRIVATE LINKER:-z,nodelete LINKER:--gc-sections
        "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/simulator/exports.map")
    set_target_properties(kernelscope-oclgrind PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/kernelscope")
    list(APPEND companions kernelscope-capture kernelscope-oclgrind)
endif()

kernelscope_sources(sources cli cli/artifacts cli/caches cli/profiles cli/kernels)
add_executable(kernelscope-cli ${sources})
target_link_libraries(kernelscope-cli PRIVATE ks_core CLI11::CLI11)
target_compile_options(kernelscope-cli PRIVATE $<$<CONFIG:Release>:-O1>)
set_source_files_properties(cli/main.cpp PROPERTIES
    COMPILE_DEFINITIONS KERNELSCOPE_VERSION="${PROJECT_VERSION}")
add_dependencies(kernelscope-cli ${companions})

if(KERNELSCOPE_GUI)
    # A library, so that the tests can drive the real window.
    kernelscope_sources(sources gui)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(ks_window STATIC ${sources})
    target_link_libraries(ks_window PUBLIC ks_widgets)
    target_precompile_headers(ks_window REUSE_FROM ks_widgets)
    set_target_properties(ks_window PROPERTIES AUTOMOC ON)
    target_compile_options(ks_window PRIVATE $<$<CONFIG:Release>:-O1>)

    add_executable(kernelscope WIN32 gui/main.cpp)
    target_link_libraries(kernelscope PRIVATE ks_window)
    target_compile_definitions(kernelscope PRIVATE KERNELSCOPE_VERSION="${PROJECT_VERSION}")
    add_dependencies(kernelscope ${companions} samples)
endif()
