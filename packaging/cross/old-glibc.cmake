# conda-forge's compiler for CMAKE_SYSTEM_PROCESSOR, which brings an old glibc to build against.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SKIP_RPATH ON)

# Drivers come with C++ runtimes of their own, which must not bind to ours.
set(CMAKE_CXX_FLAGS_INIT "-ffunction-sections -fdata-sections")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static-libstdc++ -static-libgcc -Wl,--exclude-libs,ALL,--gc-sections,--as-needed")
set(CMAKE_MODULE_LINKER_FLAGS_INIT "-static-libgcc -Wl,--as-needed,--no-undefined")
