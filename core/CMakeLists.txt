# No Qt in these two: the worker runs on servers that have none, and the capture layer inside other programs.
kernelscope_sources(sources base tensor protocol)
add_library(ks_base STATIC ${sources})
target_link_libraries(ks_base PUBLIC tl::expected tsl::robin_map Threads::Threads PRIVATE Imath)
target_compile_definitions(ks_base PUBLIC IMATH_HALF_NO_LOOKUP_TABLE)

kernelscope_sources(sources opencl)
add_library(ks_opencl STATIC ${sources})
target_link_libraries(ks_opencl PUBLIC ks_base OpenCL::OpenCL)

kernelscope_sources(sources platform cache formats traces library launch device profile capture report workspace)
add_library(ks_core STATIC ${sources})
target_link_libraries(ks_core
    PUBLIC ks_base Qt6::Core nlohmann_json::nlohmann_json
    PRIVATE LibArchive LibCsv LibElf LibGit2 OpenSSL::Crypto Protozero XxHash ZLIB::ZLIB)
target_include_directories(ks_core SYSTEM BEFORE PUBLIC ../cmake/include)
target_precompile_headers(ks_core PRIVATE ../cmake/pch_standard.h <nlohmann/json.hpp>)
