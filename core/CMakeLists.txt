# One library for each folder. USES is all that it may include and link; tools/check_layers.sh reads these lines.
function(kernelscope_core name)
    cmake_parse_arguments(PARSE_ARGV 1 core "" "WITHOUT" "FOLDERS;USES")
    if(NOT core_FOLDERS)
        set(core_FOLDERS ${name})
    endif()
    kernelscope_sources(sources ${core_FOLDERS})
    if(core_WITHOUT)
        list(FILTER sources EXCLUDE REGEX "/core/${core_WITHOUT}/")
    endif()
    add_library(ks_${name} STATIC ${sources})
    list(TRANSFORM core_USES PREPEND ks_)
    target_link_libraries(ks_${name} PUBLIC ${core_USES})
endfunction()

# No Qt in these: the worker runs on servers that have none, and the capture layer inside other programs.
kernelscope_core(base)
kernelscope_core(bare USES base FOLDERS os/bare)
kernelscope_core(tensor USES base)
kernelscope_core(runtime USES tensor FOLDERS runtime/protocol runtime/simulation)
kernelscope_core(opencl USES runtime bare FOLDERS runtime/opencl)

target_link_libraries(ks_base PUBLIC tl::expected tsl::robin_map Threads::Threads)
target_link_libraries(ks_tensor PRIVATE Imath)
target_compile_definitions(ks_tensor PRIVATE IMATH_HALF_NO_LOOKUP_TABLE)
target_link_libraries(ks_bare PRIVATE ${CMAKE_DL_LIBS})
target_link_libraries(ks_opencl PUBLIC OpenCL::OpenCL)
if(KERNELSCOPE_WITHOUT_QT)
    return()
endif()

kernelscope_core(os USES bare FOLDERS os WITHOUT os/bare)
kernelscope_core(text USES os)
kernelscope_core(present USES text)
kernelscope_core(tabs USES text)
kernelscope_core(descriptor USES present tensor)

kernelscope_core(artifacts USES descriptor)
kernelscope_core(profiles USES artifacts FOLDERS profiles profiles/ascend profiles/hotspots profiles/onednn)
kernelscope_core(caches USES profiles runtime FOLDERS caches caches/importers caches/explain caches/recorded
    caches/compiles)
kernelscope_core(kernels USES artifacts runtime FOLDERS kernels kernels/sources kernels/launch kernels/tuning
    kernels/tuning/interchange kernels/capture
    kernels/doctor kernels/draft kernels/metrics kernels/isa)

kernelscope_core(documents USES caches kernels)
kernelscope_core(workspace USES kernels tabs)

target_link_libraries(ks_os PUBLIC Qt6::Core PRIVATE LibArchive OpenSSL::Crypto)
if(WIN32)
    target_link_libraries(ks_os PRIVATE ntdll)
endif()
target_link_libraries(ks_text PUBLIC nlohmann_json::nlohmann_json PRIVATE LibArchive LibCsv SQLite::SQLite3 Utf8Proc ZLIB::ZLIB)
target_include_directories(ks_text SYSTEM BEFORE PUBLIC ../cmake/include)
target_link_libraries(ks_artifacts PUBLIC LibElf PRIVATE Protozero ZLIB::ZLIB)
target_link_libraries(ks_profiles PRIVATE simdjson::simdjson)
target_link_libraries(ks_caches PUBLIC XxHash)
target_link_libraries(ks_kernels PRIVATE Dtl LibDw LibElf yaml-cpp)
set_source_files_properties(kernels/device/simulator.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS "KERNELSCOPE_OCLGRIND=\"${KERNELSCOPE_OCLGRIND}\";KERNELSCOPE_LLVM=\"${KERNELSCOPE_LLVM}\"")

target_precompile_headers(ks_text PRIVATE ../cmake/pch_standard.h <nlohmann/json.hpp>)
foreach(name present tabs descriptor artifacts profiles caches kernels documents workspace)
    target_precompile_headers(ks_${name} REUSE_FROM ks_text)
endforeach()

# All of it, for the front ends and the tests.
add_library(ks_core INTERFACE)
target_link_libraries(ks_core INTERFACE ks_documents ks_workspace)
