kernelscope_sources(sources worker)
add_executable(kernelscope-worker ${sources})
target_link_libraries(kernelscope-worker PRIVATE ks_opencl)

kernelscope_sources(sources cli)
add_executable(kernelscope-cli ${sources})
target_link_libraries(kernelscope-cli PRIVATE ks_core CLI11::CLI11)
target_precompile_headers(kernelscope-cli REUSE_FROM ks_core)
set_source_files_properties(cli/main.cpp PROPERTIES
    COMPILE_DEFINITIONS KERNELSCOPE_VERSION="${PROJECT_VERSION}" COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
add_dependencies(kernelscope-cli kernelscope-worker)

